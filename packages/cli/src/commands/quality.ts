import { assessCoverage, coverageAdvice } from '@testwire/core/analysis';
import type { Suggestion } from '@testwire/core/model';
import { warning } from '@testwire/core/model';
import { plural } from '@testwire/core/util';
import type { QualityMetrics } from '@testwire/core/wire';
import { createDocument, QualityMetricsSchema } from '@testwire/core/wire';
import { findManager } from '@testwire/driver/project';
import type { Gate, Measures } from '@testwire/insights/quality';
import {
  checkGates,
  DIMENSIONS,
  estimateDebt,
  fixCodeSmells,
  fixVulnerabilities,
  MAX_COMPLEXITY,
  measure,
  optimizePerformance,
  parseGate,
  reduceComplexity,
  scoreOf,
  summariseSmells,
  updateDependencies,
} from '@testwire/insights/quality';
import type { Command } from '../command.ts';
import { print, redacted, stampFor } from '../output.ts';
import { type NotMeasured, qualityView } from '../views/quality.ts';

type Data = QualityMetrics['data'];

function headlineOf({ overallScore, grade, dimensions, qualityGates: { gates, failed, total } }: Data): string {
  const score =
    grade === undefined
      ? 'No score: no dimension was measured'
      : `Grade ${grade} (${overallScore}) from ${Object.keys(dimensions).length} of ${Object.keys(DIMENSIONS).length} dimensions`;
  if (failed) return `${failed} of ${plural(total, 'gate')} failed: ${gates[0]?.message}. ${score}`;
  return `${score}; ${total ? `${plural(total, 'gate')} passed` : 'no gate applies'}`;
}

function absentDimensions({ dimensions }: Data): NotMeasured[] {
  const absent = Object.entries(DIMENSIONS).filter(([name]) => !(name in dimensions));
  if (!absent.length) return [];
  const message = `Not measured: ${absent.map(([name]) => name).join(', ')}`;
  return [{ message, reasons: absent.map(([name, { needs }]) => `${name} needs ${needs}`) }];
}

function unlistedAdvisories({ audit }: Measures): NotMeasured[] {
  if (!audit?.unlisted) return [];
  const message = `Not counted: ${audit.unlisted} in the audit's summary that it does not list`;
  return [{ message, reasons: ['Advisories that are ignored or below the audit level do not count'] }];
}

/** Says where to add tests when the gate on line coverage fails. */
function increaseCoverage({ run }: Measures, gate?: Gate): Suggestion[] {
  if (!run || gate?.status !== 'failed') return [];
  const threshold = { lines: gate.threshold };
  return coverageAdvice(assessCoverage(run.coverageDetail?.files ?? [], { threshold }), threshold);
}

// Repeats are kept so that they can be refused: the second report would hide the first one's findings.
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
    const asked = (context.values.gate ?? []).map(parseGate);
    const measures = await measure(context);
    const scores = scoreOf(measures);
    const smells = {
      codeSmells: summariseSmells(measures.lint, measures.duplication?.blocks),
      technicalDebt: estimateDebt(measures.lint, measures.duplication?.blocks),
    };
    const qualityGates = checkGates(asked, { ...measures, ...scores, ...smells });
    const data = { ...scores, qualityGates, ...smells };
    const gate = (name: string): Gate | undefined => qualityGates.gates.find((entry) => entry.name === name);
    const failures = qualityGates.gates.flatMap(({ message }) => message ?? []);
    const doubtful = measures.warnings.length > 0 || (!scores.grade && !measures.outdated);
    const notMeasured = [...absentDimensions(data), ...unlistedAdvisories(measures)];
    const manager = await findManager(context.cwd);
    const document = createDocument<QualityMetrics>(stampFor(context, data), {
      outputType: 'quality_metrics',
      status: failures.length ? 'failure' : doubtful ? 'warning' : 'success',
      headline: headlineOf(data),
      duration: performance.now() - began,
      data,
      actionSuggestions: [
        ...fixVulnerabilities(measures, manager),
        ...reduceComplexity(measures, manager, gate(MAX_COMPLEXITY)),
        ...increaseCoverage(measures, gate('minimum_coverage')),
        ...fixCodeSmells(measures, manager),
        ...optimizePerformance(measures, manager),
        ...updateDependencies(measures, manager),
      ],
      warnings: [
        ...(failures.length ? [warning('QUALITY_GATE_FAILURE', failures.join('; '))] : []),
        ...measures.warnings,
        ...notMeasured.map(({ message, reasons }) => warning('NOT_MEASURED', message, reasons.join('; '))),
      ],
    });
    print(context, redacted(context, document), (shown, c) => qualityView(shown, notMeasured, c));
    return Number(!document.ok);
  },
};
