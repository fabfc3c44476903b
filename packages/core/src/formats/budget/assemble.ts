import { countFailures } from '../../analysis/errors/group.ts';
import { shortenLog } from '../../analysis/logs.ts';
import type { Warning } from '../../model/notices.ts';
import { warning } from '../../model/notices.ts';
import { unlessEmpty } from '../../util/collections.ts';
import { clip, clipMiddle, oneLine, plural } from '../../util/text.ts';
import type { TestResults } from '../../wire/results.ts';
import { type DataAllowance, dataCutter, truncationWarning } from './cut.ts';

/** Each text of an entry usually gets this many characters. */
export const USUAL_ROOM = 600;
export const NAME_IN_INDEX = 100;

/** How much of each part of a result is shown. */
export interface ResultAllowance extends DataAllowance {
  /** The maximum length of each error and warning. */
  notice: number;
  logRoom: number;
  /** With 1, the headline stays whole and the metadata keeps its paths. With 0, they are cut. */
  whole: number;
  errors: number;
  warnings: number;
  changes: number;
  suggestions: number;
  coverage: number;
  flaky: number;
  logs: number;
  suites: number;
}

function countChanged<T extends object>(shown: T[], whole: T[]): number {
  return shown.filter((item, at) => Object.entries(item).some(([key, value]) => value !== whole[at]?.[key as keyof T]))
    .length;
}

/** Returns a function that builds the ordinary document for an allowance. */
export function assembler(full: TestResults, rest: string | undefined): (allowance: ResultAllowance) => TestResults {
  const { data } = full;
  const cutData = dataCutter(data);
  // The logs of the entries that are shown come first.
  const position = new Map(data.failures.map(({ file }, at): [string, number] => [file, at]).reverse());
  const rank = ({ file }: { file: string }): number => position.get(file) ?? data.failures.length;
  const allLogs = (data.logs ?? []).toSorted((a, b) => rank(a) - rank(b));
  const allWarnings = full.warnings.toSorted((a, b) => Number(a.severity === 'info') - Number(b.severity === 'info'));

  return (allowance) => {
    const { failures, more, omitted, suspects, suspectsOmitted, coverage } = cutData(allowance);
    const logs = allLogs.slice(0, allowance.logs).map((log) => ({
      ...log,
      test: log.test && clip(log.test, NAME_IN_INDEX),
      text: shortenLog(log.text, allowance.logRoom),
    }));
    const flaky = data.flaky
      .slice(0, allowance.flaky)
      .map((test) => ({ ...test, testName: clip(test.testName, 200), suiteName: clip(test.suiteName, 200) }));
    const errors = full.errors.slice(0, allowance.errors).map((error) => ({
      ...error,
      message: clipMiddle(error.message, allowance.notice),
      stack: allowance.notice >= USUAL_ROOM ? error.stack?.split('\n', 5).join('\n') : undefined,
    }));
    const warnings: Warning[] = allWarnings.slice(0, allowance.warnings).map((item) => ({
      ...item,
      message: clip(item.message, allowance.notice),
      details: item.details && clip(item.details, allowance.notice),
    }));

    const hiddenLogs = allLogs.length - logs.length;
    const left: [number, string][] = [
      [full.errors.length - errors.length, 'error'],
      [allWarnings.length - warnings.length, 'warning'],
      [full.actionSuggestions.length - allowance.suggestions, 'suggestion'],
      [(data.suspects?.length ?? 0) - allowance.suspects, 'suspect'],
      [data.flaky.length - allowance.flaky, 'flaky test'],
      [(data.coverage?.gaps?.length ?? 0) - allowance.gaps, 'coverage gap'],
      [hiddenLogs, 'log'],
    ];
    const texts =
      failures.filter((entry, at) => entry !== data.failures[at]).length +
      countChanged(logs, allLogs) +
      countChanged(flaky, data.flaky) +
      countChanged(errors, full.errors) +
      countChanged(warnings, allWarnings);
    const dropped = [
      ...left.filter(([count]) => count > 0).map(([count, noun]) => plural(count, noun)),
      ...(data.changes && !allowance.changes ? ['changes'] : []),
      ...(data.coverage && !allowance.coverage ? ['coverage'] : []),
    ];
    const cuts = [
      more !== undefined && `${plural(countFailures(more), 'failure')} only named`,
      omitted !== undefined && `${plural(omitted, 'failure')} omitted`,
      texts > 0 && `${plural(texts, 'item')} shortened`,
      dropped.length > 0 && `left out: ${dropped.join(', ')}`,
    ];
    if (
      hiddenLogs &&
      !full.warnings.some(({ code }) => code === 'LOGS_HIDDEN') &&
      allowance.warnings === allWarnings.length &&
      allowance.suggestions
    ) {
      warnings.push(warning('LOGS_HIDDEN', `${plural(hiddenLogs, 'log')} not shown`));
    }
    warnings.push(...truncationWarning(cuts, allowance.whole ? rest : undefined));

    return {
      ...full,
      headline: allowance.whole ? full.headline : oneLine(full.headline, 100),
      metadata: allowance.whole ? full.metadata : { ...full.metadata, record: undefined, cwd: undefined },
      data: {
        summary: data.summary,
        suites: data.suites.slice(0, allowance.suites),
        failures,
        more,
        omitted,
        flaky,
        changes: allowance.changes ? data.changes : undefined,
        suspects,
        suspectsOmitted,
        open: data.open,
        reused: data.reused,
        coverage: allowance.coverage ? coverage : undefined,
        logs: unlessEmpty(logs),
      },
      actionSuggestions: full.actionSuggestions.slice(0, allowance.suggestions),
      warnings,
      errors,
    };
  };
}
