import type { Failure, SourceFiles } from '@testwire/core/model';
import {
  isConfigFile,
  isSourceFile,
  missingNames,
  stackFramesOf,
  stemOf,
  takesAway,
  wordSimilarities,
  wordsOfFailures,
} from '@testwire/history';
import type { Tier } from '../search/problem.ts';
import type { DescribedEdit } from './candidates.ts';

// The search needs a probability for each edit, where the suspects need only an order of files. These factors turn the
// same evidence into weights. A wrong one costs trials, and cannot change a verdict.
const OF_TIER: Record<Tier, number> = { likely: 1, unlikely: 0.05, test: 0.3 };
const ON_STACK = { section: 12, file: 3 };
const FIRST_SUSPECTS = [3, 2, 1.5];
const NOT_CODE = 0.3;
const MOST_FOR_WORDS = 200;
const TAKES_MISSING_NAME = 30;
const UNREACHED = 0.001;

/**
 * Says how likely each edit is to be the cause of a failure. `suspects` are the files that its run named, and `scores` come from footprints.
 * The paths of `sources` start from the command's folder, as the failure's do, and `fromRoot` turns one into an edit's path.
 */
export function weightsOf(
  edits: DescribedEdit[],
  failure: Failure,
  suspects: string[],
  sources: SourceFiles,
  fromRoot: (file: string) => string,
  scores?: number[],
): number[] {
  const alike = wordSimilarities(edits, wordsOfFailures([failure], sources));
  const frames = stackFramesOf(failure.error).map(({ file, line }) => ({ file: fromRoot(file), line }));
  const suspected = suspects.map(fromRoot);
  const missing = missingNames([failure]);
  return edits.map(({ edit, hunks, tier, after: { section } }, at) => {
    const { file } = edit.change;
    const inFile = frames.filter((frame) => frame.file === file);
    const inSection = inFile.some(({ line }) => section && line >= section.first && line <= section.last);
    const isOtherTest = tier === 'test' && stemOf(file) !== stemOf(fromRoot(failure.file));
    return (
      OF_TIER[tier] *
      (UNREACHED + (scores?.[at] ?? 1) ** 1.5) *
      (1 + MOST_FOR_WORDS * (alike[at] as number) ** 5) *
      (takesAway(hunks, missing) ? TAKES_MISSING_NAME : 1) *
      (inSection ? ON_STACK.section : inFile.length ? ON_STACK.file : 1) *
      (FIRST_SUSPECTS[suspected.indexOf(file)] ?? 1) *
      (isOtherTest || !(isSourceFile(file) || isConfigFile(file)) ? NOT_CODE : 1)
    );
  });
}
