import type { Argument } from '@testwire/core/util/flags';
import { named } from '@testwire/core/util/flags';

// A rerun repeats every flag of the run, apart from the ones in these groups.

export const SUBCOMMANDS = ['run', 'watch', 'dev', 'related'];

/** These choose the tests. A rerun of a file that holds type tests gets `--typecheck` from that file. */
export const isSelecting = named('t testNamePattern project shard exclude tagsFilter typecheck.only typecheck.enabled');

/** These would overwrite a report, accept a snapshot, fail a narrow run, or keep it from ending. */
export const isForWholeRun =
  named(`coverage u update bail w watch run ui open api standalone passWithNoTests changed lastFailed mergeReports
  sequence.seed cache color silent inspect inspectBrk`);

export const isAboutWorkers = named('fileParallelism maxWorkers minWorkers');

/** These name the config, so runs that differ in them are different selections. */
export const isSetUp = named('c config r root dir workspace mode');

const isKnownSwitch =
  named(`w watch run ui open u update globals dom isolate fileParallelism passWithNoTests logHeapUsage allowOnly
  dangerouslyIgnoreUnhandledErrors expandSnapshotDiff disableConsoleIntercept hideSkippedTests includeTaskLocation printConsoleTrace color cache
  clearScreen detectAsyncLeaks`);

/** Says whether a flag takes no value, so that a path may follow it. */
export function isSwitch(flag: Argument): boolean {
  return (
    isKnownSwitch(flag) ||
    /^(coverage|typecheck|silent)$|\.(enabled|only|headless|concurrent|shuffle(\.\w+)?)$/.test(flag.name)
  );
}
