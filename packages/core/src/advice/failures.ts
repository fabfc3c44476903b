import { placeOf } from '../failure/describe.ts';
import type { Suggestion } from '../format/envelope.ts';
import type { Failure, Suspect } from '../format/results.ts';
import { round2, sum } from '../numbers.ts';
import type { RerunRecipe } from '../run/events.ts';
import type { FileEntry } from '../run/ledger.ts';
import { rerunAllCommand, rerunCommand } from '../run/rerun.ts';
import { plural } from '../text.ts';

/** Past this many characters of paths, rerunning the whole selection is the shorter thing to say. */
const MOST_PATH_CHARACTERS = 250;

/** The suggestion for a red result, given the command that reruns what failed. */
export function failureAdvice(
  groups: Failure[],
  suspects: Suspect[],
  automation: Suggestion['automation'],
): Suggestion[] {
  const [first] = groups;
  if (!first) return [];
  const problems = sum(groups, ({ count }) => count ?? 1);
  const where = ({ file, ranges }: Suspect): string => (ranges ? `${file}:${ranges}` : file);
  return [
    {
      action: 'fix_test_failures',
      priority: 'critical',
      reason: plural(problems, 'failure') + (problems > 1 ? `, ${plural(groups.length, 'distinct error')}` : ''),
      steps: [
        ...suspects.slice(0, 2).map((suspect) => `Check the edit at ${where(suspect)}`),
        `Start at ${placeOf(first) || 'the first failure'}${first.count ? ` (${first.count} failures)` : ''}`,
      ],
      automation,
    },
  ];
}

interface Situation {
  all: Failure[];
  groups: Failure[];
  files: FileEntry[];
  suspects: Suspect[];
  recipe?: RerunRecipe;
}

export function fixTestFailures({ all, groups, files, suspects, recipe }: Situation): Suggestion[] {
  if (!recipe) return failureAdvice(groups, suspects, undefined);
  const failing = new Set(all.map(({ file, project }) => `${file}\0${project}`));
  const red = files.filter(({ file, ref }) => failing.has(`${file}\0${ref.project}`));
  const paths = [...new Set(red.map(({ file }) => file))];
  const byPath = all.every(({ file }) => file) && paths.join(' ').length <= MOST_PATH_CHARACTERS;
  const flags = [...new Set(red.flatMap(({ ref }) => ref.rerunFlags ?? []))];
  // A file of an unnamed project has no flag, and would be left out by the others'.
  const command = byPath
    ? rerunCommand(recipe, paths, red.every(({ ref }) => ref.rerunFlags?.length) ? flags : [])
    : rerunAllCommand(recipe);
  const minutes = round2(sum(byPath ? red : files, ({ duration }) => duration) / 60_000);
  return failureAdvice(groups, suspects, {
    command,
    canAutoFix: false,
    confidence: 1,
    estimatedTime: minutes || undefined,
  });
}
