import { fullName, mention } from '../../analysis/errors/describe.ts';
import { shortenLog } from '../../analysis/logs.ts';
import type { Failure, Log } from '../../model/failure.ts';
import { warning } from '../../model/notices.ts';
import { groupBy, sum, unlessEmpty } from '../../util/collections.ts';
import { LIMITS } from '../../util/limits.ts';
import { clip, plural } from '../../util/text.ts';
import type { TestResults } from '../../wire/results.ts';
import { shortenFailure } from '../budget/shorten.ts';
import { condenseFailure } from './entry.ts';
import { briefEnvelope, callsForAction } from './envelope.ts';

/** Up to this many distinct errors are all shown. */
const ALL_SHOWN_UP_TO = 10;
/** With more, the others are usually effects of the same edit, so a few that differ say as much as all of them. */
const SHOWN_OF_MANY = 3;
/** In a long log that has an error, the error is what helps with the fix. */
const LINES_BESIDE_ERRORS = 2;
/** The only steps of a suggestion that say something which the entries do not. */
const NEW_STEP = /testwire why|update the snapshot/;

/** How much of a result is shown. */
interface Plan {
  entries: number;
  /** This many failures without an entry are still named. */
  named: number;
  /** The characters that each text may take. */
  room: number;
  /** How many there may be of each other thing, such as logs, suspects or errors. */
  items: number;
}

/** The entries have the leading error already, so a red headline only gives the counts. */
function shortHeadline({ status, headline, data }: TestResults): string {
  const counts = /^\d+ [^:]{1,80}(?=: )/.exec(headline)?.[0];
  if (status !== 'failure' || !data.failures.length || !counts) return headline;
  return data.open && !/not run/.test(counts) ? `${counts}; ${plural(data.open, 'earlier failure')} not run` : counts;
}

function suspectsOf({ suspects = [] }: TestResults['data'], { items, room }: Plan): object[] {
  return suspects.slice(0, items).map(({ file, ranges, diff, functions }) => {
    const fits = diff !== undefined && diff.length <= room;
    return {
      file,
      ranges: ranges || undefined,
      diff: fits ? diff : undefined,
      functions: fits ? undefined : functions?.slice(0, items),
    };
  });
}

function stepsOf({ actionSuggestions, data }: TestResults): object[] {
  return actionSuggestions.flatMap(({ action, steps }) => {
    const kept = steps.filter((step) => NEW_STEP.test(step));
    const pointer = action === 'fix_test_failures' && data.suspectsOmitted && !kept.join().includes('testwire why');
    return kept.length || pointer
      ? [{ action, steps: pointer ? [...kept, 'Run testwire why to find the edit'] : kept }]
      : [];
  });
}

function assemble(full: TestResults, plan: Plan, rest: string | undefined): object {
  const { data } = full;
  const { room, items } = plan;
  const whole = data.failures.slice(0, plan.entries);
  const entries = Number.isFinite(room) ? whole.map((failure) => shortenFailure(failure, room)) : whole;
  const names = groupBy(whole, ({ file, testName }) => `${file}\0${testName}`);
  const condense = (failure: Failure, at: number): object => {
    const { file, testName } = whole[at] as Failure;
    return condenseFailure(failure, (names.get(`${file}\0${testName}`)?.length ?? 0) > 1);
  };
  const failures = entries.map(condense);
  const index = [...data.failures.slice(plan.entries).map(mention), ...(data.more ?? [])];
  const more = index.slice(0, plan.named).map((item) => ({ ...item, test: clip(item.test, Math.min(room, 100)) }));
  const omitted = sum(index.slice(plan.named), ({ count }) => count ?? 1) + (data.omitted ?? 0);

  const explains = ({ file, test }: Log): boolean =>
    whole.some((failure) => failure.file === file && (!test || test === fullName(failure)));
  const logs = (data.logs ?? []).filter((log) => !whole.length || explains(log));
  const files = new Set(whole.map(({ file }) => file));
  const shortened = JSON.stringify(failures) !== JSON.stringify(whole.map(condense));
  const cuts = [
    ...(index.length ? [`${plural(index.length, 'more distinct error')}`] : []),
    ...(shortened ? ['long texts shortened'] : []),
    ...(logs.length > items ? [plural(logs.length - items, 'more log')] : []),
    ...(full.errors.length > items ? [plural(full.errors.length - items, 'more error')] : []),
  ];
  const suspects = suspectsOf(data, plan);
  const warnings = [
    ...full.warnings.filter(callsForAction).slice(0, items),
    ...(cuts.length ? [warning('OUTPUT_TRUNCATED', cuts.join('; '), rest)] : []),
  ];
  return briefEnvelope(
    { ...full, headline: shortHeadline(full), warnings, errors: full.errors.slice(0, items) },
    {
      failures,
      more,
      omitted: omitted || undefined,
      flaky: data.flaky.slice(0, Math.min(items, SHOWN_OF_MANY)).map(({ testName, file, line, message }) => ({
        testName: clip(testName, room),
        file,
        line: line ?? undefined,
        message: message && clip(message, room),
      })),
      suspects,
      suspectsOmitted: (data.suspectsOmitted ?? 0) + (data.suspects?.length ?? 0) - suspects.length || undefined,
      open: data.open,
      coverage: data.coverage && {
        overall: data.coverage.overall,
        gaps: unlessEmpty(data.coverage.gaps?.slice(0, items).map(({ file, ranges }) => ({ file, ranges }))),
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

/** Lists the plans to try, from the fullest to one that holds little besides the verdict. */
function* plansFor({ data }: TestResults, budget: number): Generator<Plan> {
  const all = Number.POSITIVE_INFINITY;
  if (!budget) yield { entries: all, named: all, room: all, items: all };
  const many = data.failures.length > ALL_SHOWN_UP_TO;
  const entries = many ? SHOWN_OF_MANY : data.failures.length;
  const named = many ? 0 : ALL_SHOWN_UP_TO;
  // One or two failures can have more room each, as a page's outline needs.
  const most = Math.max(600, Math.floor(budget / (entries > 2 ? 10 : 5)));
  for (const room of [most, 600, 300, 150]) yield { entries, named, room, items: ALL_SHOWN_UP_TO };
  for (let fewer = entries; fewer > 0; fewer--) yield { entries: fewer, named, room: 150, items: 3 };
  for (const room of [60, 20]) yield { entries: Math.min(1, entries), named: 0, room, items: 1 };
  yield { entries: 0, named: 0, room: 20, items: 1 };
  yield { entries: 0, named: 0, room: 20, items: 0 };
}

/** Returns the brief form of a run's last line, within `budget` characters. A budget of 0 keeps every failure whole. */
export function briefResult(full: TestResults, budget: number, rest?: string): object {
  let line = {};
  for (const plan of plansFor(full, budget)) {
    line = assemble(full, plan, rest);
    if (JSON.stringify(line).length <= (budget || LIMITS.recordLine)) break;
  }
  return line;
}
