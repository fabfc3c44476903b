import { coverageAdvice } from '../../../core/src/advice/coverage.ts';
import { assessCoverage, belowThreshold, DEFAULT_THRESHOLD } from '../../../core/src/coverage/assess.ts';
import { criticalMatcher } from '../../../core/src/coverage/prepare.ts';
import { type CoverageReport, CoverageReportSchema } from '../../../core/src/format/coverage.ts';
import { createDocument } from '../../../core/src/format/document.ts';
import { UsageError } from '../../../core/src/io/options.ts';
import { plural } from '../../../core/src/text.ts';
import type { Command } from '../command.ts';
import { chosenRun } from '../input.ts';
import { print, stampFor } from '../output.ts';
import { coverageView } from '../view/coverage.ts';

export const coverage: Command = {
  usage: '',
  about: "Report the last run's coverage: gaps, uncovered lines and branches, and the trend",
  flags: { from: { value: '<file | ->', help: 'read this record instead of the last run' } },
  schema: CoverageReportSchema,
  takes: 0,
  async run(context) {
    const began = performance.now();
    const run = await chosenRun(context);
    if (!run.baseline) {
      const why = run.result.data.coverage
        ? 'this stream has only the totals of its coverage. Name the record, or an outputFile.'
        : 'that run collected no coverage. Run: testwire run --coverage';
      throw new UsageError(why);
    }
    const { criticalPaths } = context.options;
    const isCritical = criticalMatcher(criticalPaths);
    const files = criticalPaths.length
      ? run.coverage.map((file) => ({ ...file, critical: isCritical(file.file) }))
      : run.coverage;
    const data = assessCoverage(files, run.baseline);
    const threshold = run.baseline.threshold ?? DEFAULT_THRESHOLD;
    const warnings = belowThreshold(data.summary, threshold);
    const errors = run.result.errors.filter(({ code }) => code === 'COVERAGE_THRESHOLD');
    const { lines, overall } = data.summary;
    const trend = data.trend?.change
      ? `, ${data.trend.change > 0 ? 'up' : 'down'} from ${data.trend.previousCoverage}%`
      : '';
    const report = createDocument<CoverageReport>(stampFor(context, data), {
      outputType: 'coverage_report',
      status: errors.length ? 'failure' : 'success',
      headline: `${overall}% of lines covered (${lines.covered} of ${lines.total})${trend}; ${plural(data.gaps.length, 'file')} with gaps`,
      duration: performance.now() - began,
      metadata: { threshold },
      data,
      actionSuggestions: coverageAdvice(data, threshold),
      warnings: errors.length ? [] : warnings,
      errors,
    });
    print(context, report, coverageView);
    return 0;
  },
};
