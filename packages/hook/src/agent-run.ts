import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { RunResult } from '@testwire/core/model';
import { isOk } from '@testwire/core/model';
import { attempt, hash, hashJson } from '@testwire/core/util';
import type { Selection } from '@testwire/driver/request';
import { differsBetweenShells } from '@testwire/footprints/kept-files';
import { knownStateDir, type StateDir } from './folder.ts';
import { type CodeVersion, Snapshot } from './snapshot.ts';
import { StateFile } from './state-file.ts';

// An agent usually runs the tests itself before it stops. The command notes such a run, and the hook does not repeat it.

type Script = Pick<Selection, 'script' | 'command'>;

/** A fingerprint of the environment. Each variable that differs between shells has its own hash, and all others share one. */
interface Variables {
  ofShell: Record<string, string>;
  others: string;
}

/** The last run of a script with `--affected` and nothing that narrows it. */
export interface AgentRun {
  /** The code at its start. This is missing if the run was not green. */
  code?: CodeVersion;
  variables: Variables;
}

/** `npx` sets these, and the package manager sets them again for the script. */
const LAUNCHER_VARIABLE = /^(npm_package_|COLOR$)/;

export function variablesNow(): Variables {
  const all = Object.entries(process.env).filter(([name]) => !LAUNCHER_VARIABLE.test(name));
  const ofShell = all.filter(([name]) => differsBetweenShells(name));
  return {
    ofShell: Object.fromEntries(ofShell.map(([name, value = '']) => [name, hash(value, 8)])),
    others: hashJson([process.version, all.filter((one) => !ofShell.includes(one)).sort()], 12),
  };
}

export function agentRunOf(
  project: string,
  folder: string,
  { script = 'test', command = '' }: Script,
): StateFile<AgentRun> {
  return new StateFile(folder, 'agent', [project, script, command]);
}

export const sawTestsPass = ({ status, summary, warnings }: RunResult): boolean =>
  isOk(status) && summary.total > 0 && !warnings.some(({ code }) => code === 'NO_TESTS_RAN');

/** Call this before a run, and pass the result to the function that it returns. It does nothing where the hook has never been called. */
export function noteAgentRun(cwd: string, given: StateDir, script: Script): (result: RunResult) => void {
  const project = realpathSync.native(cwd);
  const stateDir = [given, knownStateDir(project)].find((one) => one && existsSync(path.resolve(project, one, 'hook')));
  if (!stateDir) return () => {};
  const folder = path.resolve(project, stateDir, 'hook');
  const [stateFile, variables] = [agentRunOf(project, folder, script), variablesNow()];
  // The tests must run whatever is wrong with the hook's folder.
  const code = attempt(() => {
    stateFile.write({ variables });
    return new Snapshot(project, stateDir, folder).code;
  });
  return (result) => void (sawTestsPass(result) && attempt(() => stateFile.write({ code, variables })));
}
