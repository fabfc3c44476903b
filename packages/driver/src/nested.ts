import { openSpool, SPOOL_VARIABLE } from '@testwire/core/system';
import { chooseJobs } from './job.ts';
import { Child } from './process/child.ts';
import { exitCodeOf, waitWithin } from './process/limits.ts';
import type { RunRequest } from './request.ts';

/** Says whether this process is a step of a script that another `testwire run` is running. */
export function isNested(): boolean {
  return openSpool(process.env[SPOOL_VARIABLE]) !== undefined;
}

/** Starts the tests and leaves the reporting to the outer `testwire run`, which joins their runners. Returns the exit code. */
export async function runNested(request: RunRequest): Promise<number> {
  const { cwd, selection = {} } = request;
  const { args = [] } = selection;
  let exitCode = 0;
  for (const { start, runner } of await chooseJobs(cwd, selection, process.env)) {
    const added = runner || start.program !== 'npm' || !args.length ? args : ['--', ...args];
    const child = new Child({ ...start, args: [...start.args, ...added] }, ['ignore', 'inherit', 'inherit']);
    const exit = await waitWithin(child, request);
    child.release();
    exitCode ||= exitCodeOf(exit);
    if (exit.stopped) break;
  }
  return exitCode;
}
