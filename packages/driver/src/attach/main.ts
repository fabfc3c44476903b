import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import type { SpoolLink } from '@testwire/core/system';
import {
  addSpoolVariables,
  isMainScript,
  mayRunOnlySome,
  openSpool,
  processState,
  removeAttachOption,
  removeShims,
  removeSpoolVariables,
  SPOOL_VARIABLE,
} from '@testwire/core/system';
import { attempt } from '@testwire/core/util';
import type { SpawnCall } from '@testwire/intercept';
import { environmentOf, interceptSpawns, setEnvironment } from '@testwire/intercept';
import { expandsNodeOptions, hasBash } from '../os/posix-shell.ts';
import { keepTaskCacheOff, startsDaemon, VITE_PLUS } from '../task-runners.ts';
import { ATTACHMENTS } from './attachments.ts';

// Node loads this file from the spool into every process beneath `testwire run`. In a runner, it connects to the
// command. In any other process, it only makes sure that the children load it too.

/** Restores our variables in a child's environment, where a package manager or a wrapper such as cross-env has replaced them. */
function restoreVariables({ folder, settings }: SpoolLink, call: SpawnCall): void {
  // The children of a runner are its workers and tests. A child that inherits nothing of ours is meant to start clean.
  if (processState.supervisor || !call.envPairs?.some((pair) => pair.includes(folder))) return;
  const env = environmentOf(call);
  if ((env[SPOOL_VARIABLE] ?? folder) !== folder) return;
  // A daemon outlives the run, and its children would fail to load this file.
  if (!existsSync(folder) || startsDaemon(call.args ?? [])) removeSpoolVariables(env, folder, settings.variables);
  else {
    addSpoolVariables(env, folder);
    // A shell must expand `${NODE_OPTIONS:-…}` as it would without us. The shim adds our option afterwards.
    const { args = [], cwd } = call;
    if ((settings.shimOnly && args[0] !== process.execPath) || expandsNodeOptions(args, cwd || '.'))
      removeAttachOption(env, folder);
    // Without bash, the shim would drop a variable with such a name.
    else if (Object.keys(env).some((name) => /\W/.test(name) && !name.startsWith('npm_')) && !hasBash())
      removeShims(env, folder);
  }
  setEnvironment(call, env);
}

function attach(link: SpoolLink): void {
  const { folder, settings } = link;
  for (const file of settings.preload ?? []) createRequire(file)(file);
  if (!isMainThread) return;
  if (settings.hold) {
    const [program, ...args] = process.argv as [string, ...string[]];
    link.start = { program, args: [...process.execArgv, ...args], cwd: process.cwd(), env: { ...process.env } };
    removeSpoolVariables(link.start.env, folder, settings.variables);
  }
  addSpoolVariables(process.env, folder);
  if (mayRunOnlySome(settings)) keepTaskCacheOff(settings.variables);
  for (const attachRunner of ATTACHMENTS) attachRunner(link);
  // The child must start even if that fails, as when this process's folder has been removed.
  interceptSpawns((call) => attempt(() => restoreVariables(link, call)));
  // A wrapper such as dotenv sets NODE_OPTIONS only if it is unset, so our option stays hidden until a child starts.
  // Nx and Vite+ start their tasks from native code, where it could not be put back.
  const startsNatively = isMainScript(/[\\/](nx|lerna)[\\/]/) || (isMainScript(VITE_PLUS) && !settings.shimOnly);
  if (!startsNatively) removeAttachOption(process.env, folder);
}

try {
  const link = openSpool(__dirname);
  if (link) attach(link);
} catch {
  // The process must run as it would without us. The command then reports that it saw no runner.
}
