import type { ErrorNotice, Warning } from '../../model/notices.ts';
import { warning } from '../../model/notices.ts';
import type { RunResult } from '../../model/result.ts';
import type { Summary } from '../../model/summary.ts';
import { groupBy, sum } from '../../util/collections.ts';
import { toRanges } from '../../util/numbers.ts';
import { listSome, plural } from '../../util/text.ts';

export interface Input {
  label: string;
  result: RunResult;
}

/** Shards of the same run get the same key. */
export function familyOf({ metadata: { cwd = '', framework, shard } }: RunResult): string {
  return `${cwd}\0${framework}\0${shard?.count}`;
}

export function missingShards(inputs: Input[]): ErrorNotice[] {
  return [...groupBy(inputs, ({ result }) => familyOf(result)).values()].flatMap((family) => {
    const { shard, cwd } = family[0].result.metadata;
    const present = new Set(family.map(({ result }) => result.metadata.shard?.index));
    const absent = Array.from({ length: Math.min(shard?.count ?? 0, 100_000) }, (_, index) => index + 1).filter(
      (index) => !present.has(index),
    );
    const message = `${absent.length > 1 ? 'Shards' : 'Shard'} ${toRanges(absent)} of ${shard?.count} ${absent.length > 1 ? 'are' : 'is'} missing${cwd ? ` in ${cwd}` : ''}`;
    return absent.length ? [{ code: 'SHARD_MISSING', message }] : [];
  });
}

/** Lists each distinct notice once, with the names of the inputs that it came from in front. */
function distinct<T extends ErrorNotice | Warning>(inputs: Input[], pick: (result: RunResult) => T[]): T[] {
  const all = inputs.flatMap(({ label, result }) => pick(result).map((notice) => ({ label, notice })));
  return [...groupBy(all, ({ notice }) => `${notice.code}\0${notice.message}`).values()].map((same) => ({
    ...same[0].notice,
    message: `${listSome([...new Set(same.map(({ label }) => label))], 2)}: ${same[0].notice.message}`,
  }));
}

/** Finds the count and the inputs of the first merged `FAILURES_NOT_RUN`, for the headline. */
export function firstOpen(inputs: Input[]): { open?: number; openIn?: string } {
  const byWarning = groupBy(
    inputs,
    ({ result }) => result.warnings.find(({ code }) => code === 'FAILURES_NOT_RUN')?.message,
  );
  byWarning.delete(undefined);
  const [same] = byWarning.values();
  return same ? { open: same[0].result.open, openIn: listSome([...new Set(same.map(({ label }) => label))], 2) } : {};
}

export function mergedErrors(inputs: Input[]): ErrorNotice[] {
  return distinct(inputs, ({ errors }) => errors);
}

/** These warnings describe a single input, so they are dropped and worked out again for the merged result. */
const RECOUNTED = [
  'NO_TESTS_RAN',
  'SKIPPED_TESTS',
  'FLAKY_TESTS',
  'LOGS_HIDDEN',
  'OUTPUT_TRUNCATED',
  'COVERAGE_BELOW_THRESHOLD',
];

export function mergedWarnings(inputs: Input[], summary: Summary): Warning[] {
  const having = (code: string): Input[] =>
    inputs.filter(({ result }) => result.warnings.some((item) => item.code === code));
  const skipped = sum(having('SKIPPED_TESTS'), ({ result }) => result.summary.skipped - (result.summary.notRun ?? 0));
  const hiding = having('LOGS_HIDDEN');
  return [
    ...(summary.passed + summary.failed === 0 && having('NO_TESTS_RAN').length
      ? [warning('NO_TESTS_RAN', 'No test ran in any input')]
      : []),
    ...(summary.flaky
      ? [warning('FLAKY_TESTS', `${plural(summary.flaky, 'test')} passed and failed on the same code`)]
      : []),
    ...distinct(inputs, ({ warnings }) => warnings.filter(({ code }) => !RECOUNTED.includes(code))),
    ...(skipped ? [warning('SKIPPED_TESTS', `${plural(skipped, 'test')} skipped`)] : []),
    ...(hiding.length
      ? [warning('LOGS_HIDDEN', `${plural(hiding.length, 'input')} had output that is not shown`)]
      : []),
  ];
}
