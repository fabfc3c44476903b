import type { RunResult } from '@testwire/core/model/result';
import { isOk } from '@testwire/core/model/status';
import { relativeTo } from '@testwire/core/util/paths';
import { CombinedRun } from './combined-run.ts';
import type { Plan } from './plan.ts';
import { planRun } from './plan.ts';
import { reasonToStop } from './process/limits.ts';
import { chooseRunner } from './project/installed.ts';
import type { RunRequest } from './request.ts';
import type { Step } from './script/read.ts';
import { notReached, runCall, runSteps } from './steps.ts';

/** Runs each call of a runner as a part of one larger run. */
async function runInParts(request: RunRequest, { sequences, errors, warnings }: Plan): Promise<RunResult> {
  // A runner that is missing is bad use, which must be said before anything is printed.
  for (const { steps } of sequences) for (const { call, folder } of steps) if (call) chooseRunner(folder, call.runner);
  const combined = new CombinedRun(request);
  combined.errors.push(...errors);
  combined.warnings.push(...warnings);
  const filtered = Boolean(request.selection?.args?.length || request.selection?.failed);
  const usual = !filtered && !request.selection?.script && !request.selection?.testsOnly;
  const skipped: Step[] = [];
  let [exitCode, failed, blocked] = [0, false, false];
  for (const { steps, independent } of sequences) {
    let stop: boolean = independent ? blocked : failed;
    for (const step of steps) {
      const cut = reasonToStop(request);
      if (stop || cut) {
        skipped.push(step);
        if (cut && !failed) combined.errors.push({ code: cut.code, message: cut.cause });
        failed ||= Boolean(cut);
      } else if (step.call) {
        // A package's only call, as its last step, is reached only if the rest of its script has passed.
        const full = (usual && independent && steps.find(({ call }) => call) === steps.at(-1)) || undefined;
        const result = await runCall({ ...request, sinks: combined.sinksFor(step.folder) }, [step], [], full);
        combined.add(result, step.folder);
        const red = !isOk(result.status) && !(filtered && result.errors.some(({ code }) => code === 'NO_TESTS_FOUND'));
        [stop, failed] = [red && !step.optional, failed || red];
      } else {
        const failure = await runSteps([step], request);
        if (!failure) continue;
        const place = relativeTo(request.cwd, step.folder);
        combined.errors.push({ ...failure.error, message: `${place && `${place}: `}${failure.error.message}` });
        [stop, failed, exitCode] = [true, true, exitCode || failure.exitCode];
      }
    }
    blocked ||= stop && !independent;
  }
  combined.warnings.push(...notReached(skipped));
  // Whatever goes wrong with the history, the run must still get its last line.
  await combined.findOpenFailures().catch(() => {});
  return combined.end(exitCode, filtered);
}

/**
 * Runs a project's tests once, in other processes, and returns the result however those end.
 * It prints and stores only what the request's sinks do. Bad use throws a `UsageError`.
 */
export async function executeRun(request: RunRequest): Promise<RunResult> {
  const { cwd, selection = {} } = request;
  if (selection.command !== undefined) return (await import('./command.ts')).runCommand(request, selection.command);
  const whole = await planRun(cwd, selection, request.readOwnCall);
  const plan = selection.failed ? await (await import('./failed.ts')).narrowToFailures(whole, request) : whole;
  const steps = plan.sequences.flatMap((sequence) => sequence.steps);
  const [only, second] = steps.filter(({ call }) => call);
  const simple = only?.folder === cwd && !second && plan.sequences.length === 1;
  if (!simple) return runInParts(request, plan);
  // The reporter takes a path or a config on its command line for a narrowed run, but the test script's own are the whole suite.
  const usual = plan === whole && Boolean(only.text) && !selection.args?.length && !selection.script;
  return runCall(request, steps, plan.warnings, plan.warnings.length ? false : usual || undefined);
}
