import { mention } from '../../analysis/errors/describe.ts';
import { shortenLog } from '../../analysis/logs.ts';
import type { Failure } from '../../model/failure.ts';
import type { Warning } from '../../model/notices.ts';
import { warning } from '../../model/notices.ts';
import { sum, unlessEmpty } from '../../util/collections.ts';
import { clip, clipMiddle, oneLine, plural } from '../../util/text.ts';
import type { TestResults } from '../../wire/results.ts';
import { shortenFailure } from './shorten.ts';

/** Each text of an entry usually gets this many characters. */
export const USUAL_ROOM = 600;
export const NAME_IN_INDEX = 100;

/** How much of each part of a result is shown. */
export interface Plan {
  /** The characters that each error and warning may take. */
  notice: number;
  firstRoom: number;
  room: number;
  /** The characters that a name in `data.more` may take. */
  name: number;
  logRoom: number;
  /** With 1, the headline stays whole and the metadata keeps its paths. With 0, they are cut. */
  whole: number;
  errors: number;
  entries: number;
  index: number;
  warnings: number;
  changes: number;
  suspects: number;
  suggestions: number;
  coverage: number;
  gaps: number;
  flaky: number;
  logs: number;
  suites: number;
}

const weight = (entries: { count?: number }[]): number => sum(entries, ({ count }) => count ?? 1);

/** Returns a function that builds the document of a plan. It is called many times, so it remembers shortened entries. */
export function assembler(full: TestResults, rest: string | undefined): (plan: Plan) => TestResults {
  const { data } = full;
  const index = [...data.failures.map(mention), ...(data.more ?? [])];
  const problems = weight(index) + (data.omitted ?? 0);
  const cache = new Map<string, { entry: Failure; cut: boolean }>();
  const shortened = (position: number, room: number): { entry: Failure; cut: boolean } => {
    const key = `${position} ${room}`;
    let result = cache.get(key);
    if (!result) {
      const whole = data.failures[position] as Failure;
      const entry = shortenFailure(whole, room);
      result = { entry, cut: JSON.stringify(entry) !== JSON.stringify(whole) };
      cache.set(key, result);
    }
    return result;
  };
  // The logs of the entries that are shown come first.
  const position = new Map(data.failures.map(({ file }, at): [string, number] => [file, at]).reverse());
  const rank = ({ file }: { file: string }): number => position.get(file) ?? data.failures.length;
  const allLogs = (data.logs ?? []).toSorted((a, b) => rank(a) - rank(b));
  const allWarnings = full.warnings.toSorted((a, b) => Number(a.severity === 'info') - Number(b.severity === 'info'));

  return (plan) => {
    const entries = Array.from({ length: plan.entries }, (_, at) => shortened(at, at ? plan.room : plan.firstRoom));
    const failures = entries.map(({ entry }) => entry);
    const more = index
      .slice(plan.entries, plan.entries + plan.index)
      .map((item) => ({ ...item, test: clip(item.test, plan.name) }));
    const omitted = problems - weight(failures) - weight(more);
    const logs = allLogs.slice(0, plan.logs).map((log) => ({
      ...log,
      test: log.test && clip(log.test, NAME_IN_INDEX),
      text: shortenLog(log.text, plan.logRoom),
    }));
    const flaky = data.flaky
      .slice(0, plan.flaky)
      .map((test) => ({ ...test, testName: clip(test.testName, 200), suiteName: clip(test.suiteName, 200) }));
    const errors = full.errors.slice(0, plan.errors).map((error) => ({
      ...error,
      message: clipMiddle(error.message, plan.notice),
      stack: plan.notice >= USUAL_ROOM ? error.stack?.split('\n', 5).join('\n') : undefined,
    }));
    const warnings: Warning[] = allWarnings.slice(0, plan.warnings).map((item) => ({
      ...item,
      message: clip(item.message, plan.notice),
      details: item.details && clip(item.details, plan.notice),
    }));

    const hiddenLogs = allLogs.length - logs.length;
    const cuts: [number, string][] = [
      [weight(more), 'only named'],
      [omitted, 'omitted'],
    ];
    const left: [number, string][] = [
      [full.errors.length - errors.length, 'error'],
      [allWarnings.length - warnings.length, 'warning'],
      [full.actionSuggestions.length - plan.suggestions, 'suggestion'],
      [(data.suspects?.length ?? 0) - plan.suspects, 'suspect'],
      [data.flaky.length - plan.flaky, 'flaky test'],
      [(data.coverage?.gaps?.length ?? 0) - plan.gaps, 'coverage gap'],
      [hiddenLogs, 'log'],
    ];
    const texts =
      entries.filter(({ cut }) => cut).length +
      logs.filter(({ text, test }, at) => text !== allLogs[at]?.text || test !== allLogs[at]?.test).length +
      flaky.filter(
        ({ testName, suiteName }, at) =>
          testName !== data.flaky[at]?.testName || suiteName !== data.flaky[at]?.suiteName,
      ).length +
      errors.filter(
        ({ message, stack }, at) => message !== full.errors[at]?.message || stack !== full.errors[at]?.stack,
      ).length +
      warnings.filter(
        ({ message, details }, at) => message !== allWarnings[at]?.message || details !== allWarnings[at]?.details,
      ).length;
    const dropped = [
      ...left.filter(([count]) => count > 0).map(([count, noun]) => plural(count, noun)),
      ...(data.changes && !plan.changes ? ['changes'] : []),
      ...(data.coverage && !plan.coverage ? ['coverage'] : []),
    ];
    const said = [
      ...cuts.filter(([count]) => count > 0).map(([count, how]) => `${plural(count, 'failure')} ${how}`),
      ...(texts ? [`${plural(texts, 'item')} shortened`] : []),
      ...(dropped.length ? [`left out: ${dropped.join(', ')}`] : []),
    ];
    if (
      hiddenLogs &&
      !full.warnings.some(({ code }) => code === 'LOGS_HIDDEN') &&
      plan.warnings === allWarnings.length &&
      plan.suggestions
    ) {
      warnings.push(warning('LOGS_HIDDEN', `${plural(hiddenLogs, 'log')} not shown`));
    }
    if (said.length) warnings.push(warning('OUTPUT_TRUNCATED', said.join('; '), plan.whole ? rest : undefined));

    return {
      ...full,
      headline: plan.whole ? full.headline : oneLine(full.headline, 100),
      metadata: plan.whole ? full.metadata : { ...full.metadata, record: undefined, cwd: undefined },
      data: {
        summary: data.summary,
        suites: data.suites.slice(0, plan.suites),
        failures,
        more: unlessEmpty(more),
        omitted: omitted || undefined,
        flaky,
        changes: plan.changes ? data.changes : undefined,
        suspects: unlessEmpty(data.suspects?.slice(0, plan.suspects)),
        suspectsOmitted: (data.suspectsOmitted ?? 0) + (data.suspects?.length ?? 0) - plan.suspects || undefined,
        open: data.open,
        coverage:
          plan.coverage && data.coverage
            ? { ...data.coverage, gaps: unlessEmpty(data.coverage.gaps?.slice(0, plan.gaps)) }
            : undefined,
        logs: unlessEmpty(logs),
      },
      actionSuggestions: full.actionSuggestions.slice(0, plan.suggestions),
      warnings,
      errors,
    };
  };
}
