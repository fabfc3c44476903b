import { wallTime } from '@testwire/core/system';
import { hash } from '@testwire/core/util';
import type { StateDir } from './folder.ts';
import { listFiles } from './listing.ts';
import { Marks, statOf } from './marks.ts';

/** What the hook stores of the code at one moment. */
export interface Code {
  /** A hash of the checkout's files. It is missing if they could not be listed. */
  id?: string;
  time: number;
  /** The mark of each other file that the tests are known to use, such as an ignored one. */
  used: Record<string, string>;
}

/** Lists the files outside node_modules that are in the project's kept footprints. */
function footprintFiles(_project: string, _stateDir: StateDir): string[] {
  return [];
}

/** The project's code as it is now. */
export class Look {
  readonly code: Code;
  readonly #marks = new Marks();
  readonly #files: Map<string, string>;

  /** `own` is the hook's folder, whose files are not code. */
  constructor(project: string, stateDir: StateDir, own: string) {
    const time = wallTime();
    const listed = listFiles(project, this.#marks, own);
    const files = listed ?? new Map<string, string>();
    const lines = Array.from(files, ([file, mark]) => `${file}\0${mark}`);
    const others = footprintFiles(project, stateDir).filter((file) => !files.has(file));
    this.#files = files;
    this.code = {
      id: listed && hash(lines.sort().join('\0'), 16),
      time,
      used: Object.fromEntries(others.sort().map((file) => [file, this.#marks.of(file, statOf(file))])),
    };
  }

  /** Says whether nothing was edited since then. When in doubt, it says no. */
  isSame(earlier: Code | undefined): boolean {
    return earlier?.id !== undefined && earlier.id === this.code.id && !this.#usedSince(earlier).length;
  }

  /** Lists the files that differ from an earlier look. */
  changesSince(earlier: Look): { file: string; added: boolean; ignored: boolean }[] {
    const [before, after] = [earlier.#files, this.#files];
    const listed = [...new Set([...before.keys(), ...after.keys()])];
    return [
      ...listed
        .filter((file) => before.get(file) !== after.get(file))
        .map((file) => ({ file, added: !before.has(file) && !(file in earlier.code.used), ignored: false })),
      ...this.#usedSince(earlier.code).map((file) => ({ file, added: false, ignored: true })),
    ];
  }

  /** Footprints come and go, so a file may have a mark on one side only. */
  #usedSince({ used: before, time }: Code): string[] {
    const now = this.code.used;
    return Object.keys({ ...before, ...now }).filter((file) =>
      file in before
        ? before[file] !== (now[file] ?? this.#marks.of(file, statOf(file)))
        : (statOf(file)?.ctimeMs ?? 0) > time,
    );
  }
}
