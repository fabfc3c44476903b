import type { Failure } from '../../model/failure.ts';
import type { FileEntry } from '../../model/progress.ts';
import type { Suggestion } from '../../model/suggestion.ts';
import type { Suspect } from '../../model/summary.ts';
import { sum } from '../../util/collections.ts';
import { round2 } from '../../util/numbers.ts';
import { plural } from '../../util/text.ts';
import { atRanges, placeOf } from '../errors/describe.ts';
import type { FailureBuilder } from '../errors/failure-builder.ts';
import { countFailures } from '../errors/group.ts';
import type { RerunCommands } from '../rerun/commands.ts';
import { snapshotSteps } from './snapshots.ts';

/** When the paths of the failing files take more characters than this, the command reruns the whole selection instead. */
const MAX_PATH_CHARACTERS = 250;

const whyStep = (files: number): string =>
  `${plural(files, 'file')} changed: run testwire why to find the edit that broke the tests`;

/** Says whether to suggest `testwire why`. It is not needed for a single suspect with a diff, since the omitted files are unlikely causes. */
export function needsWhy(suspects: Suspect[], omitted = 0): boolean {
  return suspects.length === 1 && (suspects[0]?.diff ?? suspects[0]?.packages)
    ? false
    : omitted > 0 || suspects.length > 2;
}

const startStep = (first: Failure): string =>
  `Start at ${placeOf(first) || 'the first failure'}${first.count ? ` (${first.count} failures)` : ''}`;

/** A wrong HTTP status does not show the error that the server caught, so this suggests `testwire inspect`. */
function statusSteps(groups: Failure[]): string[] {
  const comparesStatus = ({ error: { message, expected = '', actual = '' }, source }: Failure): boolean =>
    /^expected \d{3} ".*", got \d{3}\b/.test(message) ||
    ([expected, actual].every((value) => /^[1-5]\d\d$/.test(value)) && /^ *\d+>.*status/im.test(source?.code ?? ''));
  const found = groups.find(comparesStatus);
  return found ? [`Run testwire inspect ${found.errorId} for the response's body and the errors behind it`] : [];
}

/** Makes the suggestion for a red result, given the command that reruns what failed. */
export function failureAdvice(
  groups: Failure[],
  suspects: Suspect[],
  automation: Suggestion['automation'],
  lastSteps: string[],
  suspectsOmitted = 0,
): Suggestion[] {
  const [first] = groups;
  if (!first) return [];
  const problems = countFailures(groups);
  return [
    {
      action: 'fix_test_failures',
      priority: 'critical',
      reason: plural(problems, 'failure') + (problems > 1 ? `, ${plural(groups.length, 'distinct error')}` : ''),
      steps: [
        ...suspects.slice(0, 2).map((suspect) => `Check the edit at ${atRanges(suspect)}`),
        ...(needsWhy(suspects, suspectsOmitted) ? [whyStep(suspects.length + suspectsOmitted)] : []),
        startStep(first),
        ...statusSteps(groups),
        ...lastSteps,
      ],
      automation,
    },
  ];
}

/**
 * Picks the steps of `failureAdvice` that do not repeat the entries and suspects.
 * A record stores steps as plain text, so this regenerates the redundant ones in order to recognise them.
 */
export function stepsBeyondEntries(
  steps: string[],
  {
    failures: [first],
    suspects = [],
    suspectsOmitted = 0,
  }: { failures: Failure[]; suspects?: Suspect[]; suspectsOmitted?: number },
): string[] {
  // A merged result counts only the suspects that it lists.
  const why = [suspects.length + suspectsOmitted, suspects.length].map(whyStep).find((step) => steps.includes(step));
  const start = first ? steps.indexOf(startStep(first)) : -1;
  const last = start < 0 ? [] : steps.slice(start + 1);
  if (why) return [why, ...last];
  return suspectsOmitted && needsWhy(suspects, suspectsOmitted) ? [...last, 'Run testwire why to find the edit'] : last;
}

interface FailedRun {
  all: Failure[];
  groups: Failure[];
  files: FileEntry[];
  suspects: Suspect[];
  suspectsOmitted?: number;
  builder: FailureBuilder;
  reruns?: RerunCommands;
}

export function fixTestFailures(situation: FailedRun): Suggestion[] {
  const { all, groups, files, suspects, suspectsOmitted, builder, reruns } = situation;
  if (!reruns) return failureAdvice(groups, suspects, undefined, [], suspectsOmitted);
  const failing = new Set(all.map(({ file, project }) => `${file}\0${project}`));
  const red = files.filter(({ file, ref }) => failing.has(`${file}\0${ref.project}`));
  const paths = [...new Set(red.map(({ file }) => file))];
  const whole = all.some(({ file }) => !file) || paths.join(' ').length > MAX_PATH_CHARACTERS;
  const command = whole ? reruns.ofAll() : reruns.of(red.map(({ file, ref }) => ({ file, flags: ref.rerunFlags })));
  const minutes = round2(sum(whole ? files : red, ({ duration }) => duration) / 60_000);
  const automation = command
    ? { command, canAutoFix: false, confidence: 1, estimatedTime: minutes || undefined }
    : undefined;
  const rerunOf = (failures: Failure[]): string | undefined => {
    const wanted = new Set<Failure | undefined>(failures);
    const selectors = red.flatMap(({ file, ref, tests }) =>
      [...tests.values()]
        .filter(({ failure }) => wanted.has(failure))
        .map((test) => builder.selector({ ...test, file, rerunFlags: ref.rerunFlags, isTest: true })),
    );
    return selectors.length ? reruns.of(selectors) : undefined;
  };
  return failureAdvice(groups, suspects, automation, snapshotSteps(all, reruns.updateFlag, rerunOf), suspectsOmitted);
}
