import { builtinModules, createRequire } from 'node:module';
import { isInstalled } from '@testwire/footprints/recorder';

// A sandbox shares Node's own modules and the working folder with the test files that follow it in the same process.

const load = createRequire(__filename);
const PUBLIC = new Set(builtinModules.filter((name) => !/^(_|node:|process$|punycode$|sys$)/.test(name)));

/** Finds what test files leave changed for those after them. What packages such as nock patch is meant to be shared, and does not count. */
export class LeakWatch {
  readonly #known = new WeakSet<object>();
  #folder = process.cwd();

  /** Call this after a test file's teardown, with the text of each script that it ran. Says whether it has left anything changed. */
  find(scripts: Map<string, string>): boolean {
    const own = [...scripts].flatMap(([file, code]) => (isInstalled(file) ? [] : code));
    const isOfProject = (value: object): boolean =>
      Object.hasOwn(value, '_isMockFunction') ||
      own.some((code) => code.includes(Function.prototype.toString.call(value)));
    let hasLeak = this.#folder !== process.cwd();
    this.#folder = process.cwd();
    const { moduleLoadList = [] } = process as { moduleLoadList?: string[] };
    for (const name of moduleLoadList
      .map((entry) => entry.slice('NativeModule '.length))
      .filter((one) => PUBLIC.has(one))) {
      const exports = load(name);
      for (const key of Object.keys(exports)) {
        const { value } = Object.getOwnPropertyDescriptor(exports, key) ?? {};
        if (typeof value !== 'function' || this.#known.has(value)) continue;
        this.#known.add(value);
        hasLeak ||= isOfProject(value);
      }
    }
    return hasLeak;
  }
}
