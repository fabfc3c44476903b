import type { Colours } from '@testwire/core/formats';
import { headlineView } from '@testwire/core/formats';
import { listSome, oneLine } from '@testwire/core/util';
import type { QualityMetrics } from '@testwire/core/wire';
import { type NotMeasured, SIGNS } from '@testwire/insights/quality';
import { type Row, section, suggestionView } from './layout.ts';

const TYPES_SHOWN = 5;

function smellRows({ codeSmells, technicalDebt }: QualityMetrics['data']): Row[] {
  if (!codeSmells || !technicalDebt) return [];
  const types = Object.entries(codeSmells.byType).map(([type, count]) => `${count} ${oneLine(type, 60)}`);
  return [
    ['found', types.length ? `${codeSmells.total}: ${listSome(types, TYPES_SHOWN)}` : 'none'],
    ['debt', `${technicalDebt.total} hours, estimated`],
  ];
}

export function qualityView(document: QualityMetrics, notMeasured: NotMeasured[], c: Colours): string {
  const { data, warnings, actionSuggestions } = document;
  const paints = { excellent: c.green, good: c.green, fair: c.yellow, needs_improvement: c.red };
  const scores = Object.entries(data.dimensions).flatMap(([name, found]): Row[] => {
    if (!found) return [];
    const status = paints[found.status](found.status.replace('_', ' '));
    return [[name, `${found.score.toFixed(2).padStart(6)}  ${status} ${c.dim(`(weight ${found.weight})`)}`]];
  });
  const gates = data.qualityGates.gates.map(
    ({ name, status, actualValue, operator, threshold }): Row => [
      name,
      `${status === 'passed' ? c.green('✓') : c.red('✗')} ${actualValue} ${c.dim(`(needs ${SIGNS[operator]} ${threshold})`)}`,
    ],
  );
  const notes = warnings
    .filter(({ code }) => code !== 'QUALITY_GATE_FAILURE' && code !== 'NOT_MEASURED')
    .map(
      ({ code, message, details }) =>
        `\n${c.yellow(code)} ${oneLine(details ? `${message}: ${details}` : message, 500)}`,
    );
  return [
    headlineView(document, c),
    ...section('Scores', scores, c),
    ...section('Gates', gates, c),
    ...section('Code smells', smellRows(data), c),
    ...actionSuggestions.flatMap((suggestion) => suggestionView(suggestion, c)),
    ...notes,
    ...notMeasured.flatMap(({ reasons }) => ['', c.dim('Not measured'), ...reasons.map((line) => c.dim(`  ${line}`))]),
  ].join('\n');
}
