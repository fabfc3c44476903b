import { statSync } from 'node:fs';
import path from 'node:path';
import { REDACTED, selectorArgs } from '@testwire/core/analysis';
import type { Invocation } from '@testwire/core/model';
import { resolveOptions, Workspace } from '@testwire/core/system';
import { groupBy, isWithin } from '@testwire/core/util';
import type { OpenFailure } from '@testwire/history';
import type { Job } from './job.ts';
import { chooseJobs } from './job.ts';
import { narrowed } from './narrowing.ts';
import { configuredOptions } from './project/config-probe.ts';
import { invocationFor, listProjectFailures, readProjectFailures } from './project/open-failures.ts';
import { findRunner, RUNNERS, SHARED_FLAGS } from './project/registry.ts';
import type { RunRequest, Selection } from './request.ts';
import { folderWithTestScript } from './tests-only.ts';

/** This joins the names of a test's suites for the name filter of every runner, since a script may start several. */
const SEPARATOR = ' (> )?';

/** The old name of a renamed test would match nothing, so the run would pass although the test may still fail. */
function mayBeRenamed({ file, names = [], time }: OpenFailure, workspace: Workspace): boolean {
  const written = statSync(workspace.absolute(file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  // A name that is computed is never in the text, so this says nothing about a file that has not been edited.
  if (written <= time) return false;
  const lines = workspace.lines(file) ?? [];
  return !names.every((name) => lines.some((line) => [...'\'"`'].some((mark) => line.includes(mark + name + mark))));
}

/** Says where and how a failure runs again: by the script under which it failed, unless the request names another. */
function wayToRun(
  invocation: Invocation | undefined,
  cwd: string,
  selection: Selection,
): { folder: string; selection: Selection; flags: Record<string, string[]> } {
  const { runner = '', folder = '', script, alone, flags = [] } = invocation ?? {};
  const recorded = (script?.flags ?? (alone ? flags : [])).filter((flag) => !flag.includes(REDACTED));
  const own = recorded.length ? { [runner]: recorded } : {};
  const isChosen = selection.runner ?? selection.script ?? selection.command;
  if (isChosen || (!script && !alone)) return { folder: cwd, selection, flags: own };
  if (!script) {
    const home = folderWithTestScript([cwd, path.resolve(cwd, folder)]);
    return { folder: home ?? path.resolve(cwd, folder), selection: home ? selection : { runner }, flags: own };
  }
  const { name = 'test', command } = script;
  const testsOnly = selection.testsOnly || (name !== 'test' && script.testsOnly) || undefined;
  const chosen = { script: name === 'test' ? undefined : name, command, testsOnly };
  return { folder: path.resolve(cwd, folder, script.folder), selection: chosen, flags: own };
}

/** Returns the commands that run the tests which failed when they last ran. `whole` is what would run without `--failed`. */
export async function jobsForFailures({ cwd, selection = {}, flags }: RunRequest, whole: Job[]): Promise<Job[]> {
  const options = resolveOptions({ config: await configuredOptions(cwd), flags });
  const { args = [], runner } = selection;
  const definition = findRunner(runner) ?? RUNNERS[0];
  const parsed = definition?.parseArguments(args) ?? [];
  const paths = Object.values(whole[0]?.narrowing ?? {})[0]?.paths ?? [];
  const open = (await listProjectFailures(cwd, () => options)).filter(
    ({ file, framework = runner }) =>
      (!runner || framework === runner) &&
      (!paths.length || paths.some((one) => isWithin(one.path, path.resolve(cwd, file)))),
  );
  const records = open.length ? await readProjectFailures(cwd, options) : [];
  const runs = new Map(records.map(({ run }) => [run.stamp.executionId, run]));
  const ways = open.map((one) => ({ one, ...wayToRun(invocationFor(one.file, runs.get(one.runId)), cwd, selection) }));
  const workspace = new Workspace(cwd);
  const jobs: Job[] = [];
  for (const same of groupBy(ways, ({ folder, selection, flags }) =>
    JSON.stringify([folder, selection, flags]),
  ).values()) {
    const failures = same.map(({ one }) => one);
    // A runner takes only one name filter, and the user's comes first.
    const wholeFiles =
      parsed.some((flag) => definition?.filtersByName(flag)) || failures.some((one) => mayBeRenamed(one, workspace));
    const selectors = failures.map(({ selector, framework }) => {
      const { file, names } = findRunner(framework)?.selectable(selector) ?? selector;
      return { file, names: wholeFiles ? undefined : names };
    });
    const given = parsed.filter(({ name }) => name).flatMap(({ words }) => words);
    const coverageOff = given.some((flag) => /coverage/i.test(flag)) ? [] : [SHARED_FLAGS.noCoverage];
    const words = selectorArgs(selectors, {
      flags: [...coverageOff, ...given],
      separator: SEPARATOR,
      runnerFlags: SHARED_FLAGS,
    });
    for (const job of await chooseJobs(same[0].folder, same[0].selection, process.env))
      jobs.push(narrowed(job, words, cwd, same[0].flags));
  }
  return jobs;
}
