import { execFileSync, spawnSync } from 'node:child_process';
import path from 'node:path';

/**
 * The variable PROJECTS names folders to time, separated by commas. Each needs testwire installed.
 * Words after a folder go to its test script. Each entry here is a name, the folder and those words.
 */
export const FOLDERS = (process.env.PROJECTS?.split(',') ?? [])
  .map((words) => words.split(' '))
  .map(([folder, ...args]) => [path.basename(folder), folder, args]);

export const TEST = /__tests__|\.(test|spec)\./;

export const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8', maxBuffer: 1e9 });

/** Gives the CPU seconds of a command's whole process tree, its wall time and its output. Unless `mayFail`, it must pass. */
export function timed(cwd, command, { mayFail = false } = {}) {
  const script = 'TIMEFORMAT="%U %S %R"; time "$@" 2>/dev/null';
  const { stdout, stderr, status } = spawnSync('bash', ['-c', script, '-', ...command], {
    cwd,
    env: { ...process.env, AI_AGENT: 'bench' },
    encoding: 'utf8',
    maxBuffer: 1e9,
  });
  if (status !== 0 && !mayFail) throw new Error(`${command.join(' ')} failed in ${cwd}:\n${stdout.slice(-2000)}`);
  const [user, system, wall] = stderr.trim().split(' ').map(Number);
  return { cpu: user + system, wall, stdout, ok: status === 0 };
}
