import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { UsageError } from '../../core/src/io/options.ts';
import { findUp, foldersUp } from '../../core/src/io/workspace.ts';
import type { Installation, Launch } from '../../core/src/run/launch.ts';
import { jest } from '../../jest-reporter/src/launch.ts';
import { vitest } from '../../vitest-reporter/src/launch.ts';
import { Child } from './run/child.ts';

export const LAUNCHES: Launch[] = [jest, vitest];
const OUR_REPORTERS = /^(testwire(\/(jest|vitest))?|@testwire\/(jest|vitest)-reporter)$/;
const PROBE_LIMIT_MS = 30_000;
const PROBE_CHARACTERS = 64_000_000;

export interface Runner extends Installation {
  launch: Launch;
}

interface Manifest {
  name?: string;
  version?: string;
  bin?: string | Record<string, string>;
  dependencies?: object;
  devDependencies?: object;
}

function manifestIn(folder: string): Manifest {
  try {
    return JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8').replace(/^\ufeff/, ''));
  } catch {
    return {};
  }
}

/** The nearest package.json; empty if there is none that parses. */
export function manifestAbove(start: string): Manifest {
  return manifestIn(findUp(start, ['package.json']) ?? start);
}

/** The folder of a package that the project in `cwd` can load. */
export function findPackage(cwd: string, name: string): string | undefined {
  const inModules = `node_modules/${name}/package.json`;
  const above = findUp(cwd, [inModules]);
  if (above) return path.dirname(path.join(above, inModules));
  try {
    // Only under Plug'n'Play: elsewhere this would also search NODE_PATH, which pnpm points at our own peers.
    return process.versions.pnp
      ? path.dirname(createRequire(path.join(cwd, '_')).resolve(`${name}/package.json`))
      : undefined;
  } catch {
    return undefined;
  }
}

/** The runners that are installed; of two, those in the nearest package.json that names any. */
export function installedRunners(cwd: string, wanted?: string): Runner[] {
  const installed = LAUNCHES.filter(({ name }) => !wanted || name === wanted).flatMap((launch) => {
    const folder = findPackage(cwd, launch.name);
    const { bin, version = '' } = folder ? manifestAbove(folder) : {};
    const script = typeof bin === 'string' ? bin : bin?.[launch.name];
    return folder && script ? [{ launch, folder, version, bin: path.join(folder, script) }] : [];
  });
  for (const folder of foldersUp(cwd)) {
    const { dependencies, devDependencies } = manifestIn(folder);
    const declared = installed.filter(({ launch }) => launch.name in { ...dependencies, ...devDependencies });
    if (declared.length) return declared;
  }
  return installed;
}

export function chooseRunner(cwd: string, wanted?: string): Runner {
  const [runner, second] = installedRunners(cwd, wanted);
  if (second)
    throw new UsageError('this project has both Jest and Vitest. Name one: testwire run jest, or testwire run vitest.');
  if (runner) return runner;
  const missing = wanted ? `${wanted} is not` : 'neither Jest nor Vitest is';
  throw new UsageError(
    `${missing} installed here. Install the project's dependencies, or add a runner: npm i -D ${wanted ?? 'vitest (or jest)'}.`,
  );
}

export interface Probe {
  /** The config lists the reporter. */
  listed: boolean;
  options?: unknown;
  /** What the runner printed, if its config did not load. */
  failure?: string;
}

function isOurs(name: string, cwd: string): boolean {
  // Jest gives the path that a name resolved to.
  const file = /^[./]|^\w:\\/.test(name) ? path.resolve(cwd, name) : undefined;
  return OUR_REPORTERS.test(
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
  const child = new Child(runner.launch.probeArgs(runner, args), { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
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
    const ours = runner.launch.readProbe(printed.stdout).find(([name]) => isOurs(name, cwd));
    return { listed: ours !== undefined, options: ours?.[1] };
  } catch {
    return { listed: false, failure: printed.stderr.trim() || 'it printed no config' };
  }
}

/** The configured options that bear on the other commands. The runner is asked only if a config's text suggests some. */
export async function configuredOptions(cwd: string): Promise<object | undefined> {
  const [runner, second] = installedRunners(cwd);
  if (!runner || second) return undefined;
  const texts = readdirSync(cwd, { withFileTypes: true })
    .filter((entry) => entry.isFile() && runner.launch.configFile.test(entry.name))
    .map(({ name }) => readFileSync(path.join(cwd, name), 'utf8'));
  if (!texts.some((text) => text.includes('testwire') && /\b(stateDir|mode|budget|pretty)\b/.test(text)))
    return undefined;
  const { stateDir, mode, budget, pretty } = ((await probeConfig(runner, cwd)).options ?? {}) as Record<
    string,
    unknown
  >;
  return { stateDir, mode, budget, pretty };
}
