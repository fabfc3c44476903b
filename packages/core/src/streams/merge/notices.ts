import type { ErrorNotice, Warning } from '../../model/notices.ts';
import type { RunResult } from '../../model/result.ts';
import { groupBy } from '../../util/collections.ts';
import { toRanges } from '../../util/numbers.ts';
import { listSome } from '../../util/text.ts';

/** One of the runs that are joined: a shard, or a runner in a workspace. */
export interface LabelledRun {
  /** Names the part in errors and warnings. It is empty for the only runner, in the command's own folder. */
  label: string;
  result: RunResult;
}

/** Shards of the same run get the same key. */
export function shardGroupOf({ metadata: { cwd = '', framework, shard } }: RunResult): string {
  return `${cwd}\0${framework}\0${shard?.count}`;
}

export function missingShards(parts: LabelledRun[]): ErrorNotice[] {
  return [...groupBy(parts, ({ result }) => shardGroupOf(result)).values()].flatMap((group) => {
    const { shard, cwd } = group[0].result.metadata;
    const present = new Set(group.map(({ result }) => result.metadata.shard?.index));
    const absent = Array.from({ length: Math.min(shard?.count ?? 0, 100_000) }, (_, index) => index + 1).filter(
      (index) => !present.has(index),
    );
    const message = `${absent.length > 1 ? 'Shards' : 'Shard'} ${toRanges(absent)} of ${shard?.count} ${absent.length > 1 ? 'are' : 'is'} missing${cwd ? ` in ${cwd}` : ''}`;
    return absent.length ? [{ code: 'SHARD_MISSING', message }] : [];
  });
}

/** Lists each distinct notice once, with the names of the parts that it came from in front. */
export function labelledNotices<T extends ErrorNotice | Warning>(
  parts: LabelledRun[],
  pick: (result: RunResult) => T[],
): T[] {
  const all = parts.flatMap(({ label, result }) => pick(result).map((notice) => ({ label, notice })));
  return [...groupBy(all, ({ notice }) => `${notice.code}\0${notice.message}`).values()].map((same) => ({
    ...same[0].notice,
    message: `${listSome([...new Set(same.map(({ label }) => label))], 2)}: ${same[0].notice.message}`,
  }));
}

/** Finds the count and the parts of the first merged `FAILURES_NOT_RUN`. */
export function firstOpen(parts: LabelledRun[]): { open?: number; openIn?: string } {
  const byWarning = groupBy(
    parts,
    ({ result }) => result.warnings.find(({ code }) => code === 'FAILURES_NOT_RUN')?.message,
  );
  byWarning.delete(undefined);
  const [same] = byWarning.values();
  return same ? { open: same[0].result.open, openIn: listSome([...new Set(same.map(({ label }) => label))], 2) } : {};
}

/** These warnings describe a single part, so they are dropped and worked out again for the merged result. */
export const RECOMPUTED_WARNINGS = [
  'NO_TESTS_RAN',
  'SKIPPED_TESTS',
  'FLAKY_TESTS',
  'LOGS_HIDDEN',
  'OUTPUT_TRUNCATED',
  'COVERAGE_BELOW_THRESHOLD',
];
