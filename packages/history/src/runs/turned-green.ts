import path from 'node:path';
import { shortenDiff } from '@testwire/core/analysis';
import type { Warning } from '@testwire/core/model';
import { warning } from '@testwire/core/model';
import { clip, groupBy, listSome, plural } from '@testwire/core/util';
import { isConfigFile, isProseFile, isSnapshotFile, isTestFile } from '../edits/file-kinds.ts';
import { rangesOf } from '../edits/hunks.ts';
import { hunksOf, shownDiff } from '../edits/shown-edit.ts';
import type { CheckoutChanges } from '../git/checkout-changes.ts';
import type { CodeState, FileEdit, PastFile } from '../model/runs.ts';
import type { SuspectContext } from '../suspects/suspects.ts';
import type { Unresolved } from './open.ts';
import { labelOf } from './open.ts';

/** Each earlier state costs several git commands. */
const MAX_STATES = 3;
const MAX_NAMED = 3;
const MAX_FILES_READ = 50;
/** The details of the warning show this much of the edit. */
const MAX_DETAIL = 600;

interface FixContext extends Pick<SuspectContext, 'checkout' | 'sources' | 'cleaner' | 'reaches'> {
  /** The name of the runner, and the test files of this run. */
  framework: string;
  testFiles: Set<string>;
}

/** Says whether a file is a test, a snapshot or the runner's config. */
function belongsToTests(file: string, { sources, framework, testFiles }: FixContext): boolean {
  const name = path.posix.basename(file);
  if (isTestFile(file) || isSnapshotFile(file)) return true;
  if (isConfigFile(file)) return name.startsWith(`${framework}.`);
  // A source file can hold its own tests, and an edit to it may well be a real fix.
  return testFiles.has(file) && !sources.lines(file)?.some((line) => line.includes(`import.meta.${framework}`));
}

const fileOf = ({ failure, problem }: Unresolved): PastFile => failure ?? problem;

/** Names the variables that these tests read, and whose values differ from when they failed. */
function changedVariables(tests: Unresolved[], { reaches }: FixContext): string[] {
  const own = new Set(reaches.areCurrent ? tests.map((test) => reaches.of(fileOf(test))) : []);
  const names = [...own].flatMap((reach) => {
    const earlier = reach?.earlier?.();
    if (!reach || !earlier || earlier.passed) return [];
    return Object.keys(reach.variables).filter(
      (name) => (earlier.variables[name] ?? reach.variables[name]) !== reach.variables[name],
    );
  });
  return [...new Set(names)].sort();
}

/** Describes the edits to tests since a state, each under its file and lines. Returns undefined if the tests may reach any other edit. */
function editsToTests(
  red: CodeState,
  tests: Unresolved[],
  context: FixContext,
  latest: () => CheckoutChanges,
): string[] | undefined {
  const { checkout, sources, cleaner, reaches } = context;
  const shown = (name: string): string => sources.relative(path.join(checkout.root, name));
  const isOfTests = (name: string): boolean => belongsToTests(shown(name), context);
  const edited = checkout.filesEditedSince(red)?.filter((name) => !isOfTests(name));
  const current = edited?.length && reaches.areCurrent ? reaches.spectrumOf(tests.map(fileOf)) : undefined;
  const spectrum = current?.isComplete ? current : undefined;
  const absolute = (name: string): string => path.join(checkout.root, name);
  const others = edited?.filter((name) => (spectrum ? spectrum.uses(absolute(name)) : !isProseFile(name)));
  // A file that the tests used when they failed and no longer use, because it or its import was deleted, may be a real fix.
  const failed = spectrum ? tests.flatMap((test) => reaches.of(fileOf(test))?.earlier?.() ?? []) : [];
  const wasLeft = (file: string): boolean =>
    !spectrum?.uses(file) && failed.some(({ passed, files }) => !passed && files.has(file));
  if (edited?.map(absolute).some(wasLeft)) return undefined;
  const isReached = (edit: FileEdit): boolean =>
    !spectrum ||
    !edit.after ||
    spectrum.scores({ ...edit, path: absolute(edit.file), hunks: hunksOf(edit) }).some(Boolean);
  if (!others || others.length > MAX_FILES_READ || checkout.readEdits(red, others).some(isReached)) return undefined;
  // The run itself may have updated snapshots, after its state was read.
  const names = latest().filesEditedSince(red)?.filter(isOfTests);
  // With no edit to a test and no footprint, a document may well be what the test reads.
  if (!names || (!names.length && !spectrum && others.length !== edited?.length)) return undefined;
  return latest()
    .readEdits(red, names.slice(0, MAX_FILES_READ))
    .map((edit) => {
      const hunks = hunksOf(edit);
      const place = [shown(edit.file), edit.after && rangesOf(hunks)].filter(Boolean).join(':');
      const diff = shownDiff(edit, hunks, cleaner);
      return diff ? `${place}\n${shortenDiff(diff, MAX_DETAIL - 100)}` : place;
    });
}

/** Names the tests that failed when they last ran and now pass, although the code under test has not changed. */
export function explainFixes(fixed: Unresolved[], context: FixContext): Warning[] {
  if (!fixed.length || !context.checkout.code) return [];
  const states = [...groupBy(fixed, ({ run }) => run.code?.id).values()].sort(([a], [b]) => b.run.time - a.run.time);
  let refreshed: CheckoutChanges | undefined;
  const latest = (): CheckoutChanges => (refreshed ??= context.checkout.refreshed());
  const found = states.slice(0, MAX_STATES).flatMap((tests) => {
    const red = tests[0].run.code;
    const edits = red && editsToTests(red, tests, context, latest);
    return edits ? { tests, edits } : [];
  });
  const say = (withEdits: boolean, how: string): string | undefined => {
    const labels = found
      .flatMap(({ tests, edits }) => (edits.length > 0 === withEdits ? tests.map(labelOf) : []))
      .sort();
    const verb = labels.length === 1 ? 'passes' : 'pass';
    return labels.length
      ? `${plural(labels.length, 'failing test')} now ${verb} ${how}: ${listSome(labels, MAX_NAMED)}`
      : undefined;
  };
  const changed = say(true, "after edits only to tests, snapshots or the runner's config");
  const variables = changedVariables(
    found.flatMap(({ tests, edits }) => (edits.length ? [] : tests)),
    context,
  );
  const unedited = say(
    false,
    `on the same code${variables.length ? `, with another value of ${listSome(variables, MAX_NAMED)}` : ''}`,
  );
  const details = clip([...new Set(found.flatMap(({ edits }) => edits))].join('\n'), MAX_DETAIL);
  return [
    ...(changed ? [warning('TESTS_CHANGED_TO_PASS', changed, details)] : []),
    ...(unedited ? [warning('PASSED_WITHOUT_EDIT', unedited)] : []),
  ];
}
