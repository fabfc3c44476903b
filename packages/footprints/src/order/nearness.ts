import path from 'node:path';
import { memoize, sum } from '@testwire/core/util';
import type { Hunk } from '@testwire/history';
import { specifiersIn, stemOf, wordsOfHunk } from '@testwire/history';

// This is a heuristic for the order of test files. It never decides whether a file runs. All paths are absolute.

export interface Edit {
  file: string;
  /** These two are missing if the earlier text is not known. */
  hunks?: Hunk[];
  lines?: string[];
}

export interface Sources {
  /** Returns an empty string for a file that cannot be read. */
  textOf(file: string): string;
  /** Resolves a path without an extension to a script. */
  scriptAt(bare: string): string | undefined;
}

/** How much each signal, at full strength, multiplies a test file's odds of failing. */
const FACTOR = { edited: 5000, name: 30, imports: 8, folder: 8, words: 60 };
const MAX = { imports: 3, words: 60, hunks: 20 };

const slashed = (file: string): string => file.replaceAll('\\', '/');
const nameOf = (file: string): string =>
  stemOf(slashed(file))
    .replace(/[-_](test|spec)$|[-_]/g, '')
    .toLowerCase();

function sameName(test: string, edited: string): number {
  const [one, other] = [nameOf(test), nameOf(edited)];
  if (one === other) return 1;
  return Math.min(one.length, other.length) > 3 && (one.includes(other) || other.includes(one)) ? 0.5 : 0;
}

/** Gives the share of the edited file's folders, beneath `root`, that the test's path has too. */
function sameFolders(root: string, test: string, edited: string): number {
  const foldersOf = (file: string): string[] => slashed(path.relative(root, path.dirname(file))).split('/');
  const [own, wanted] = [foldersOf(test), foldersOf(edited).filter((name) => !/^(src|lib|packages)$/.test(name))];
  return wanted.filter((name) => own.includes(name)).length / (wanted.length || 1);
}

/** Returns a function that gives 1 for a file which imports an edited one, and half as much for each module between them. */
function importNearness(edited: Set<string>, { textOf, scriptAt }: Sources): (file: string) => number {
  const bare = (file: string): string => slashed(file).replace(/(\/index)?(\.[cm]?[jt]sx?)?$/, '');
  const importsOf = memoize((file: string): string[] =>
    specifiersIn(textOf(file)).flatMap((name) => {
      if (name.startsWith('.')) return scriptAt(path.resolve(file, '..', name)) ?? [];
      // An alias such as `@/cart` stands for the end of a path.
      const end = bare(name).replace(/^[@~#$][^/]*/, '');
      return end.includes('/') ? [...edited].filter((one) => bare(one).endsWith(end)) : [];
    }),
  );
  let nearness = (file: string): number => Number(edited.has(file)) * 2;
  for (let depth = 0; depth < MAX.imports; depth++) {
    const deeper = nearness;
    nearness = memoize((file) => (edited.has(file) ? 2 : Math.max(0, ...importsOf(file).map(deeper)) / 2));
  }
  return nearness;
}

/** Scores each text by how often it has the words of the edits, from 0 to 1. A word that most tests have counts for little. */
function sameWords(texts: string[], edits: Edit[]): number[] {
  const all = edits.flatMap(({ hunks = [], lines = [] }) =>
    hunks.slice(0, MAX.hunks).flatMap((hunk) => [...wordsOfHunk(hunk, lines)]),
  );
  const words = [...new Set(all)].slice(0, MAX.words);
  const counts = texts.map((text) => {
    const lower = words.length ? text.toLowerCase() : '';
    return words.map((word) => lower.split(word, 100).length - 1);
  });
  const weights = words.map((_, at) =>
    Math.log((texts.length + 1) / (sum(counts, (own) => Number(own[at] !== 0)) + 1)),
  );
  const scores = counts.map((own) =>
    sum(own.entries(), ([at, count]) => (weights[at] ?? 0) * Math.log(1 + Math.max(0, count))),
  );
  const highest = scores.reduce((a, b) => Math.max(a, b), 0);
  return scores.map((score) => score / (highest || 1));
}

/** Says how many times as likely each test file is to fail as one that has nothing to do with the edits. */
export function nearnessToEdits(root: string, tests: string[], edits: Edit[], sources: Sources): number[] {
  const isTest = new Set(tests);
  const editedTests = new Set(edits.map(({ file }) => file).filter((file) => isTest.has(file)));
  const others = edits.filter(({ file }) => !isTest.has(file));
  const byImports = importNearness(new Set(others.map(({ file }) => file)), sources);
  const byWords = sameWords(
    tests.map((test) => (others.length ? sources.textOf(test) : '')),
    others,
  );
  return tests.map((test, at) => {
    const best = (score: (edited: string) => number): number => Math.max(0, ...others.map(({ file }) => score(file)));
    const signals = {
      edited: Number(editedTests.has(test)),
      name: best((file) => sameName(test, file)),
      imports: others.length ? Math.min(1, byImports(test)) : 0,
      folder: best((file) => sameFolders(root, test, file)),
      words: byWords[at] ?? 0,
    };
    return Object.entries(FACTOR).reduce(
      (odds, [signal, factor]) => odds * factor ** signals[signal as keyof typeof signals],
      1,
    );
  });
}
