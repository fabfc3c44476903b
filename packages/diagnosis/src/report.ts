import type { TextCleaner } from '@testwire/core/analysis';
import { at, mention } from '@testwire/core/analysis';
import { clip, groupBy, listSome, plural, unlessEmpty } from '@testwire/core/util';
import { isSnapshotFile, isTestFile, rangesOf, shownDiff } from '@testwire/history';
import type { FileChange } from './edits/baseline.ts';
import type { Edit } from './edits/edit-list.ts';
import { hunksOf, identityOf, isSecretChange, textOf } from './edits/edit-list.ts';
import type { Cause } from './inquiry.ts';
import type { Diagnosis } from './schema.ts';

type ShownCause = Diagnosis['data']['causes'][number];
type ShownEdit = NonNullable<ShownCause['edits']>[number];

const ORDER: Cause['verdict'][] = ['edit', 'unknown', 'never_passed', 'not_reproduced', 'preexisting'];
/** The patch has the whole of a longer edit. */
const LONGEST_DIFF = 1500;
/** More edits than this that are still in question are given by their lines alone. */
const MOST_DIFFS_IN_QUESTION = 5;

/** Joins the causes that say the same, and puts the most useful first. */
export function mergeCauses(causes: Cause[]): Cause[] {
  const identities = new Map<Edit, number>();
  const numbers = new Map<string, number>();
  const numberOf = (edit: Edit): number => {
    if (!identities.has(edit)) {
      const identity = identityOf(edit);
      if (!numbers.has(identity)) numbers.set(identity, numbers.size);
      identities.set(edit, numbers.get(identity) as number);
    }
    return identities.get(edit) as number;
  };
  return [
    ...groupBy(causes, ({ verdict, reason, edits }) => [verdict, reason, edits.map(numberOf)].join('\0')).values(),
  ]
    .map((same) => ({
      ...same[0],
      known: same.flatMap(({ known }) => known),
      alsoBreaks: same.reduce((most, { alsoBreaks = 0 }) => Math.max(most, alsoBreaks), 0) || undefined,
    }))
    .sort((a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict) || b.known.length - a.known.length);
}

function changeOf(
  { before, after, from }: FileChange,
  edits: Edit[],
  shown: (file: string) => string,
): string | undefined {
  const words = {
    lines: '',
    whole: !before ? 'added' : !after ? 'deleted' : 'replaced',
    rename: `renamed from ${shown(from ?? '')}`,
    mode: after?.mode === 'program' ? 'made executable' : 'no longer executable',
    endings: 'line endings changed',
  };
  return edits.flatMap(({ kind }) => words[kind] || []).join(', ') || undefined;
}

/** Says which edits of a proven cause its patch does not undo. */
function leftOutOfPatch({ verdict, edits }: Cause, shown: (file: string) => string): string | undefined {
  const files = new Set(edits.flatMap(({ change }) => (isSecretChange(change) ? shown(change.file) : [])));
  if (verdict !== 'edit' || !files.size) return undefined;
  return `No patch holds a file that is named like a secret. Undo by hand: ${listSome([...files], 3)}.`;
}

/** Describes edits file by file. `shown` turns a path from the repository's root into one for the output. */
export function showCause(
  cause: Cause,
  undo: string | undefined,
  shown: (file: string) => string,
  cleaner: TextCleaner,
): ShownCause {
  const { verdict, known, edits, alsoBreaks } = cause;
  const reason = [cause.reason, leftOutOfPatch(cause, shown)].filter(Boolean).join(' ');
  const withDiffs = verdict === 'edit' || edits.length <= MOST_DIFFS_IN_QUESTION;
  const testFiles = new Set(known.map(({ failure }) => failure.file));
  const isTest = ({ file }: FileChange): number =>
    Number(isTestFile(file) || isSnapshotFile(file) || testFiles.has(shown(file)));
  const sourceFirst = [...groupBy(edits, ({ change }) => change)]
    .map((entry) => ({ entry, rank: isTest(entry[0]) }))
    .sort((a, b) => a.rank - b.rank);
  const files = sourceFirst.map(({ entry: [change, own] }): ShownEdit => {
    const hunks = own.flatMap(hunksOf);
    const texts = { file: change.file, before: textOf(change.before), after: textOf(change.after) };
    const diff = withDiffs && !isSecretChange(change) ? shownDiff(texts, hunks, cleaner) : undefined;
    return {
      file: shown(change.file),
      ranges: rangesOf(hunks),
      change: changeOf(change, own, shown),
      diff: diff && clip(diff, LONGEST_DIFF),
    };
  });
  const tests = known.map(({ failure }) => ({ ...mention(failure), at: at(failure), count: undefined }));
  return {
    verdict,
    count: known.length,
    tests,
    edits: unlessEmpty(files),
    undo,
    alsoBreaks,
    reason: cleaner.clean(reason) || undefined,
  };
}

export function placeOfEdit({ file, ranges }: ShownEdit): string {
  return ranges ? `${file}:${ranges}` : file;
}

export function headlineOf(causes: ShownCause[]): string {
  const parts = [...groupBy(causes, ({ verdict }) => verdict)].flatMap(([verdict, same]) => {
    const count = same.reduce((total, cause) => total + cause.count, 0);
    const one = count === 1;
    const places = same.flatMap(({ edits = [] }) => edits.map(placeOfEdit));
    const said = {
      edit: `${one ? 'fails' : 'fail'} because of ${listSome(places, 3)}`,
      preexisting: 'failed before these edits',
      never_passed: `${one ? 'is' : 'are'} new and never passed`,
      not_reproduced: `${one ? 'passes' : 'pass'} when run again`,
      unknown: `${one ? 'has' : 'have'} no known cause`,
    };
    return { count, said: said[verdict] };
  });
  return parts.map(({ count, said }, index) => `${index ? count : plural(count, 'test')} ${said}`).join('; ');
}
