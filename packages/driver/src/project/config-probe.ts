import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { readText } from '@testwire/core/system/workspace';
import { Child } from '../process/child.ts';
import { reporterNames } from '../registry.ts';
import type { Runner } from './installed.ts';
import { installedRunners } from './installed.ts';
import { manifestAbove } from './manifest.ts';

const PROBE_LIMIT_MS = 30_000;

const PROBE_CHARACTERS = 64_000_000;

export interface Probe {
  /** The config lists the reporter. */
  listed: boolean;
  options?: unknown;
  /** What the runner printed, if its config did not load. */
  failure?: string;
}

function isOurs(name: string, runner: Runner, cwd: string): boolean {
  // A runner may give the path that a name resolved to.
  const file = /^[./]|^\w:\\/.test(name) ? path.resolve(cwd, name) : undefined;
  return reporterNames(runner.definition).includes(
    file ? (existsSync(file) && /[\\/]dist[\\/]/.test(file) && manifestAbove(path.dirname(file)).name) || '' : name,
  );
}

/** Asks the runner, in a process of its own, what its config resolves to. A config is a program, so its text cannot say. */
export async function probeConfig(
  runner: Runner,
  cwd: string,
  args: string[] = [],
  timeout = PROBE_LIMIT_MS,
  signal?: AbortSignal,
): Promise<Probe> {
  const child = new Child(runner.definition.probeArgs(runner, args), { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child.process[name]?.setEncoding('utf8').on('data', (text: string) => {
      printed[name] = (printed[name] + text).slice(-PROBE_CHARACTERS);
    });
  // Whatever the config starts ends with the probe: the run itself will start it again.
  const end = (): void => child.signal('SIGKILL');
  child.process.on('exit', end);
  const timer = setTimeout(end, Math.min(timeout, PROBE_LIMIT_MS));
  signal?.addEventListener('abort', end);
  await child.ended();
  clearTimeout(timer);
  signal?.removeEventListener('abort', end);
  child.release();
  try {
    const ours = runner.definition.readProbe(printed.stdout).find(([name]) => isOurs(name, runner, cwd));
    return { listed: ours !== undefined, options: ours?.[1] };
  } catch {
    return { listed: false, failure: printed.stderr.trim() || 'it printed no config' };
  }
}

/** Reads the files in `cwd` that may hold the runner's config. */
export function configTexts({ definition }: Runner, cwd: string): string[] {
  return readdirSync(cwd, { withFileTypes: true })
    .filter((entry) => entry.isFile() && definition.configFile.test(entry.name))
    .map(({ name }) => readText(path.join(cwd, name)));
}

/** The configured options that bear on the other commands. The runner is asked only if a config's text suggests some. */
export async function configuredOptions(cwd: string): Promise<object | undefined> {
  const [runner, second] = installedRunners(cwd);
  if (!runner || second) return undefined;
  if (
    !configTexts(runner, cwd).some(
      (text) => text.includes('testwire') && /\b(stateDir|mode|budget|pretty)\b/.test(text),
    )
  )
    return undefined;
  const { stateDir, mode, budget, pretty } = ((await probeConfig(runner, cwd)).options ?? {}) as Record<
    string,
    unknown
  >;
  return { stateDir, mode, budget, pretty };
}
