import type { Failure, SourceFiles } from '@testwire/core/model';
import { sum } from '@testwire/core/util';
import { stemOf } from '../edits/file-kinds.ts';
import type { Hunk } from '../edits/hunks.ts';

// This is a heuristic: an edit is likelier to be the cause when it shares words with the failures.

/** These limits keep the comparison quick, and more text would say little that is new. */
const MAX = { failures: 50, hunks: 100, characters: 2000, linesOfTest: 12, linesAbove: 300 };

/** Splits texts into lower-case words, also inside names such as `addTax` and `add_tax`. */
function wordsIn(texts: (string | undefined)[]): Set<string> {
  const words = texts.flatMap(
    (text) => text?.slice(0, MAX.characters).match(/\p{Lu}?\p{Ll}{2,}|\p{Lu}{3,}(?!\p{Ll})/gu) ?? [],
  );
  return new Set(words.map((word) => word.toLowerCase().replace(/(?<=...)s$/, '')));
}

/** Gives, for each word of the failures, the share of them that has it. */
export function wordsOfFailures(failures: Failure[], sources: SourceFiles): Map<string, number> {
  const read = failures.slice(0, MAX.failures);
  const shares = new Map<string, number>();
  for (const { file, line, suiteName, testName, error } of read) {
    const code = line ? (sources.lines(file)?.slice(Math.max(0, line - MAX.linesOfTest), line) ?? []) : [];
    const named = wordsIn([stemOf(file), suiteName, testName]);
    for (const word of new Set([
      ...named,
      ...wordsIn([error.message, error.expected, error.actual, error.diff, ...code]),
    ]))
      shares.set(word, (shares.get(word) ?? 0) + (named.has(word) ? 2 : 1) / read.length);
  }
  return shares;
}

/** Lists the words of a hunk, and of each line above it that opens a block around it. */
export function wordsOfHunk({ line, added, removed }: Hunk, lines: string[]): Set<string> {
  const texts = [...removed, ...added].filter((text) => !/^\s*(\/\/|\/?\*|$)/.test(text));
  let depth = texts[0]?.search(/\S/) ?? 0;
  for (let at = line - 2; at >= Math.max(0, line - MAX.linesAbove) && depth > 0; at--) {
    const own = lines[at]?.search(/\S/) ?? -1;
    if (own < 0 || own >= depth) continue;
    texts.push(lines[at] as string);
    depth = own;
  }
  return wordsIn(texts);
}

/**
 * Scores each edit, of a whole file or of one hunk, from 0 to 1 by the words that its best hunk shares with the failures.
 * Words are weighted by inverse document frequency, so the language's keywords count for little.
 */
export function wordSimilarities(edits: { hunks: Hunk[]; lines: string[] }[], failures: Map<string, number>): number[] {
  const files = edits.map(({ hunks, lines }) =>
    hunks.slice(0, MAX.hunks).map((hunk) => ({ words: wordsOfHunk(hunk, lines), replaces: hunk.removed.length > 0 })),
  );
  const all = files.flat();
  const seen = new Map<string, number>();
  for (const { words } of all) for (const word of words) seen.set(word, (seen.get(word) ?? 0) + 1);
  const weight = (word: string): number => Math.log(1 + all.length / (seen.get(word) ?? 1));
  const scores = files.map((hunks) =>
    hunks.reduce((best, { words, replaces }) => {
      const shared = sum(words, (word) => weight(word) * (failures.get(word) ?? 0));
      // A long hunk shares some words with any failure, and code that is only added seldom breaks a test that passed.
      return Math.max(best, (shared / Math.sqrt(words.size + 1)) * (replaces ? 1 : 0.4));
    }, 0),
  );
  const highest = scores.reduce((a, b) => Math.max(a, b), 0);
  return scores.map((score) => (highest ? score / highest : 0));
}
