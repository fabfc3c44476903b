import type {
  Assessment,
  CoverageBaseline,
  CoverageSummary,
  FileCoverage,
  Gap,
  Metric,
  Threshold,
} from '../../model/coverage.ts';
import { GAP_TYPES, METRICS } from '../../model/coverage.ts';
import type { Warning } from '../../model/notices.ts';
import { warning } from '../../model/notices.ts';
import { sum } from '../../util/collections.ts';
import { percent, round2, toRanges } from '../../util/numbers.ts';
import { compareText, plural } from '../../util/text.ts';

export const DEFAULT_THRESHOLD: Threshold = { lines: 80 };
/** Coverage counts as stable while it moves by no more than this many percentage points. */
const STABLE_WITHIN = 0.1;
const GAPS_IN_RESULT = 3;
const RANGES_IN_RESULT = 10;

type Measured = Assessment['files'][number] & { statements: Metric };

/** A file with nothing to cover counts as fully covered, as it does in the runners' own tables. */
function metric(total: number, covered: number): Metric {
  return { total, covered, uncovered: total - covered, percentage: total ? percent(covered, total) : 100 };
}

function metricOf(hits: number[]): Metric {
  return metric(hits.length, hits.filter((count) => count > 0).length);
}

function measure({ file, statements, functions, branches, labels }: FileCoverage): Measured {
  // A line is covered when any statement that starts on it ran. Istanbul counts lines the same way.
  const lines = new Map<number, number>();
  for (const [line, , , , hits] of statements) if (line > 0) lines.set(line, Math.max(hits, lines.get(line) ?? 0));
  return {
    path: file,
    lines: metricOf([...lines.values()]),
    branches: metricOf(branches.flat().map((span) => span[4])),
    functions: metricOf(functions.map((span) => span[4])),
    statements: metricOf(statements.map((span) => span[4])),
    uncoveredLines: [...lines].flatMap(([line, hits]) => (hits > 0 ? [] : [line])).sort((a, b) => a - b),
    uncoveredBranches: Object.values(labels).sort((a, b) => a.line - b.line),
  };
}

function misses(measured: Record<(typeof METRICS)[number], Metric>, threshold: Threshold): string[] {
  return METRICS.flatMap((name) => {
    const [{ covered, total, percentage }, required] = [measured[name], threshold[name]];
    return required !== undefined && 100 * covered < required * total
      ? [`${name} ${percentage}% is under ${required}%`]
      : [];
  });
}

function findGap(source: FileCoverage, file: Measured, threshold: Threshold): Gap | undefined {
  const { uncoveredLines, uncoveredBranches } = file;
  /** `uncovered` is all that is uncovered in the file, unless the gap is only a part of that. */
  const gap = (
    type: Gap['type'],
    impact: Gap['impact'],
    reason: string,
    uncovered = { uncoveredLines, uncoveredBranches },
  ): Gap => ({
    file: file.path,
    type,
    priority: type === 'critical_path' ? 'critical' : impact,
    coverage: {
      lines: file.lines.percentage,
      branches: file.branches.percentage,
      functions: file.functions.percentage,
    },
    ...uncovered,
    impact,
    reason,
  });
  if (source.critical && (uncoveredLines.length || uncoveredBranches.length)) {
    const reason = `A critical path with ${plural(uncoveredLines.length, 'line')} and ${plural(uncoveredBranches.length, 'arm')} that no test runs`;
    return gap('critical_path', 'high', reason);
  }
  const changed = new Set(source.changed);
  const untested = uncoveredLines.filter((line) => changed.has(line));
  if (untested.length) {
    const branches = uncoveredBranches.filter(({ line }) => changed.has(line));
    const reason = `${plural(untested.length, 'uncommitted line')} that no test runs`;
    return gap('changed_code', 'high', reason, { uncoveredLines: untested, uncoveredBranches: branches });
  }
  const missed = misses(file, threshold);
  if (!missed.length) return undefined;
  const level = file.lines.percentage < 50 ? 'medium' : 'low';
  return gap('below_threshold', level, `Coverage of ${missed.join(', ')}`);
}

export function assessCoverage(
  sources: FileCoverage[],
  { threshold = DEFAULT_THRESHOLD, previous }: CoverageBaseline,
): Assessment {
  const files = sources.map(measure);
  const total = (name: (typeof METRICS)[number]): Metric =>
    metric(
      sum(files, (file) => file[name].total),
      sum(files, (file) => file[name].covered),
    );
  const lines = total('lines');
  const gaps = files.flatMap((file, index) => findGap(sources[index] as FileCoverage, file, threshold) ?? []);
  const change = round2(lines.percentage - (previous ?? 0));
  const direction = Math.abs(change) < STABLE_WITHIN ? 'stable' : change > 0 ? 'improving' : 'degrading';
  return {
    summary: {
      overall: lines.percentage,
      lines,
      branches: total('branches'),
      functions: total('functions'),
      statements: total('statements'),
    },
    trend:
      previous === undefined
        ? undefined
        : { direction, change, previousCoverage: previous, currentCoverage: lines.percentage },
    gaps: gaps.sort(
      (a, b) =>
        GAP_TYPES.indexOf(a.type) - GAP_TYPES.indexOf(b.type) ||
        b.uncoveredLines.length - a.uncoveredLines.length ||
        compareText(a.file, b.file),
    ),
    files: files
      .map(({ statements: _, ...file }) => file)
      .sort((a, b) => b.lines.uncovered - a.lines.uncovered || compareText(a.path, b.path)),
  };
}

/** Returns the first ranges of a gap's uncovered lines. When every line ran, it returns the lines of the uncovered branches. */
export function uncoveredRanges({ uncoveredLines, uncoveredBranches }: Gap): string {
  const lines = uncoveredLines.length ? uncoveredLines : uncoveredBranches.map(({ line }) => line);
  return toRanges(lines).split(',', RANGES_IN_RESULT).join(',');
}

/** Builds `data.coverage` of a run. */
export function summariseCoverage({ summary, gaps }: Assessment): CoverageSummary {
  return {
    ...summary,
    gaps: gaps
      .slice(0, GAPS_IN_RESULT)
      .map((gap) => ({ file: gap.file, type: gap.type, ranges: uncoveredRanges(gap) })),
  };
}

export function belowThreshold(summary: CoverageSummary, threshold: Threshold): Warning[] {
  const missed = misses(summary, threshold);
  return missed.length ? [warning('COVERAGE_BELOW_THRESHOLD', `Coverage of ${missed.join(', ')}`)] : [];
}
