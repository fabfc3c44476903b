import { isConfigFile, isSourceFile, stemOf } from '@testwire/core/analysis/history/file-kinds';
import { groupBy, sum } from '@testwire/core/util/collections';
import type { Tier } from '../search/problem.ts';
import type { DescribedEdit } from './candidates.ts';

// These factors are guesses. A wrong one costs trials, and cannot change a verdict.
const OF_TIER: Record<Tier, number> = { likely: 1, unlikely: 0.05, test: 0.3 };
const ON_STACK = { section: 12, file: 3 };
const FIRST_SUSPECTS = [3, 2, 1.5];
const NOT_CODE = 0.3;
const MOST_FOR_WORDS = 40;

/** What a failure says about where its cause may be. Paths are from the repository's root. */
export interface Clues {
  testFile: string;
  /** The test's name and its error. */
  text: string;
  frames: { file: string; line: number }[];
  suspects: string[];
}

/** Splits names into their words and keeps the start of each, so that "discriminated" meets "discriminator". */
function wordsIn(text: string): Set<string> {
  return new Set(
    text.match(/[A-Z]?[a-z]{3,}|[A-Z]{3,}(?![a-z])/g)?.map((word) => word.toLowerCase().replace(/s$/, '').slice(0, 6)),
  );
}

/** Returns a function that says how likely each edit is to be the cause of a failure. */
export function weigher(edits: DescribedEdit[]): (clues: Clues) => number[] {
  const words = edits.map(({ edit, heading, before, after }) =>
    wordsIn([stemOf(edit.change.file), heading, before.code, after.code].join(' ')),
  );
  const holders = groupBy(
    edits.flatMap(({ group }, at) => [...(words[at] as Set<string>)].map((word) => ({ word, group }))),
    ({ word }) => word,
  );
  const rarity = new Map([...holders].map(([word, all]) => [word, 1 / new Set(all.map(({ group }) => group)).size]));

  return ({ testFile, text, frames, suspects }) => {
    const said = [...wordsIn(`${stemOf(testFile)} ${text}`)];
    return edits.map(({ edit, tier, after: { section } }, at) => {
      const { file } = edit.change;
      const own = words[at] as Set<string>;
      // A rare word says much, and a word in a long edit says little.
      const shared =
        sum(said, (word) => (own.has(word) ? (rarity.get(word) ?? 0) : 0)) / Math.max(1, Math.sqrt(own.size / 10));
      const inFile = frames.filter((frame) => frame.file === file);
      const inSection = inFile.some(({ line }) => section && line >= section.first && line <= section.last);
      const isOtherTest = tier === 'test' && stemOf(file) !== stemOf(testFile);
      return (
        OF_TIER[tier] *
        (1 + Math.min(MOST_FOR_WORDS, 10 * shared)) *
        (inSection ? ON_STACK.section : inFile.length ? ON_STACK.file : 1) *
        (FIRST_SUSPECTS[suspects.indexOf(file)] ?? 1) *
        (isOtherTest || !(isSourceFile(file) || isConfigFile(file)) ? NOT_CODE : 1)
      );
    });
  };
}
