import { statSync } from 'node:fs';

const TIMES = ['atime', 'mtime', 'ctime', 'birthtime'].flatMap((name) => [name, `${name}Ms`, `${name}Ns`]);

/**
 * Calls back with a file's inode when code reads its size or a time from a `Stats`. Most code only checks the file's type,
 * and should not depend on the rest. Node's constructors assign these fields, so setters on the prototypes can give
 * each object a getter.
 */
export function watchStats(onRead: (what: 'file' | 'time', inode: number) => void): void {
  // A constructor reads some of the fields itself.
  const constructed = new WeakSet<object>();
  for (const sample of [statSync(process.execPath), statSync(process.execPath, { bigint: true })]) {
    const names = Object.keys(sample).filter((name) => name === 'size' || TIMES.includes(name));
    for (const name of names)
      Object.defineProperty(Object.getPrototypeOf(sample), name, {
        configurable: true,
        set(this: { ino?: unknown }, given: unknown) {
          let value = given;
          const get = (): unknown => {
            if (constructed.has(this)) onRead(name === 'size' ? 'file' : 'time', Number(this.ino));
            return value;
          };
          Object.defineProperty(this, name, {
            configurable: true,
            enumerable: true,
            get,
            set: (next) => (value = next),
          });
          if (name === names.at(-1)) constructed.add(this);
        },
      });
  }
}
