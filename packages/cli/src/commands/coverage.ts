import {
  assessCoverage,
  belowThreshold,
  coverageAdvice,
  criticalMatcher,
  DEFAULT_THRESHOLD,
} from '@testwire/core/analysis';
import { chosenRun } from '@testwire/core/streams';
import { plural, UsageError } from '@testwire/core/util';
import type { CoverageReport } from '@testwire/core/wire';
import { CoverageReportSchema } from '@testwire/core/wire';
import type { Command } from '../command.ts';
import { documentOf, print } from '../output.ts';
import { coverageView } from '../views/coverage.ts';

export const coverage: Command = {
  usage: '',
  about: "Report the last run's coverage: gaps, uncovered lines and branches, and the trend",
  flags: { from: { value: '<file | ->', help: 'read this record instead of the last run' } },
  schema: CoverageReportSchema,
  takes: 0,
  async run(context) {
    const began = performance.now();
    const run = await chosenRun(context.cwd, context.options, context.values.from?.[0]);
    const detail = run.coverageDetail;
    if (run.uncounted)
      throw new UsageError('this line is brief, and its record is not here. Name the record, or an outputFile.');
    if (!detail) {
      const why = run.coverage
        ? 'this stream has only the totals of its coverage. Name the record, or an outputFile.'
        : 'that run collected no coverage. Run: testwire run --coverage';
      throw new UsageError(why);
    }
    const { criticalPaths } = context.options;
    const isCritical = criticalMatcher(criticalPaths);
    const files = criticalPaths.length
      ? detail.files.map((file) => ({ ...file, critical: isCritical(file.file) }))
      : detail.files;
    const data = assessCoverage(files, detail.baseline);
    const threshold = detail.baseline.threshold ?? DEFAULT_THRESHOLD;
    const warnings = belowThreshold(data.summary, threshold);
    const errors = run.errors.filter(({ code }) => code === 'COVERAGE_THRESHOLD');
    const { lines, overall } = data.summary;
    const trend = data.trend?.change
      ? `, ${data.trend.change > 0 ? 'up' : 'down'} from ${data.trend.previousCoverage}%`
      : '';
    const report = documentOf<CoverageReport>(context, began, {
      outputType: 'coverage_report',
      status: errors.length ? 'failure' : 'success',
      headline: `${overall}% of lines covered (${lines.covered} of ${lines.total})${trend}; ${plural(data.gaps.length, 'file')} with gaps`,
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
