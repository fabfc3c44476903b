import { coverageAdvice } from '../../../core/src/advice/coverage.ts';
import { assessCoverage } from '../../../core/src/coverage/assess.ts';
import { createDocument } from '../../../core/src/format/document.ts';
import type { Suggestion, Warning } from '../../../core/src/format/envelope.ts';
import { warning } from '../../../core/src/format/notices.ts';
import { type QualityMetrics, QualityMetricsSchema } from '../../../core/src/format/reports.ts';
import { plural } from '../../../core/src/text.ts';
import type { Command } from '../command.ts';
import { print, stampFor } from '../output.ts';
import { fixCodeSmells, optimizePerformance, reduceComplexity } from '../quality/code-advice.ts';
import { fixVulnerabilities, updateDependencies } from '../quality/dependency-advice.ts';
import { checkGates, type Gate, MAX_COMPLEXITY, parseGate } from '../quality/gates.ts';
import { findManager } from '../quality/manager.ts';
import { type Measures, measure } from '../quality/measure.ts';
import { DIMENSIONS, scoreOf } from '../quality/scores.ts';
import { estimateDebt, summariseSmells } from '../quality/smells.ts';
import { qualityView } from '../view/quality.ts';

type Data = QualityMetrics['data'];

function headlineOf({ overallScore, grade, dimensions, qualityGates: { gates, failed, total } }: Data): string {
  const score =
    grade === undefined
      ? 'No score: no dimension was measured'
      : `Grade ${grade} (${overallScore}) from ${Object.keys(dimensions).length} of ${Object.keys(DIMENSIONS).length} dimensions`;
  if (failed) return `${failed} of ${plural(total, 'gate')} failed: ${gates[0]?.message}. ${score}`;
  return `${score}; ${total ? `${plural(total, 'gate')} passed` : 'no gate applies'}`;
}

function notMeasured({ dimensions }: Data): Warning[] {
  const absent = Object.entries(DIMENSIONS).filter(([name]) => !(name in dimensions));
  if (!absent.length) return [];
  const details = absent.map(([name, { needs }]) => `${name} needs ${needs}`).join('; ');
  return [warning('NOT_MEASURED', `Not measured: ${absent.map(([name]) => name).join(', ')}`, details)];
}

/** Where to add tests, when the gate on line coverage fails. */
function increaseCoverage({ run }: Measures, gate?: Gate): Suggestion[] {
  if (!run || gate?.status !== 'failed') return [];
  const threshold = { lines: gate.threshold };
  return coverageAdvice(assessCoverage(run.coverage, { threshold }), threshold);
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
        ...notMeasured(data),
      ],
    });
    print(context, document, qualityView);
    return Number(!document.ok);
  },
};
