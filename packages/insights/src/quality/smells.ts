import { compareText, groupBy, round2, sum } from '@testwire/core/util';
import type { QualityMetrics, Severity } from '@testwire/core/wire';
import { SEVERITIES } from '@testwire/core/wire';

export const DUPLICATE = 'duplicate_code';
/** Complexity up to this does not lower the score or add to a finding's debt. */
export const FREE_COMPLEXITY = 10;

/** A linter's finding, or a block that jscpd found twice. */
export interface Smell {
  type: string;
  file: string;
  line: number;
  severity: Severity;
  message: string;
  /** The tool's name, in lower case. */
  tool: string;
  fixable?: boolean;
  complexity?: number;
  /** For a duplicate: its length, and the file of the other copy. */
  copy?: { lines: number; file: string };
}

const MINUTES_BY_TYPE = new Map([
  ['large_class', 60],
  ['long_method', 20],
  ['long_parameter_list', 15],
]);
const MINUTES_BY_SEVERITY: Record<Severity, number> = { critical: 15, high: 10, medium: 5, low: 2 };

function minutesFor({ type, severity, fixable, complexity, copy }: Smell): number {
  if (complexity !== undefined) return 10 + 2 * Math.max(0, complexity - FREE_COMPLEXITY);
  if (copy) return 10 + copy.lines / 2;
  return fixable ? 1 : (MINUTES_BY_TYPE.get(type) ?? MINUTES_BY_SEVERITY[severity]);
}

/** Sorts by severity, and then by cost, highest first. */
export function byUrgency(a: Smell, b: Smell): number {
  return (
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    minutesFor(b) - minutesFor(a) ||
    compareText(a.file, b.file) ||
    a.line - b.line
  );
}

export function isComplex({ complexity }: Smell): boolean {
  return complexity !== undefined;
}

export function summariseSmells(lint?: Smell[], duplicates?: Smell[]): QualityMetrics['data']['codeSmells'] {
  if (!lint && !duplicates) return undefined;
  const smells = [...(lint ?? []), ...(duplicates ?? [])].sort(byUrgency);
  const counts = [...groupBy(smells, ({ type }) => type)].map(([type, own]) => [type, own.length] as const);
  return {
    total: smells.length,
    byType: Object.fromEntries(counts.sort((a, b) => b[1] - a[1])),
    criticalSmells: smells
      .filter(({ severity }) => severity === 'critical' || severity === 'high')
      .map(({ type, file, line, severity, message }) => ({ type, file, line, severity, message })),
  };
}

export function estimateDebt(lint?: Smell[], duplicates?: Smell[]): QualityMetrics['data']['technicalDebt'] {
  if (!lint && !duplicates) return undefined;
  const hours = (smells?: Smell[]): number | undefined => smells && round2(sum(smells, minutesFor) / 60);
  const byCategory = {
    code_smells: hours(lint?.filter((smell) => !isComplex(smell))),
    complexity: lint?.some(isComplex) ? hours(lint.filter(isComplex)) : undefined,
    duplications: hours(duplicates),
  };
  return { total: round2(sum(Object.values(byCategory), (part) => part ?? 0)), unit: 'hours', byCategory };
}
