import type { Failure, TestError } from '../../model/failure.ts';
import { isConfigFile, isProseFile, isSnapshotFile, isSourceFile, stemOf } from './file-kinds.ts';
import type { Hunk } from './hunks.ts';
import { editedLines } from './hunks.ts';
import type { ImportDistances, Reach } from './imports.ts';

// Everything here is a heuristic. It decides which edit is named first, and proves nothing.

/** The ways in which an edited file can be tied to failures, from the closest to the loosest. */
export const TIES = ['stack', 'imported', 'test', 'source', 'config', 'data', 'unreached', 'prose'] as const;

/** Lists the frames of an error and then those of its causes, innermost first. */
export function stackFramesOf(
  error: Pick<TestError, 'stack' | 'cause'>,
): { file: string; line: number; column: number }[] {
  const frames = [...error.stack.matchAll(/^(.+):(\d+):(\d+)$/gm)];
  const own = frames.map(([, file = '', line, column]) => ({ file, line: Number(line), column: Number(column) }));
  return [...own, ...(error.cause ? stackFramesOf(error.cause) : [])];
}

/** What a set of failures says about where to look. Paths are relative, as those of failures are. */
export class Clues {
  readonly #tests: Set<string>;
  readonly #testStems: Set<string>;
  readonly #greenStems: Set<string>;
  /** The lines of each file that are on a stack, and the place of its innermost frame. */
  readonly #stack = new Map<string, { depth: number; lines: Set<number> }>();
  readonly #loadErrors: string[];
  readonly #reach: Map<string, Reach>;
  readonly #knowsImports: boolean;

  /** `greenFiles` are the test files of this run in which nothing failed. */
  constructor(failures: Failure[], distances: ImportDistances, greenFiles: string[]) {
    const tests = [...new Set(failures.map(({ file }) => file).filter(Boolean))];
    this.#tests = new Set(tests);
    this.#testStems = new Set(tests.map(stemOf));
    this.#greenStems = new Set(greenFiles.map(stemOf));
    this.#reach = distances.from(tests);
    this.#knowsImports = distances.covers(tests);
    this.#loadErrors = [...new Set(failures.flatMap(({ kind, error }) => (kind === 'load' ? error.message : [])))];
    for (const failure of failures) {
      for (const [depth, { file, line }] of [failure.source ?? [], stackFramesOf(failure.error)].flat().entries()) {
        // Every assertion has its test file on the stack, which says nothing about that file.
        if (file === failure.file && failure.kind !== 'load') continue;
        const known = this.#stack.get(file) ?? { depth, lines: new Set() };
        this.#stack.set(file, { depth: Math.min(depth, known.depth), lines: known.lines.add(line) });
      }
    }
  }

  /** Says how a file is tied to the failures, and how near it is among the files with that tie. */
  tieOf(file: string, exists: () => boolean): { tie: (typeof TIES)[number]; distance: number } {
    const distance = this.#stack.get(file)?.depth ?? this.#reach.get(file)?.distance ?? 0;
    if (this.#stack.has(file)) return { tie: 'stack', distance };
    if (this.#tests.has(file)) return { tie: 'test', distance };
    if (this.#reach.has(file)) return { tie: 'imported', distance };
    if (isSnapshotFile(file)) return { tie: this.#testStems.has(stemOf(file)) ? 'test' : 'unreached', distance };
    if (isConfigFile(file)) return { tie: 'config', distance };
    if (!isSourceFile(file)) return { tie: isProseFile(file) ? 'prose' : 'data', distance };
    if (!this.#knowsImports || /(^|\/)__mocks__\//.test(file)) return { tie: 'source', distance };
    // No graph has a file that was deleted, but the error of an import that fails names it.
    const missed = this.#loadErrors.some((message) => message.includes(stemOf(file))) && !exists();
    return { tie: missed ? 'imported' : 'unreached', distance };
  }

  /** Scores a file by its name and its place in the graph, which is all that is known before it is read. */
  scoreOfFile(file: string): number {
    const stem = stemOf(file);
    const byName = this.#testStems.has(stem) ? 2 : -Number(this.#greenStems.has(stem));
    return byName + 4 * (this.#reach.get(file)?.share ?? 0);
  }

  /** Scores an edit by its lines: whether a stack passes through them, and whether any code was replaced. */
  scoreOfEdit(file: string, hunks: Hunk[]): number {
    const frames = this.#stack.get(file)?.lines;
    const thrownThere = frames !== undefined && editedLines(hunks).some((line) => frames.has(line));
    return 8 * Number(thrownThere) + Number(hunks.some(({ removed }) => removed.length));
  }
}
