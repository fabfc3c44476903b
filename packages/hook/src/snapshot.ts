import { lstatOf, statOf, wallTime } from '@testwire/core/system';
import { hash } from '@testwire/core/util';
import { type KeptFiles, keptFiles } from '@testwire/footprints/kept-files';
import { Fingerprinter, FOLDER } from './fingerprints.ts';
import type { StateDir } from './folder.ts';
import { listFiles } from './listing.ts';
import { StateFile } from './state-file.ts';

/** Identifies the code at one moment. This is the stored part of a `Snapshot`. */
export interface CodeVersion {
  /** A hash of the checkout's files. It is missing if they could not be listed. */
  id?: string;
  time: number;
  /** The fingerprint of each other file that the tests are known to use, such as an ignored one. */
  used: Record<string, string>;
}

export interface Change {
  file: string;
  /** The file is new, and no test was known to look for it. */
  added: boolean;
  /** It is not in the checkout's listing. */
  ignored: boolean;
  /** It is in a footprint. */
  used: boolean;
}

/** Lists the files outside node_modules that are in the project's kept footprints. */
function footprintFiles(project: string, stateDir: StateDir, own: string): string[] {
  const cache = new StateFile<KeptFiles>(own, 'used', [project]);
  const earlier = cache.read() ?? undefined;
  const kept = stateDir ? keptFiles(project, stateDir, earlier) : undefined;
  if (kept && kept !== earlier) cache.write(kept);
  return kept?.files ?? [];
}

/** The fingerprints of the project's files, taken when it is constructed. */
export class Snapshot {
  readonly code: CodeVersion;
  readonly #fingerprints = new Fingerprinter();
  readonly #files: Map<string, string>;
  readonly #used: Set<string>;

  /** `own` is the hook's folder, whose files are not code. */
  constructor(project: string, stateDir: StateDir, own: string) {
    const time = wallTime();
    const listed = listFiles(project, this.#fingerprints, own);
    const files = listed ?? new Map<string, string>();
    const lines = Array.from(files, ([file, fingerprint]) => `${file}\0${fingerprint}`);
    this.#used = new Set(footprintFiles(project, stateDir, own));
    const others = [...this.#used].filter((file) => !files.has(file));
    this.#files = files;
    this.code = {
      id: listed && hash(lines.sort().join('\0'), 16),
      time,
      used: Object.fromEntries(others.sort().map((file) => [file, this.#fingerprints.of(file, statOf(file))])),
    };
  }

  /** Says whether nothing was edited since then. When in doubt, it says no. */
  isSame(earlier: CodeVersion | undefined): boolean {
    return earlier?.id !== undefined && earlier.id === this.code.id && !this.#usedSince(earlier).length;
  }

  /** Says whether a file of the checkout was written after a time, even if it has its old content again. */
  wasWrittenAfter(time: number): boolean {
    return [...this.#files.keys()].some((file) => (lstatOf(file)?.ctimeMs ?? 0) > time);
  }

  /** Lists the files that differ from an earlier snapshot. */
  changesSince(earlier: Snapshot): Change[] {
    const [before, after] = [earlier.#files, this.#files];
    const listed = [...new Set([...before.keys(), ...after.keys()])];
    const isNew = (file: string): boolean => !earlier.#used.has(file) && !before.has(file);
    return [
      ...listed
        .filter((file) => before.get(file) !== after.get(file))
        .map((file) => ({ file, added: isNew(file), ignored: false })),
      ...this.#usedSince(earlier.code).map((file) => ({
        file,
        added: isNew(file) && (statOf(file)?.birthtimeMs ?? 0) > earlier.code.time,
        ignored: true,
      })),
    ].map((change) => ({ ...change, used: this.#used.has(change.file) || earlier.#used.has(change.file) }));
  }

  /** Lists the changed files among those that tests use. Footprints are added and pruned, so a file may have a fingerprint on one side only. */
  #usedSince({ used: before, time }: CodeVersion): string[] {
    const now = this.code.used;
    return Object.keys({ ...before, ...now }).filter((file) =>
      file in before
        ? before[file] !== (now[file] ?? this.#fingerprints.of(file, statOf(file)))
        : now[file] !== FOLDER && (statOf(file)?.ctimeMs ?? 0) > time,
    );
  }
}
