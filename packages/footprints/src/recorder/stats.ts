import { statSync } from 'node:fs';

const TIMES = ['atime', 'mtime', 'ctime', 'birthtime'].flatMap((name) => [name, `${name}Ms`, `${name}Ns`]);

/**
 * Calls back when code reads a size or a time from a `Stats`. Most code asks only what kind of file it has, and must not
 * depend on the rest. Node's constructors assign these fields, so setters on the prototypes can give each object a getter.
 */
export function watchStats(onRead: (what: 'file' | 'time') => void): void {
  for (const sample of [statSync(process.execPath), statSync(process.execPath, { bigint: true })])
    for (const name of ['size', ...TIMES].filter((one) => Object.hasOwn(sample, one)))
      Object.defineProperty(Object.getPrototypeOf(sample), name, {
        configurable: true,
        set(this: object, given: unknown) {
          let value = given;
          const get = (): unknown => {
            onRead(name === 'size' ? 'file' : 'time');
            return value;
          };
          Object.defineProperty(this, name, {
            configurable: true,
            enumerable: true,
            get,
            set: (next) => (value = next),
          });
        },
      });
}
