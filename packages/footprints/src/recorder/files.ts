import { existsSync } from 'node:fs';
import path from 'node:path';
import type { FileAccess, Use } from '@testwire/intercept';
import type { Attribution } from './attribution.ts';

// Tests may spy on these functions later, so they are taken now.
const [exists, cwd] = [existsSync, process.cwd];

/** Matches a package's folder. What resolves inside it follows from its package.json, and requires.ts records failed lookups. */
const PACKAGE = /[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/.][^\\/]*[\\/]?$/;
/** Most paths are absolute and have no part that is empty, `.` or `..`. Resolving them all would slow each worker's start. */
const UNRESOLVED = /^(?!\/)|\/\.{0,2}(\/|$)|\\/;
/** Each of these uses creates something, so a repeat is never skipped. */
const CREATING_USES = new Set<Use>(['temporary', 'create', 'makeFolder']);

/** Filters out repeated file accesses. A test may repeat one very often, so a repeat must be very cheap. */
export class FileAccesses {
  readonly #seen: Attribution;
  /** The uses of each path that are already recorded. This is cleared when the observations or the working directory change. */
  readonly #settled = new Map<string, Use[]>();
  #observations: object | undefined;
  #folder = '';

  constructor(seen: Attribution) {
    this.#seen = seen;
  }

  /** Says whether an access may add something. */
  isNew({ use, file }: FileAccess): boolean {
    const { current, isCompiling } = this.#seen;
    if ((current ? current.isFull : !isCompiling) || use === 'touchOpen') return false;
    if (use === 'probe' && file.includes('node_modules') && !PACKAGE.test(file)) return false;
    const folder = cwd();
    if (this.#observations === current && this.#folder === folder) return !this.#settled.get(file)?.includes(use);
    this.#settled.clear();
    [this.#observations, this.#folder] = [current, folder];
    return true;
  }

  /** Call this right after `isNew`. */
  add({ use, file }: FileAccess): void {
    // The prefix of a temporary name may end in a separator, which resolving would drop.
    const whole = use === 'temporary' ? this.#resolve(`${file}X`).slice(0, -1) : this.#resolve(file);
    const manifest = use === 'probe' && PACKAGE.test(file) ? `${whole}${path.sep}package.json` : undefined;
    const isSettled = manifest ? !exists(manifest) || this.#seen.file(manifest, 'read') : this.#seen.file(whole, use);
    if (isSettled && !CREATING_USES.has(use)) this.#settled.set(file, [...(this.#settled.get(file) ?? []), use]);
  }

  #resolve(file: string): string {
    return UNRESOLVED.test(file) ? path.resolve(this.#folder, file) : file;
  }
}
