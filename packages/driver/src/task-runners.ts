import { existsSync, readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { isatty } from 'node:tty';
import type { SpoolSettings } from '@testwire/core/model';
import { isMainScript } from '@testwire/core/system';

// A task runner caches a task by its files and its command, and knows nothing of what testwire selects inside a runner.
// So a run that may leave files out must neither be answered from its cache nor be stored in it.

const CACHE_OFF = { TURBO_CACHE: 'local:,remote:', NX_SKIP_NX_CACHE: 'true', MOON_CACHE: 'off' };
/** These overrule TURBO_CACHE, or are refused beside it. */
const TURBO_FLAGS = /^--(force|cache|no-cache|remote-only|remote-cache-read-only)(=|$)/;
/** Each takes the next word as its value. For all but `--cache` that word is optional. */
const TURBO_FLAG_AND_VALUE = /^--(cache .*|(force|remote-only|remote-cache-read-only) (true|false))$/;
const TURBO_VARIABLES = ['TURBO_FORCE', 'TURBO_REMOTE_ONLY', 'TURBO_REMOTE_CACHE_READ_ONLY'];
const TASK_RUNNER_CONFIGS = ['turbo.json', 'turbo.jsonc', 'nx.json', 'lerna.json'];

export const VITE_PLUS: RegExp = /[\\/]vite-plus[\\/]bin[\\/]vpr?$/;

/** Chooses the variables for the task runners and wrappers above a runner, which restores their earlier values. */
export function wrapperVariables(env: NodeJS.ProcessEnv, isNarrowed: boolean): SpoolSettings['variables'] {
  const variables = {
    ...(isNarrowed && CACHE_OFF),
    // On a terminal, Angular's `ng test` would wait for edits after its runner has ended.
    ...(isatty(1) && { NG_FORCE_TTY: 'false' }),
  };
  return Object.fromEntries(Object.entries(variables).map(([name, ours]) => [name, [ours, env[name] ?? null]]));
}

/** Runs inside each process beneath a narrowed run, because a script may give a task runner cache settings of its own. */
export function keepTaskCacheOff(variables: SpoolSettings['variables']): void {
  const end = process.argv.includes('--') ? process.argv.indexOf('--') : process.argv.length;
  if (isMainScript(/[\\/]wireit[\\/]bin[\\/]wireit\.js$/)) {
    process.env.WIREIT_CACHE = 'none';
    // Even with no cache, Wireit skips a script whose fingerprint is that of its last pass. Node's version is part of it.
    Object.defineProperty(process, 'version', { value: `${process.version}+testwire.${process.pid}.${Date.now()}` });
  }
  if (isMainScript(/[\\/]lage[\\/]dist[\\/]lage\.js$/)) process.argv.splice(end, 0, '--no-cache');
  if (isMainScript(VITE_PLUS)) {
    const own = process.argv.slice(2, end).filter((arg) => !/^--(no-)?cache$/.test(arg));
    // `vpr` is short for `vp run`. The flag must come before the task's name.
    const at = process.argv[1]?.endsWith('vpr') ? 0 : own[0] === '-C' ? 3 : 1;
    if (!at || own[at - 1] === 'run') process.argv.splice(2, end - 2, ...own.toSpliced(at, 0, '--no-cache'));
  }
  if (isMainScript(/[\\/]turbo[\\/]bin[\\/]turbo$/)) {
    const manifest = path.join(realpathSync(process.argv[1] as string), '../../package.json');
    const [major = 0, minor = 0] = String(JSON.parse(readFileSync(manifest, 'utf8')).version)
      .split('.')
      .map(Number);
    const own = process.argv
      .slice(2, end)
      .filter((arg, at, all) => !TURBO_FLAGS.test(arg) && !TURBO_FLAG_AND_VALUE.test(`${all[at - 1]} ${arg}`));
    // TURBO_CACHE came with version 2.3.
    process.argv.splice(2, end - 2, ...own, ...(major * 100 + minor < 203 ? ['--force', '--no-cache'] : []));
    for (const name of TURBO_VARIABLES) delete process.env[name];
  } else if (!isMainScript(/[\\/](nx|lerna)[\\/]/)) return;
  for (const [name, [ours]] of Object.entries(variables)) process.env[name] = ours;
}

/** Nx's daemon runs no task and outlives the command, so it must not depend on a file of the spool. */
export function startsDaemon(args: string[]): boolean {
  return args.some((arg) => /[\\/]nx[\\/].*daemon[\\/]server[\\/]start\b/.test(arg));
}

/** Says whether a command in the project at `root` may replay tasks from a cache. */
export function usesTaskRunner(root: string, command: string): boolean {
  const hasConfig = TASK_RUNNER_CONFIGS.some((name) => existsSync(path.join(root, name)));
  return hasConfig || /\b(vpr|vp( -C \S+)? run|pn(pm)? pipeline)\b/.test(command);
}
