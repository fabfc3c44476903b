import path from 'node:path';
import type { Reach, ReachedFile, ReachedFunction, SourceFiles } from '@testwire/core/model';
import { hash, sum } from '@testwire/core/util';
import { buildOf, mayBeBuilt } from '../edits/builds.ts';
import { isConfigFile, isTestFile } from '../edits/file-kinds.ts';
import { type Hunk, oldStartLines } from '../edits/hunks.ts';
import { isLockfile } from '../edits/packages.ts';

/** More footprints than this add time and say little that is new. */
const MAX_FILES = { failing: 50, passing: 300 };
const MAX_LINES = 200;
/** An edit counts this much for a test file that only declared the edited function, and never called it. */
const DECLARED = 0.05;

/** Matches a line that starts to declare a function, up to its body. */
const SIGNATURE =
  /^(export )?(default )?((const |let )?[\w$.]+ = (async )?(\([^()]*\)|[\w$]+)(:[^=]*)? =>|(async )?function\b[^{]*\)(:[^{]*)? \{)/;

/** Matches the words of an unindented line, up to its first punctuation. */
const STATEMENT = /^[\w$][\w$. ]*[\w$]/;

/** An edit, with the text of its file before and after it. The path is absolute. */
export interface EditedText {
  path: string;
  before: string | undefined;
  after: string | undefined;
  hunks: Hunk[];
}

/** The functions that an edit touches, as indexes into a module's list. -1 is the top level. */
interface Touched {
  /** The edit lies in the bodies of these. */
  inside: Set<number>;
  /** It touches the first or last line of these top-level functions. Such a line may hold top-level code too. */
  edges: number[];
  /** Its lines outside function bodies. */
  outer: number[];
}

/** Says whether a hunk keeps each function's signature and changes only the rest of its line, as in a one-line function. */
function keepsSignatures({ added, removed }: Hunk): boolean {
  const signatureOf = (line = ''): string | undefined => SIGNATURE.exec(line)?.[0];
  return (
    added.length === removed.length &&
    added.every((line, at) => signatureOf(line) && signatureOf(line) === signatureOf(removed[at]))
  );
}

/** Says whether each statement that a hunk removes from the top level still starts in the same way. */
function keepsDeclarations({ added, removed }: Hunk): boolean {
  const starts = (lines: string[]): string[] => lines.flatMap((line) => STATEMENT.exec(line)?.[0] ?? []);
  const kept = starts(added);
  return starts(removed).every((start) => kept.includes(start));
}

function touchedBy(first: number, lines: string[], functions: ReachedFunction[]): Touched {
  const places = lines.slice(0, MAX_LINES).flatMap((text, at) => (/^\s*(\/\/|\/?\*|$)/.test(text) ? [] : first + at));
  const touched: Touched = { inside: new Set(), edges: [], outer: [] };
  // A removal lies between two lines.
  for (const line of places.length ? places : [first - 0.5]) {
    const around = functions.findLastIndex(({ firstLine, lastLine }) => firstLine < line && line < lastLine);
    const edges = functions.flatMap(({ firstLine, lastLine }, declared) =>
      firstLine === line || lastLine === line ? declared : [],
    );
    if (around < 0) touched.outer.push(line);
    // Inside a function, a line with a callback is that function's own code too.
    if (around >= 0 || !edges.length) touched.inside.add(around);
    else touched.edges.push(...edges);
  }
  return touched;
}

/** Spectrum-based fault localisation: scores an edit by how many failing and passing test files reached it. */
export class Spectrum {
  readonly #failing: Reach[];
  readonly #passing: Reach[];
  /** The failing files load what is built from these folders. */
  readonly #built: string[];
  /** Each failing file has a complete footprint, so code that none of them reached cannot be the cause. */
  readonly isComplete: boolean;

  constructor(failing: Reach[], passing: Reach[], sources: SourceFiles) {
    this.#failing = failing.slice(0, MAX_FILES.failing);
    this.#passing = passing.slice(0, MAX_FILES.passing);
    this.isComplete =
      failing.length > 0 && failing.length <= MAX_FILES.failing && failing.every(({ complete }) => complete);
    const loaded = new Set(this.#failing.flatMap(({ files }) => [...files.keys()].filter(mayBeBuilt)));
    const homes = new Set([...loaded].flatMap((file) => buildOf(sources.relative(file), sources)?.home ?? []));
    this.#built = [...homes].map((home) => path.resolve(sources.cwd, home, 'src') + path.sep);
  }

  /** Says whether a failing file used this file at all, or may have in a way that footprints do not show. */
  uses(file: string): boolean {
    return this.#failing.some((reach) => reach.files.has(file) || this.#usesUnseen(reach, file));
  }

  /**
   * Scores each hunk from 0 to 1, or the whole edit if it has none. The score is 0 if no failing file reached it, and
   * is higher the more failing files and the fewer passing files did. This is the Ochiai coefficient.
   */
  scores(edit: EditedText): number[] {
    const versions = [edit.before, edit.after].map((text) => (text ? hash(text, 12) : '\0')) as [string, string];
    const oldLines = oldStartLines(edit.hunks);
    const known = new Map<string, { size: number; hunks: Touched[] }>();
    const touchedIn = (
      { content }: ReachedFile,
      functions: ReachedFunction[],
      passed: boolean,
    ): Touched[] | undefined => {
      const [isOld, isNew] = versions.map((version) => content.includes(version));
      const touched = ({ line, added, removed }: Hunk, at: number): Touched =>
        isNew ? touchedBy(line, added, functions) : touchedBy(oldLines[at] as number, removed, functions);
      if (!known.has(content) && (isOld || isNew))
        known.set(content, { size: functions.length, hunks: edit.hunks.map(touched) });
      // A pass that was reused saw another version of the file. If that has as many functions, they are taken for the same.
      const similar = passed ? [...known.values()].find(({ size }) => size === functions.length) : undefined;
      return (known.get(content) ?? similar)?.hunks;
    };
    const parts = edit.hunks.length ? edit.hunks : [undefined];
    const sharesOf = (reach: Reach): number[] => {
      const file = reach.files.get(edit.path);
      const functions = file?.functions?.();
      const touched =
        file && functions && edit.hunks.length ? touchedIn(file, functions, this.#passing.includes(reach)) : undefined;
      if (!touched) return parts.map(() => Number(file !== undefined || this.#usesUnseen(reach, edit.path, edit)));
      // The lines of a hunk are known only in its own two versions.
      const usesLine = (known.has(file?.content ?? '') && file?.usesLine) || (() => true);
      return touched.map(({ inside, edges, outer }, at) => {
        const hunk = edit.hunks[at] as Hunk;
        // Code that was removed or renamed may have been used although its replacement is not.
        const isUsed = (): boolean => !keepsDeclarations(hunk) || outer.some(usesLine);
        const ran = (one: number): boolean => (one < 0 ? isUsed() : Boolean(functions?.[one]?.ran));
        if ([...inside].some(ran) || edges.some(ran)) return 1;
        return edges.length && !keepsSignatures(hunk) && isUsed() ? DECLARED : 0;
      });
    };
    const [failing, passing] = [this.#failing.map(sharesOf), this.#passing.map(sharesOf)];
    return parts.map((_, at) => {
      const red = sum(failing, (shares) => shares[at] as number);
      const all = sum([...failing, ...passing], (shares) => shares[at] as number);
      return red && red / Math.sqrt(failing.length * Math.max(1, all));
    });
  }

  #usesUnseen({ folders }: Reach, file: string, edit?: EditedText): boolean {
    const name = file.replaceAll(path.sep, '/');
    const isListed = (!edit?.before || !edit.after) && folders.some((folder) => file.startsWith(folder + path.sep));
    const isBuilt = !isTestFile(name) && this.#built.some((folder) => file.startsWith(folder));
    return isListed || isBuilt || isConfigFile(name) || isLockfile(name);
  }
}
