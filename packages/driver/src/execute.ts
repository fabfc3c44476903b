import { realpathSync } from 'node:fs';
import type { RunResult } from '@testwire/core/model';
import { Workspace } from '@testwire/core/system';
import { listSome } from '@testwire/core/util';
import { chooseJobs } from './job.ts';
import { missingFiles, narrowed } from './narrowing.ts';
import type { RunRequest } from './request.ts';
import { runJobs } from './session.ts';

/**
 * Runs a project's tests once, in other processes, and returns the result however those end.
 * It prints and stores only what the request's sinks do. Bad use throws a `UsageError`.
 */
export async function executeRun(given: RunRequest): Promise<RunResult> {
  const request = { ...given, cwd: realpathSync(given.cwd) };
  const { cwd, selection = {} } = request;
  const whole = (await chooseJobs(cwd, selection, process.env)).map((job) => narrowed(job, selection.args ?? [], cwd));
  const missing = whole[0] ? missingFiles(whole[0], cwd, new Workspace(cwd).root) : [];
  if (missing.length)
    return runJobs(request, [], { code: 'NO_TESTS_FOUND', message: `There is no file ${listSome(missing, 5)}` });
  const failed = selection.failed ? await (await import('./failed.ts')).jobsForFailures(request, whole) : [];
  return runJobs(request, failed.length ? failed : whole);
}
