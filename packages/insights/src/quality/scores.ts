import { percent, round2, sum } from '@testwire/core/util';
import type { QualityMetrics, Severity } from '@testwire/core/wire';
import { LEVELS, type Level } from './audit.ts';
import type { Measures } from './measure.ts';
import { FREE_COMPLEXITY } from './smells.ts';

export type Scores = Pick<QualityMetrics['data'], 'overallScore' | 'grade' | 'dimensions'>;
export type DimensionName = keyof Scores['dimensions'];

const LINT_POINTS: Record<Severity, number> = { critical: 20, high: 5, medium: 2, low: 1 };
const AUDIT_POINTS: Record<Level, number> = { critical: 40, high: 20, moderate: 5, low: 1 };

function scoreAfterPenalty(points: number): number {
  return Math.min(100, Math.max(0, 100 - points));
}

function maintainability({ complexity, duplication }: Measures): number | undefined {
  const parts = [
    ...(complexity === undefined ? [] : [scoreAfterPenalty(4 * (complexity - FREE_COMPLEXITY))]),
    ...(duplication ? [scoreAfterPenalty(4 * duplication.percentage)] : []),
  ];
  return parts.length ? sum(parts, (part) => part) / parts.length : undefined;
}

interface Dimension {
  weight: number;
  /** The input that is needed to measure it. */
  needs: string;
  score(measures: Measures): number | undefined;
}

export const DIMENSIONS: Record<DimensionName, Dimension> = {
  testCoverage: { weight: 0.25, needs: 'a last run with --coverage', score: ({ coverage }) => coverage?.overall },
  codeQuality: {
    weight: 0.25,
    needs: '--lint',
    score: ({ lint }) => lint && percent(100, 100 + sum(lint, ({ severity }) => LINT_POINTS[severity])),
  },
  security: {
    weight: 0.2,
    needs: '--audit',
    score: ({ audit }) => audit && scoreAfterPenalty(sum(LEVELS, (level) => audit.counts[level] * AUDIT_POINTS[level])),
  },
  performance: {
    weight: 0.15,
    needs: 'three recent runs of the same tests',
    score: ({ durations }) => durations && 100 - percent(durations.excess, durations.total),
  },
  maintainability: { weight: 0.15, needs: '--duplicates, or complexity findings in --lint', score: maintainability },
};

function statusOf(score: number): 'excellent' | 'good' | 'fair' | 'needs_improvement' {
  return score >= 90 ? 'excellent' : score >= 80 ? 'good' : score >= 70 ? 'fair' : 'needs_improvement';
}

function gradeOf(score: number): Scores['grade'] {
  return score >= 90 ? 'A' : score >= 75 ? 'B' : score >= 60 ? 'C' : score >= 45 ? 'D' : 'F';
}

export function scoreOf(measures: Measures): Scores {
  const measured = Object.entries(DIMENSIONS).flatMap(([name, dimension]) => {
    const score = dimension.score(measures);
    return score === undefined ? [] : [{ name, score: round2(score), weight: dimension.weight }];
  });
  if (!measured.length) return { dimensions: {} };
  const weights = sum(measured, ({ weight }) => weight);
  const overallScore = round2(sum(measured, ({ score, weight }) => score * weight) / weights);
  const share = ({ weight }: { weight: number }): number => round2(weight / weights);
  // The last weight absorbs the rounding error, so that the weights sum to 1.
  const rest = round2(1 - sum(measured.slice(0, -1), share));
  const dimensions = measured.map((entry) => [
    entry.name,
    { score: entry.score, weight: entry === measured.at(-1) ? rest : share(entry), status: statusOf(entry.score) },
  ]);
  return { overallScore, grade: gradeOf(overallScore), dimensions: Object.fromEntries(dimensions) };
}
