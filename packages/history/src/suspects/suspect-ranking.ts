import path from 'node:path';
import type { Failure, SourceFiles, TestError } from '@testwire/core/model';
import { buildOf } from '../edits/builds.ts';
import { isConfigFile, isProseFile, isSnapshotFile, isSourceFile, isTestFile, stemOf } from '../edits/file-kinds.ts';
import type { Hunk } from '../edits/hunks.ts';
import { editedLines } from '../edits/hunks.ts';
import { isLockfile, isManifest, packageOf } from '../edits/packages.ts';
import type { Distance, ImportDistances } from './imports.ts';
import { specifiersIn } from './imports.ts';
import { missingNames, takesAway, unsetNames, unsets } from './missing-names.ts';
import type { EditedText, Spectrum } from './spectrum.ts';

// Everything here is a heuristic. It decides which edit is named first, and proves nothing.

/** How an edited file can be related to failures, from the closest to the loosest. */
export const RELATIONS = ['stack', 'imported', 'test', 'source', 'config', 'data', 'unreached', 'prose'] as const;

/** This many files are read to learn which packages the failing tests import. */
const MAX_IMPORTERS = 200;

/** Lists the frames of an error and then those of its causes, innermost first. */
export function stackFramesOf(
  error: Pick<TestError, 'stack' | 'cause'>,
): { file: string; line: number; column: number }[] {
  const frames = [...error.stack.matchAll(/^(.+):(\d+):(\d+)$/gm)];
  const own = frames.map(([, file = '', line, column]) => ({ file, line: Number(line), column: Number(column) }));
  return [...own, ...(error.cause ? stackFramesOf(error.cause) : [])];
}

/** The evidence in a set of failures by which edits are ranked. Paths are relative, as those of failures are. */
export class Clues {
  /** Every failing test file loaded, and all that it used was recorded. */
  readonly hasCompleteFootprints: boolean;
  readonly #hasAnyLoaded: boolean;
  readonly #tests: Set<string>;
  readonly #testStems: Set<string>;
  readonly #greenStems: Set<string>;
  /** The lines of each file that are on a stack, and the depth of its innermost frame. */
  readonly #stack = new Map<string, { depth: number; lines: Set<number> }>();
  /** The places where an error was thrown, as `file:line`. */
  readonly #thrownAt = new Set<string>();
  readonly #loadErrors: string[];
  readonly #missing: Set<string>;
  readonly #unset: Set<string>;
  readonly #distances: Map<string, Distance>;
  readonly #knowsImports: boolean;
  readonly #sources: SourceFiles;
  readonly #spectrum: Spectrum | undefined;
  /** The packages whose build output the failing tests import. A bundle may hold any of their sources. */
  readonly #builtHomes: string[];

  /** `greenFiles` are the test files of this run in which nothing failed. */
  constructor(
    failures: Failure[],
    distances: ImportDistances,
    greenFiles: string[],
    sources: SourceFiles,
    spectrum?: Spectrum,
  ) {
    const tests = [...new Set(failures.map(({ file }) => file).filter(Boolean))];
    this.#tests = new Set(tests);
    this.#testStems = new Set(tests.map(stemOf));
    this.#greenStems = new Set(greenFiles.map(stemOf));
    this.#distances = distances.from(tests);
    // A test that starts a process may run any source.
    this.#knowsImports = distances.covers(tests) && spectrum?.isComplete !== false;
    this.#spectrum = spectrum;
    this.#sources = sources;
    this.#builtHomes = [...new Set([...this.#distances.keys()].flatMap((file) => buildOf(file, sources)?.home ?? []))];
    this.#loadErrors = [...new Set(failures.flatMap(({ kind, error }) => (kind === 'load' ? error.message : [])))];
    this.#hasAnyLoaded = failures.some(({ kind }) => kind !== 'load');
    this.hasCompleteFootprints = Boolean(spectrum?.isComplete) && !this.#loadErrors.length;
    this.#missing = missingNames(failures);
    this.#unset = unsetNames(failures);
    for (const failure of failures) {
      // The stack of a file that does not compile holds only its importers.
      const isUncompiled = failure.kind === 'load' && failure.error.type === 'SyntaxError' && failure.source;
      const frames = [failure.source ?? [], isUncompiled ? [] : stackFramesOf(failure.error)].flat();
      for (const [depth, { file, line }] of frames.entries()) {
        // Every assertion has its test file on the stack, which says nothing about that file.
        if (file === failure.file && failure.kind !== 'load') continue;
        if (!depth) this.#thrownAt.add(`${file}:${line}`);
        const known = this.#stack.get(file) ?? { depth, lines: new Set() };
        this.#stack.set(file, { depth: Math.min(depth, known.depth), lines: known.lines.add(line) });
      }
    }
  }

  /** Says how a file is related to the failures, and its distance among the files with that relation. */
  relationOf(file: string): { relation: (typeof RELATIONS)[number]; distance: number } {
    const distance = this.#stack.get(file)?.depth ?? this.#distances.get(file)?.distance ?? 0;
    if (this.#stack.has(file)) return { relation: 'stack', distance };
    if (this.#tests.has(file)) return { relation: 'test', distance };
    if (this.#distances.has(file)) return { relation: 'imported', distance };
    if (isSnapshotFile(file)) return { relation: this.#testStems.has(stemOf(file)) ? 'test' : 'unreached', distance };
    if (isConfigFile(file) || isLockfile(file))
      return { relation: this.#configures(file) ? 'config' : 'unreached', distance };
    if (this.#spectrum?.uses(path.resolve(this.#sources.cwd, file))) return { relation: 'source', distance };
    if (!isSourceFile(file)) return { relation: isProseFile(file) ? 'prose' : 'data', distance };
    const mayBeBundled = !isTestFile(file) && this.#builtHomes.some((home) => file.startsWith(`${home}src/`));
    if (!this.#knowsImports || mayBeBundled || /(^|\/)__mocks__\//.test(file)) return { relation: 'source', distance };
    // No graph has a file that was deleted, but the error of an import that fails names it.
    const missed = this.#loadErrors.some((message) => message.includes(stemOf(file))) && !this.#sources.exists(file);
    return { relation: missed ? 'imported' : 'unreached', distance };
  }

  /** Gives each installed package that the failing tests import, with the distance of its nearest importer. */
  importedPackages(): Map<string, number> {
    const packages = new Map<string, number>();
    const nearest = [...this.#distances].sort(([, a], [, b]) => a.distance - b.distance).slice(0, MAX_IMPORTERS);
    for (const [file, { distance }] of nearest)
      for (const name of specifiersIn(this.#sources.lines(file)?.join('\n') ?? '').flatMap(
        (one) => packageOf(one) ?? [],
      ))
        if (!packages.has(name)) packages.set(name, distance);
    return packages;
  }

  /** The package.json of a package that the failing tests do not use has no bearing on them. Any other config may be shared. */
  #configures(file: string): boolean {
    const folder = file.slice(0, file.lastIndexOf('/') + 1);
    if (!this.#knowsImports || !isManifest(file) || /^(\.\.\/)*$/.test(folder)) return true;
    return [...this.#distances.keys()].some((reached) => reached.startsWith(folder));
  }

  /** Scores each hunk by the footprints. A file that does not compile is in none, so after a load error they would blame its importer. */
  footprintScores(edit: EditedText): number[] | undefined {
    return this.#hasAnyLoaded ? this.#spectrum?.scores(edit) : undefined;
  }

  /** Scores a file by its name and its place in the graph, which is all that is known before it is read. */
  scoreOfFile(file: string): number {
    const stem = stemOf(file);
    const byName = this.#testStems.has(stem) ? 2 : -Number(this.#greenStems.has(stem));
    return byName + 4 * (this.#distances.get(file)?.share ?? 0);
  }

  /** Says whether an edit removes an assignment to a variable that a failure found undefined. */
  leavesUndefined(hunks: Hunk[]): boolean {
    return unsets(hunks, this.#unset);
  }

  /** Scores an edit by its lines: whether they take away a missing name, whether an error starts in them or passes through them, and whether any code was replaced. */
  scoreOfEdit(file: string, hunks: Hunk[]): number {
    const frames = this.#stack.get(file)?.lines;
    const onStack = frames ? editedLines(hunks).filter((line) => frames.has(line)) : [];
    const byStack = onStack.some((line) => this.#thrownAt.has(`${file}:${line}`)) ? 24 : onStack.length && 4;
    const replaces = hunks.some(({ removed }) => removed.length);
    return 24 * Number(takesAway(hunks, this.#missing)) + byStack + Number(replaces);
  }
}
