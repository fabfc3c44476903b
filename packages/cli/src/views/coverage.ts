import type { Colours } from '@testwire/core/formats';
import { headlineView } from '@testwire/core/formats';
import type { Gap } from '@testwire/core/model';
import { METRICS } from '@testwire/core/model';
import { listSome, oneLine, plural, toRanges, visibleLine } from '@testwire/core/util';
import type { CoverageReport } from '@testwire/core/wire';
import { joinBlocks, noticeLines } from './layout.ts';

const BAR = 20;
const MOST_GAPS = 20;
const MOST_RANGES = 15;
const MOST_BRANCHES = 5;

function metricLines({ data: { summary }, metadata: { threshold } }: CoverageReport, c: Colours): string[] {
  return METRICS.map((name) => {
    const [{ percentage, covered, total }, required] = [summary[name], threshold[name]];
    const filled = Math.floor((BAR * percentage) / 100);
    const missed = required !== undefined && 100 * covered < required * total;
    const bar = (missed ? c.red : c.green)('█'.repeat(filled)) + c.dim('░'.repeat(BAR - filled));
    const goal = required === undefined ? '' : `, ${missed ? 'under' : 'meets'} ${required}%`;
    return `  ${name.padEnd(10)} ${bar} ${percentage.toFixed(2).padStart(6)}%  ${covered} of ${total}${goal}`;
  });
}

function gapLines({ file, priority, reason, uncoveredLines, uncoveredBranches }: Gap, c: Colours): string[] {
  const paint = priority === 'critical' || priority === 'high' ? c.red : c.yellow;
  const hidden = uncoveredBranches.length - MOST_BRANCHES;
  const ranges = listSome(toRanges(uncoveredLines).split(','), MOST_RANGES);
  return [
    `${c.cyan(visibleLine(file))} ${paint(`(${priority})`)} ${visibleLine(reason)}`,
    ...(uncoveredLines.length ? [`  ${c.dim('Lines not run:')} ${ranges}`] : []),
    ...uncoveredBranches.slice(0, MOST_BRANCHES).map(({ line, branch, condition }) => {
      const arm = visibleLine(condition ? `${branch} of ${oneLine(condition, 100)}` : branch);
      return `  ${c.dim('Branch not taken:')} line ${line}, ${arm}`;
    }),
    ...(hidden > 0 ? [c.dim(`  and ${hidden} more`)] : []),
  ];
}

export function coverageView(report: CoverageReport, c: Colours): string {
  const { gaps } = report.data;
  const hidden = gaps.length - MOST_GAPS;
  return joinBlocks([
    [headlineView(report, c)],
    metricLines(report, c),
    ...gaps.slice(0, MOST_GAPS).map((gap) => gapLines(gap, c)),
    hidden > 0 ? [c.dim(`and ${plural(hidden, 'other file')}: testwire coverage --json --budget 0`)] : [],
    noticeLines(report, c),
  ]);
}
