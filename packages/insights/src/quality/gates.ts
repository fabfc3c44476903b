import { UsageError } from '@testwire/core/util';
import type { QualityMetrics, Severity } from '@testwire/core/wire';
import type { Measures } from './measure.ts';
import { DIMENSIONS, type DimensionName } from './scores.ts';

type Gates = QualityMetrics['data']['qualityGates'];
export type Gate = Gates['gates'][number];
type Rule = Pick<Gate, 'name' | 'operator' | 'threshold'>;
type Facts = Measures & Omit<QualityMetrics['data'], 'qualityGates'>;

export const SIGNS: Record<Gate['operator'], string> = { gte: '>=', lte: '<=', eq: '=', gt: '>', lt: '<' };
export const MAX_COMPLEXITY = 'max_complexity';

const DEFAULTS: Rule[] = [
  { name: 'minimum_coverage', operator: 'gte', threshold: 80 },
  { name: MAX_COMPLEXITY, operator: 'lte', threshold: 15 },
  { name: 'no_critical_vulnerabilities', operator: 'eq', threshold: 0 },
];

type Metric = [needs: string, read: (facts: Facts) => number | undefined];

function coverageOf(metric: 'lines' | 'branches' | 'functions' | 'statements'): Metric {
  return [DIMENSIONS.testCoverage.needs, ({ coverage }) => coverage?.[metric].percentage];
}

function lintCount(...severities: Severity[]): Metric {
  return ['--lint', ({ lint }) => lint?.filter(({ severity }) => severities.includes(severity)).length];
}

function dimension(name: DimensionName): Metric {
  return [DIMENSIONS[name].needs, ({ dimensions }) => dimensions[name]?.score];
}

/** The metrics that a gate can check. */
const METRICS: Record<string, Metric> = {
  minimum_coverage: coverageOf('lines'),
  branch_coverage: coverageOf('branches'),
  function_coverage: coverageOf('functions'),
  statement_coverage: coverageOf('statements'),
  [MAX_COMPLEXITY]: [
    'a complexity finding in --lint, and a linter reports only the functions over its own limit',
    ({ complexity }) => complexity,
  ],
  lint_errors: lintCount('critical', 'high'),
  lint_warnings: lintCount('medium'),
  no_critical_vulnerabilities: ['--audit', ({ audit }) => audit?.counts.critical],
  high_vulnerabilities: ['--audit', ({ audit }) => audit && audit.counts.critical + audit.counts.high],
  duplication: ['--duplicates', ({ duplication }) => duplication?.percentage],
  outdated_dependencies: ['--outdated', ({ outdated }) => outdated?.length],
  slow_tests: [DIMENSIONS.performance.needs, ({ durations }) => durations?.slow.length],
  code_smells: ['--lint or --duplicates', ({ codeSmells }) => codeSmells?.total],
  technical_debt: ['--lint or --duplicates', ({ technicalDebt }) => technicalDebt?.total],
  overall_score: ['at least one dimension', ({ overallScore }) => overallScore],
  test_coverage: dimension('testCoverage'),
  code_quality: dimension('codeQuality'),
  security: dimension('security'),
  performance: dimension('performance'),
  maintainability: dimension('maintainability'),
};

export function parseGate(text: string): Rule {
  const [, given, sign, number] = /^\s*([\w-]+)\s*([<>]=?|==?)\s*(\d+(?:\.\d+)?|\.\d+)\s*%?\s*$/.exec(text) ?? [];
  if (!given)
    throw new UsageError(
      `--gate is ${JSON.stringify(text)}, but must be a name, one of >= <= = > <, and a number, in quotes: --gate 'minimum_coverage>=90'.`,
    );
  // Accepts the document's spelling, overallScore, as well as overall_score.
  const normalise = (name: string): string => name.replace(/[_-]/g, '').toLowerCase();
  const name = Object.keys(METRICS).find((known) => normalise(known) === normalise(given));
  if (!name) throw new UsageError(`unknown gate "${given}". The gates are ${Object.keys(METRICS).join(', ')}.`);
  const operator = (Object.keys(SIGNS) as Gate['operator'][]).find((key) => SIGNS[key] === sign) ?? 'eq';
  return { name, operator, threshold: Number(number) };
}

function passes(actual: number, { operator, threshold }: Rule): boolean {
  if (actual === threshold) return operator !== 'gt' && operator !== 'lt';
  return operator.startsWith(actual > threshold ? 'g' : 'l');
}

/** Checks the `asked` gates, and the default gates whose metric was measured. Failed gates come first. */
export function checkGates(asked: Rule[], facts: Facts): Gates {
  const rules = new Map([...DEFAULTS, ...asked].map((rule) => [rule.name, rule]));
  const gates = [...rules.values()].flatMap((rule): Gate[] => {
    const { name, operator, threshold } = rule;
    const [needs, read] = METRICS[name] as Metric;
    const actualValue = read(facts);
    if (actualValue === undefined) {
      if (!asked.includes(rule)) return [];
      throw new UsageError(`the gate ${name} cannot be checked, since that was not measured. It needs ${needs}.`);
    }
    if (passes(actualValue, rule)) return [{ name, status: 'passed', actualValue, threshold, operator }];
    const message = `${name} is ${actualValue}, but must be ${SIGNS[operator]} ${threshold}`;
    return [{ name, status: 'failed', actualValue, threshold, operator, message }];
  });
  const failed = gates.filter(({ status }) => status === 'failed');
  const passed = gates.filter(({ status }) => status === 'passed');
  return { passed: passed.length, failed: failed.length, total: gates.length, gates: [...failed, ...passed] };
}
