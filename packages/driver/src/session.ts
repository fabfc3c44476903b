import type { ErrorNotice, Reach, RunResult, Warning } from '@testwire/core/model';
import { isOk } from '@testwire/core/model';
import type { OwnNotices } from '@testwire/core/streams';
import { createTextCleaner, findLauncher, secretsOfSetup } from '@testwire/core/system';
import type { CombinedRun } from './combined-run.ts';
import type { Job } from './job.ts';
import type { JobOutcome } from './job-run.ts';
import { JobRun } from './job-run.ts';
import { isNarrowed } from './narrowing.ts';
import { exitCodeOf } from './process/limits.ts';
import { workspacePackages } from './project/workspace.ts';
import type { Relay } from './relay.ts';
import type { RunRequest } from './request.ts';

const sharesHistory = (one: Relay, other: Relay): boolean =>
  one !== other && one.joined.folder === other.joined.folder && one.runner === other.runner;

/** Calls the request's `reviewGreen`, if every test file of the script has a footprint. */
async function reviewGreen({ reviewGreen }: RunRequest, outcomes: JobOutcome[], stateDir: string): Promise<Warning[]> {
  const isRecorded = ({ job, affected, runners, cached }: JobOutcome): unknown =>
    runners.length &&
    !runners.some(({ relay }) => isNarrowed(job, relay.runner)) &&
    affected?.hasRecorded(runners.length) &&
    !cached.warning();
  if (!reviewGreen || !outcomes.length || !outcomes.every(isRecorded)) return [];
  function* reaches(): Generator<Reach> {
    for (const { affected } of outcomes) yield* affected?.reaches() ?? [];
  }
  // Whatever goes wrong here, the run must still get its last line.
  return reviewGreen(reaches(), stateDir).catch(() => []);
}

/**
 * Runs commands in turn, and joins every runner beneath them into one stream and one result.
 * The result is ok only if each command exits 0 and each runner passes. With a `refusal`, nothing runs.
 */
export async function runJobs(request: RunRequest, jobs: Job[], refusal?: ErrorNotice): Promise<RunResult> {
  const { cwd, selection = {} } = request;
  let loaded: CombinedRun | undefined;
  // The engine is most of the command's code, so it is loaded while the package manager starts.
  const load = async (): Promise<CombinedRun> => {
    if (loaded) return loaded;
    const [{ CombinedRun }, { announceOldRunners }] = await Promise.all([
      import('./combined-run.ts'),
      import('./job-notices.ts'),
    ]);
    if (request.attended) announceOldRunners(cwd);
    loaded = new CombinedRun(request, await findLauncher(cwd));
    return loaded;
  };
  const outcomes: JobOutcome[] = [];
  const stop = selection.failFast ? new (await import('./early-stop.ts')).EarlyStop(request) : undefined;
  for (const job of refusal ? [] : jobs)
    if (!outcomes.at(-1)?.exit.stopped)
      outcomes.push(await new JobRun(job, request, { loadCombined: load, mode: loaded?.mode, stop }).run());

  const combined = await load();
  const cleaner = createTextCleaner(cwd, combined.open().options.redact);
  cleaner.addSecrets(outcomes.flatMap(({ secrets }) => secrets));
  // The output of a failed command may come from any package of a workspace.
  for (const folder of outcomes.some(({ exit }) => exit.code !== 0) ? await workspacePackages(cwd).catch(() => []) : [])
    cleaner.addSecrets(secretsOfSetup(folder, folder, []));
  const { noticesOf } = await import('./job-notices.ts');
  const own: OwnNotices = refusal
    ? { errors: [refusal], warnings: [] }
    : await noticesOf(outcomes, cwd, cleaner, !selection.failed);
  const ran = outcomes.flatMap(({ job, runners }) =>
    runners.flatMap(({ relay, ending }) => (ending ? { job, relay } : [])),
  );
  const failed = own.errors.length > 0;
  let isGreen = !failed;
  const failedIds = new Map(ran.map(({ relay }) => [relay, relay.failedIds()]));
  for (const { job, relay } of ran) {
    const siblings = [...failedIds].filter(([other]) => sharesHistory(relay, other));
    // The reporter treats a path or a config on its command line as narrowing. In the test script, they define the whole suite.
    const isAll = job.usual === true && !job.args && !siblings.length && (!failed || ran.length === 1);
    const result = relay.end({
      failed,
      full: isAll || (job.usual === false ? false : undefined),
      failedElsewhere: siblings.flatMap(([, ids]) => ids),
    });
    combined.add(result, relay.joined.folder);
    isGreen &&= isOk(result.status) && result.summary.passed + result.summary.skipped > 0;
  }
  const { stateDir } = combined.open().options;
  if (isGreen && stateDir) own.warnings.push(...(await reviewGreen(request, outcomes, stateDir)));
  const result = await combined.end(own, cleaner);
  const exitCode = outcomes.map(({ exit }) => exitCodeOf(exit)).find(Boolean);
  return { ...result, exitCode: exitCode ?? Number(!isOk(result.status)), commandExitCode: exitCode ?? 0 };
}
