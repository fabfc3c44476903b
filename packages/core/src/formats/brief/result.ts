import { stepsBeyondEntries } from '../../analysis/advice/failures.ts';
import { fullName } from '../../analysis/errors/describe.ts';
import { shortenLog } from '../../analysis/logs.ts';
import { failureCounts } from '../../analysis/verdict.ts';
import type { Failure, Log } from '../../model/failure.ts';
import { groupBy } from '../../util/collections.ts';
import { LIMITS } from '../../util/limits.ts';
import { clip, plural } from '../../util/text.ts';
import type { TestResults } from '../../wire/results.ts';
import { dataCutter, truncationWarning } from '../budget/cut.ts';
import { Fitter } from '../budget/fitter.ts';
import { condenseFailure } from './entry.ts';
import { briefEnvelope, isActionable } from './envelope.ts';

/** Up to this many distinct errors are all shown. */
const ALL_SHOWN_UP_TO = 10;
/** With more, the others are usually effects of the same edit, so a few different ones are enough. */
const SHOWN_OF_MANY = 3;
/** In a long log that has an error, the error is what helps with the fix. */
const LINES_BESIDE_ERRORS = 2;

/** How much of a result is shown. */
interface BriefAllowance {
  entries: number;
  /** This many failures without an entry are still named. */
  index: number;
  /** The maximum length of each text. */
  room: number;
  /** The maximum length of each other list, such as logs, suspects or errors. */
  items: number;
}

/** The entries have the leading error already, so a red headline only gives the counts. */
function shortHeadline({ status, headline, data }: TestResults, counts: string | undefined): string {
  if (status !== 'failure' || !data.failures.length || !counts) return headline;
  return data.open ? `${counts}; ${plural(data.open, 'earlier failure')} not run` : counts;
}

function suspectsOf({ suspects = [] }: TestResults['data'], { items, room }: BriefAllowance): object[] {
  return suspects.map(({ file, ranges, diff, functions, packages }) => {
    const fits = diff !== undefined && diff.length <= room;
    return {
      file,
      ranges: ranges || undefined,
      diff: fits ? diff : undefined,
      functions: fits ? undefined : functions?.slice(0, items),
      packages: packages?.slice(0, items),
    };
  });
}

function stepsOf({ actionSuggestions, data }: TestResults): object[] {
  return actionSuggestions.flatMap(({ action, steps }) => {
    const kept = action === 'fix_test_failures' ? stepsBeyondEntries(steps, data) : [];
    return kept.length ? [{ action, steps: kept }] : [];
  });
}

function assemble(full: TestResults, cut: TestResults['data'], allowance: BriefAllowance, rest?: string): object {
  const { data } = full;
  const { room, items } = allowance;
  const whole = data.failures.slice(0, allowance.entries);
  const names = groupBy(whole, ({ file, testName }) => `${file}\0${testName}`);
  const condense = (failure: Failure, at: number): object => {
    const { file, testName } = whole[at] as Failure;
    return condenseFailure(failure, (names.get(`${file}\0${testName}`)?.length ?? 0) > 1);
  };
  const failures = cut.failures.map(condense);
  const withoutEntry = data.failures.length - whole.length + (data.more?.length ?? 0);

  const explains = ({ file, test }: Log): boolean =>
    whole.some((failure) => failure.file === file && (!test || test === fullName(failure)));
  const logs = (data.logs ?? []).filter((log) => !whole.length || explains(log));
  const files = new Set(whole.map(({ file }) => file));
  const shortened = JSON.stringify(failures) !== JSON.stringify(whole.map(condense));
  const cuts = [
    withoutEntry > 0 && plural(withoutEntry, 'more distinct error'),
    shortened && 'long texts shortened',
    logs.length > items && plural(logs.length - items, 'more log'),
    full.errors.length > items && plural(full.errors.length - items, 'more error'),
  ];
  const warnings = [...full.warnings.filter(isActionable).slice(0, items), ...truncationWarning(cuts, rest)];
  return briefEnvelope(
    { ...full, warnings, errors: full.errors.slice(0, items) },
    {
      failures,
      more: cut.more,
      omitted: cut.omitted,
      flaky: data.flaky.slice(0, Math.min(items, SHOWN_OF_MANY)).map(({ testName, file, line, message }) => ({
        testName: clip(testName, room),
        file,
        line: line ?? undefined,
        message: message && clip(message, room),
      })),
      suspects: suspectsOf(cut, allowance),
      suspectsOmitted: cut.suspectsOmitted,
      open: data.open,
      // A green headline has the number.
      reused: (full.status !== 'success' && data.reused) || undefined,
      coverage: cut.coverage && {
        overall: cut.coverage.overall,
        gaps: cut.coverage.gaps?.map(({ file, ranges }) => ({ file, ranges })),
      },
      logs: logs.slice(0, items).map(({ file, test, text }) => ({
        file: files.size === 1 ? undefined : file || undefined,
        test: whole.length === 1 ? undefined : test && clip(test, Math.min(room, 100)),
        text: shortenLog(text, whole.length ? room : room * 2, LINES_BESIDE_ERRORS),
      })),
    },
    stepsOf(full).slice(0, items),
    room * 2,
  );
}

/** Lists the allowances to try, from the largest to the smallest. */
function* allowancesFor({ data }: TestResults, budget: number): Generator<BriefAllowance> {
  const all = Number.POSITIVE_INFINITY;
  if (!budget) yield { entries: all, index: all, room: all, items: all };
  const many = data.failures.length > ALL_SHOWN_UP_TO;
  const entries = many ? SHOWN_OF_MANY : data.failures.length;
  const index = many ? 0 : ALL_SHOWN_UP_TO;
  // With only one or two failures, each text may be longer. A page's outline needs that.
  const most = Math.max(600, Math.floor(budget / (entries > 2 ? 10 : 5)));
  for (const room of [most, 600, 300, 150]) yield { entries, index, room, items: ALL_SHOWN_UP_TO };
  for (let fewer = entries; fewer > 0; fewer--) yield { entries: fewer, index, room: 150, items: 3 };
  for (const room of [60, 20]) yield { entries: Math.min(1, entries), index: 0, room, items: 1 };
  yield { entries: 0, index: 0, room: 20, items: 1 };
}

/**
 * Returns the brief form of a run's last line, within `budget` characters. A budget of 0 keeps every failure whole.
 * `counts` is the result's `headlineCounts`.
 */
export function briefResult(
  document: TestResults,
  budget: number,
  rest?: string,
  counts = failureCounts(document.data.summary, document.data.failures[0]),
): object {
  const full = { ...document, headline: shortHeadline(document, counts) };
  const cutData = dataCutter(full.data);
  const build = (allowance: BriefAllowance): object => {
    const { room, items } = allowance;
    const cut = cutData({ ...allowance, firstRoom: room, name: Math.min(room, 100), suspects: items, gaps: items });
    return assemble(full, cut, allowance, rest);
  };
  const fitter = new Fitter(budget || LIMITS.recordLine, { entries: 0, index: 0, room: 20, items: 0 }, build);
  fitter.take(...allowancesFor(full, budget));
  return fitter.output();
}
