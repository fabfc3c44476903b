import { assessCoverage, coverageAdvice } from '@testwire/core/analysis';
import { type Suggestion, warning } from '@testwire/core/model';
import { plural } from '@testwire/core/util';
import type { DocumentContent, QualityMetrics } from '@testwire/core/wire';
import { findManager } from '@testwire/driver/project';
import { fixCodeSmells, optimizePerformance, reduceComplexity } from './code-advice.ts';
import { fixVulnerabilities, updateDependencies } from './dependency-advice.ts';
import { checkGates, type Gate, MAX_COMPLEXITY, parseGate } from './gates.ts';
import { type Measures, measure, type QualityInputs } from './measure.ts';
import { DIMENSIONS, scoreOf } from './scores.ts';
import { estimateDebt, summariseSmells } from './smells.ts';

export interface NotMeasured {
  message: string;
  reasons: string[];
}

type QualityContent = Omit<DocumentContent<QualityMetrics>, 'duration'>;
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

/** Reads the last run and the reports, scores them, and checks the gates. */
export async function assessQuality(
  inputs: QualityInputs,
): Promise<{ content: QualityContent; notMeasured: NotMeasured[] }> {
  const asked = (inputs.values.gate ?? []).map(parseGate);
  const measures = await measure(inputs);
  const scores = scoreOf(measures);
  const smells = {
    codeSmells: summariseSmells(measures.lint, measures.duplication?.blocks),
    technicalDebt: estimateDebt(measures.lint, measures.duplication?.blocks),
  };
  const qualityGates = checkGates(asked, { ...measures, ...scores, ...smells });
  const data = { ...scores, qualityGates, ...smells };
  const gate = (name: string): Gate | undefined => qualityGates.gates.find((entry) => entry.name === name);
  const failures = qualityGates.gates.flatMap(({ message }) => message ?? []);
  const isIncomplete = measures.warnings.length > 0 || (!scores.grade && !measures.outdated);
  const notMeasured = [...absentDimensions(data), ...unlistedAdvisories(measures)];
  const manager = await findManager(inputs.cwd);
  const content: QualityContent = {
    outputType: 'quality_metrics',
    status: failures.length ? 'failure' : isIncomplete ? 'warning' : 'success',
    headline: headlineOf(data),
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
  };
  return { content, notMeasured };
}
