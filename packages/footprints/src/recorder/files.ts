import { existsSync } from 'node:fs';
import path from 'node:path';
import type { FileAccess, Use } from '@testwire/intercept';
import type { Attribution } from './attribution.ts';

// Tests may spy on these functions later, so they are taken now.
const [exists, cwd] = [existsSync, process.cwd];

/** What the loader finds in a package follows from that package's package.json. A lookup that fails is seen in requires.ts. */
const PACKAGE = /[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/.][^\\/]*[\\/]?$/;
/** Most paths are absolute and have no part that is empty, `.` or `..`. Resolving them all would slow each worker's start. */
const UNRESOLVED = /^(?!\/)|\/\.{0,2}(\/|$)|\\/;
/** Each of these makes something new, however often it is repeated. */
const MAKES = new Set<Use>(['temporary', 'create', 'makeFolder']);

/** Passes file accesses on. A test may repeat one very often, so that has to cost next to nothing. */
export class FileAccesses {
  readonly #seen: Attribution;
  /** For each path as it was given, the uses that can add nothing more, while the observations and the folder stay. */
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
    // A temporary name may start right after a separator.
    const whole = use === 'temporary' ? this.#resolve(`${file}X`).slice(0, -1) : this.#resolve(file);
    const manifest = use === 'probe' && PACKAGE.test(file) ? `${whole}${path.sep}package.json` : undefined;
    const isSettled = manifest ? !exists(manifest) || this.#seen.file(manifest, 'read') : this.#seen.file(whole, use);
    if (isSettled && !MAKES.has(use)) this.#settled.set(file, [...(this.#settled.get(file) ?? []), use]);
  }

  #resolve(file: string): string {
    return UNRESOLVED.test(file) ? path.resolve(this.#folder, file) : file;
  }
}
