import { builtinModules, createRequire } from 'node:module';
import { addNew } from '@testwire/core/util';
import { isInstalled, loadedBuiltins } from '@testwire/footprints/recorder';

// A sandbox shares Node's own modules and the working folder with the test files that follow it in the same process.

const load = createRequire(__filename);
const PUBLIC = new Set(builtinModules.filter((name) => !/^(_|node:|process$|punycode$|sys$)/.test(name)));

/** Finds what test files leave changed for those after them. What packages such as nock patch is meant to be shared, and does not count. */
export class LeakWatch {
  /** The functions that each of Node's modules has held so far. */
  readonly #known = new Map<string, WeakSet<object>>();
  #folder = process.cwd();

  constructor() {
    this.find(undefined);
  }

  /**
   * Says whether a test file has left anything changed. Call it after the teardown, with the text of each script that the file ran.
   * Those of a file that was not recorded are unknown, so any replaced function counts.
   */
  find(scripts: Map<string, string> | undefined): boolean {
    const own = [...(scripts ?? [])].flatMap(([file, code]) => (isInstalled(file) ? [] : code));
    const isOfProject = (value: object): boolean => {
      const text = Function.prototype.toString.call(value);
      return Object.hasOwn(value, '_isMockFunction') || own.some((code) => code.includes(text));
    };
    let hasLeak = this.#folder !== process.cwd();
    this.#folder = process.cwd();
    for (const name of loadedBuiltins().filter((one) => PUBLIC.has(one))) {
      const [exports, isNew, known] = [load(name), !this.#known.has(name), this.#known.get(name) ?? new WeakSet()];
      this.#known.set(name, known);
      for (const key of Object.keys(exports)) {
        const { value } = Object.getOwnPropertyDescriptor(exports, key) ?? {};
        if (typeof value !== 'function' || !addNew(known, value)) continue;
        hasLeak ||= (!scripts && !isNew) || isOfProject(value);
      }
    }
    return hasLeak;
  }
}
