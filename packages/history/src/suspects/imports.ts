import type { ImportsByFile, SourceFiles } from '@testwire/core/model';
import { memoize } from '@testwire/core/util';
import { sourcesOfBuilt } from '../edits/builds.ts';
import { stemOf } from '../edits/file-kinds.ts';

/** Following this many files takes about a second. A larger graph is given up, and suspects are ranked without it. */
const MAX_FILES = 20_000;
/** More failing files than this add time and say little that is new. */
const MAX_STARTS = 50;
const RE_EXPORT =
  /\bexport\s+(?:\*(?:\s+as\s+\S+)?|\{[^{}]*\})\s*from\s*['"]([^'"\n]+)|(?:\bexports(?:\.[\w$]+)?\s*=|\.\.\.)\s*require\(\s*['"]([^'"\n]+)/g;
const IMPORT = /(?:\bfrom|\bimport\s*\(?|\brequire\s*\()\s*['"]([^'"\n]+)['"]/g;

/** Finds the names that a script imports. It is for files that the runner has not read, and may find too many. */
export function specifiersIn(text: string): string[] {
  return Array.from(text.matchAll(IMPORT), ([, specifier]) => specifier as string);
}

/** Adds to `graph` all that these files import, directly or not, leaving out dependencies. Paths are absolute. */
export function followImports(graph: ImportsByFile, starts: string[], importsOf: (file: string) => string[]): void {
  const files = new Set(starts);
  const found: ImportsByFile = {};
  for (const file of files) {
    if (files.size > MAX_FILES) return;
    found[file] = importsOf(file).filter((other) => other !== file && !/[\\/]node_modules[\\/]/.test(other));
    for (const other of found[file]) files.add(other);
  }
  for (const file of files) graph[file] = [...new Set([...(graph[file] ?? []), ...(found[file] ?? [])])];
}

export interface Distance {
  /** The fewest imports that lead to the file from a failing test file. A re-export or a build does not count. */
  distance: number;
  /** The share of the failing test files that lead to it, from 0 to 1. */
  share: number;
}

/** Measures how far files are from test files. Its paths are relative, as those of failures are. */
export class ImportDistances {
  readonly #imports = new Map<string, string[]>();
  readonly #sources: SourceFiles;

  constructor(graph: ImportsByFile, sources: SourceFiles) {
    this.#sources = sources;
    for (const [file, imported] of Object.entries(graph))
      this.#imports.set(
        sources.relative(file),
        imported.map((other) => sources.relative(other)),
      );
  }

  /** Says whether the graph has all of these test files. If not, a file that it lacks may still be imported. */
  covers(tests: string[]): boolean {
    return tests.length > 0 && tests.every((file) => this.#imports.has(file));
  }

  from(tests: string[]): Map<string, Distance> {
    const reach = new Map<string, Distance>();
    const batches = tests.length <= MAX_STARTS ? tests.map((file) => [file]) : [tests];
    for (const batch of batches) {
      for (const [file, distance] of this.#walk(batch)) {
        const known = reach.get(file) ?? { distance, share: 0 };
        reach.set(file, { distance: Math.min(distance, known.distance), share: known.share + 1 / batches.length });
      }
    }
    return reach;
  }

  #walk(starts: string[]): Map<string, number> {
    const distances = new Map<string, number>();
    let level = new Set(starts);
    for (let distance = 0; level.size; distance++) {
      const next = new Set<string>();
      // A file that is added to `level` inside this loop is visited by it too.
      for (const file of level) {
        if (distances.has(file)) continue;
        distances.set(file, distance);
        for (const source of sourcesOfBuilt(file, this.#sources)) level.add(source);
        for (const other of this.#imports.get(file) ?? [])
          (distance && this.#reExportedStems(file).has(stemOf(other)) ? level : next).add(other);
      }
      level = next;
    }
    return distances;
  }

  /** A runner's graph does not tell an import from a re-export, so this matches the file's own text by name. */
  readonly #reExportedStems = memoize((file: string): Set<string> => {
    const text = this.#sources.lines(file)?.join('\n') ?? '';
    return new Set(Array.from(text.matchAll(RE_EXPORT), (match) => stemOf((match[1] ?? match[2]) as string)));
  });
}
