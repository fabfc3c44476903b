import { type QualityMetrics, QualityMetricsSchema } from '@testwire/core/wire';
import { assessQuality } from '@testwire/insights/quality';
import type { Command } from '../command.ts';
import { documentOf, print, redacted } from '../output.ts';
import { qualityView } from '../views/quality.ts';

// A repeated flag is parsed so that it can be rejected. Otherwise the second report would silently replace the first.
const report = { value: '<file>', multiple: true };

export const quality: Command = {
  usage: "[--lint f] [--audit f] [--duplicates f] [--outdated f] [--gate 'name>=n']",
  about:
    "Score the last run and other tools' reports, and check quality gates\nWhat was not measured is left out. A failed gate exits 1.",
  flags: {
    lint: { ...report, help: 'from eslint --format json, or any SARIF' },
    audit: { ...report, help: 'from npm audit --json or pnpm audit --json' },
    duplicates: { ...report, help: 'from jscpd --reporters json' },
    outdated: { ...report, help: 'from npm outdated --json or pnpm outdated --format json' },
    gate: { value: "<'name>=n'>", multiple: true, help: 'add or override a gate, such as minimum_coverage>=90' },
  },
  schema: QualityMetricsSchema,
  takes: 0,
  async run(context) {
    const began = performance.now();
    const { content, notMeasured } = await assessQuality(context);
    const document = documentOf<QualityMetrics>(context, began, content);
    print(context, redacted(context, document), (shown, c) => qualityView(shown, notMeasured, c));
    return Number(!document.ok);
  },
};
