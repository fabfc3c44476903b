import type { Assessment, Gap, Threshold } from '../../model/coverage.ts';
import type { Suggestion } from '../../model/suggestion.ts';
import { round2 } from '../../util/numbers.ts';
import { plural } from '../../util/text.ts';
import { DEFAULT_THRESHOLD, uncoveredRanges } from '../coverage/assess.ts';

const GAPS_NAMED = 3;

function step(gap: Gap): string {
  const branch = gap.uncoveredBranches.find(({ condition }) => condition);
  const ranges = uncoveredRanges(gap);
  return `Test ${gap.file}${ranges && `:${ranges}`}${branch ? `, with the ${branch.branch} of \`${branch.condition}\` (line ${branch.line})` : ''}`;
}

function increaseCoverage({ gaps, summary }: Assessment, { lines: target }: Threshold): Suggestion[] {
  const [first] = gaps;
  if (!first) return [];
  const named = gaps.slice(0, GAPS_NAMED);
  const current = summary.overall;
  const impact =
    target !== undefined && current < target
      ? {
          currentValue: current,
          targetValue: target,
          estimatedImprovement: round2(target - current),
          businessValue: `${plural(Math.ceil((target * summary.lines.total) / 100) - summary.lines.covered, 'more line')} to reach ${target}%`,
          currentCoverage: current,
          targetCoverage: target,
        }
      : undefined;
  const reason = gaps.length > 1 ? `${gaps.length} files have gaps in coverage` : first.reason;
  return [
    {
      action: 'increase_coverage',
      priority: first.priority,
      reason,
      targetFiles: named.map(({ file }) => file),
      steps: named.map(step),
      impact,
    },
  ];
}

function reviewTrend({ trend, gaps, files }: Assessment): Suggestion[] {
  if (trend?.direction !== 'degrading') return [];
  const changed = gaps.filter(({ type }) => type === 'changed_code').slice(0, GAPS_NAMED);
  const leastCovered = files
    .slice(0, 1)
    .map(({ path, lines }) => `Start with ${path}, which has the most lines that no test runs (${lines.uncovered})`);
  return [
    {
      action: 'review_coverage_trend',
      priority: 'medium',
      reason: `Line coverage fell from ${trend.previousCoverage}% to ${trend.currentCoverage}% since the last run of this selection`,
      steps: changed.length
        ? changed.map((gap) => `New and untested: ${gap.file}:${uncoveredRanges(gap)}`)
        : leastCovered,
    },
  ];
}

export function coverageAdvice(assessment: Assessment, threshold: Threshold = DEFAULT_THRESHOLD): Suggestion[] {
  return [...increaseCoverage(assessment, threshold), ...reviewTrend(assessment)];
}
