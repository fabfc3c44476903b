import { existsSync } from 'node:fs';
import path from 'node:path';
import type { RunnerDefinition, Warning } from '@testwire/core/model';
import { warning } from '@testwire/core/model';
import { readText } from '@testwire/core/system';
import { plain } from '@testwire/core/util';
import type { Job } from './job.ts';
import { installedRunners } from './project/installed.ts';
import { RUNNERS } from './project/registry.ts';
import { tooOld } from './project/versions.ts';

// A runner may run its tests and send no event. The command's exit code is then the verdict.

/** Finds a runner whose summary for people is in this output. */
export function runnerThatPrinted(output: string): RunnerDefinition | undefined {
  const text = plain(output);
  return RUNNERS.find(({ prints }) => prints?.summary.test(text));
}

/** Says whether Bun stands in for Node. It loads nothing from NODE_OPTIONS. */
export function runsInBun({ text, start }: Job): boolean {
  const settings = path.join(start.cwd, 'bunfig.toml');
  return /\s--bun\b/.test(text) || (existsSync(settings) && /^\s*(run\.)?bun\s*=\s*true/m.test(readText(settings)));
}

/** Says what is missing from the result of such a runner in `folder`, and the way out if one is known. */
export function unfollowedWarning(job: Job, { name, title }: RunnerDefinition, folder: string): Warning {
  const [installed] = installedRunners(folder, name);
  const old = installed && tooOld(installed);
  const inBun = `It ran in Bun. For each test's result, list testwire/${name} as a reporter, or run it in Node`;
  const lead = `testwire could not follow ${title}, so the verdict is from the exit code alone`;
  const cause = old || (runsInBun(job) && inBun);
  const details = job.args && 'The arguments may not have narrowed the run';
  return warning('REPORTER_FAULT', cause ? `${lead}. ${cause}` : lead, details);
}
