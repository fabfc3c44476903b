import { readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { isInPackage, manifestIn, now, readText } from '@testwire/core/system';
import { attempt, groupBy } from '@testwire/core/util';
import { Child } from '../process/child.ts';
import { GrowingFile } from '../process/growing-file.ts';
import { waitWithin } from '../process/limits.ts';
import { withTempFolder } from '../process/temp-folder.ts';
import type { Runner } from './installed.ts';
import { installedRunners } from './installed.ts';
import { reporterNames } from './registry.ts';
import { testedPackages } from './workspace.ts';

const PROBE_LIMIT_MS = 30_000;
const PROBES_AT_ONCE = 4;

const PROBE_CHARACTERS = 64_000_000;

export interface Probe {
  /** The config lists the reporter. */
  listed: boolean;
  options?: unknown;
  /** These are the names of all the reporters that the config resolves to, if it loaded. */
  names?: string[];
  /** What the runner printed, if its config did not load. */
  failure?: string;
}

function isOurs(name: string, runner: Runner, cwd: string): boolean {
  // A runner may give the path that a name resolved to.
  const file = /^[./]|^\w:\\/.test(name) ? path.resolve(cwd, name) : undefined;
  const names = reporterNames(runner.definition);
  return file ? isInPackage(file, names) : names.includes(name);
}

/** A folder whose config is wanted, and the arguments that its script gives the runner. */
export interface ConfigPlace {
  runner: Runner;
  cwd: string;
  args: string[];
}

/** Asks one runner, in a process of its own, what its configs resolve to. It answers for the first at least. */
async function probeTogether(places: [ConfigPlace, ...ConfigPlace[]]): Promise<Probe[]> {
  const [{ runner, cwd }] = places;
  const { probe } = runner.definition;
  if (!probe) return [{ listed: false }];
  const folders = places.map(({ cwd, args }) => ({ cwd, args }));
  const start = { program: process.execPath, args: probe.args(runner, folders), cwd, env: process.env };
  const [stdout = '', stderr = ''] = await withTempFolder(async (folder) => {
    const files = ['stdout', 'stderr'].map((name) => new GrowingFile(path.join(folder, name)));
    const child = new Child(start, ['ignore', ...files.map(({ fd }) => fd)]);
    await waitWithin(child, { timeout: { text: '', at: now() + PROBE_LIMIT_MS } });
    // Whatever the config starts ends with the probe: the run itself will start it again.
    child.signal('SIGKILL');
    child.release();
    return files.map((file) => {
      let printed = '';
      file.read((text) => (printed = (printed + text).slice(-PROBE_CHARACTERS)));
      file.close();
      return printed;
    });
  });
  const configs = attempt(() => probe.read(stdout)) ?? [];
  if (!configs.length) return [{ listed: false, failure: stderr.trim() || 'it printed no config' }];
  return configs.map((reporters, at) => {
    const ours = reporters.find(([name]) => isOurs(name, runner, places[at]?.cwd ?? cwd));
    return { listed: ours !== undefined, options: ours?.[1], names: reporters.map(([name]) => name) };
  });
}

/** Asks the runners what these configs resolve to. A config is a program, so reading its text is not enough. */
export async function probeConfigs(places: ConfigPlace[]): Promise<Map<ConfigPlace, Probe>> {
  const found = new Map<ConfigPlace, Probe>();
  const queues = [...groupBy(places, ({ runner }) => realpathSync(runner.folder)).values()];
  const work = async (): Promise<void> => {
    for (const queue of queues)
      while (queue.length) {
        const batch = queue.splice(0, queue[0].runner.definition.probe?.maxFolders ?? 1) as typeof queue;
        const probes = await probeTogether(batch);
        for (const [at, probe] of probes.entries()) found.set(batch[at] as ConfigPlace, probe);
        // A config that does not load ends its process, so it comes first in the next, whose error is then its own.
        queue.unshift(...batch.slice(probes.length));
      }
  };
  await Promise.all(Array.from({ length: PROBES_AT_ONCE }, work));
  return found;
}

export async function probeConfig(runner: Runner, cwd: string, args: string[] = []): Promise<Probe> {
  return (await probeTogether([{ runner, cwd, args }]))[0] as Probe;
}

/** Reads the files in `cwd` that may hold the runner's config. */
export function configTexts({ definition }: Runner, cwd: string): string[] {
  return readdirSync(cwd, { withFileTypes: true })
    .filter((entry) => entry.isFile() && definition.configFile.test(entry.name))
    .map(({ name }) =>
      name === 'package.json'
        ? JSON.stringify(manifestIn(cwd)[definition.manifestKey ?? ''] ?? {})
        : readText(path.join(cwd, name)),
    );
}

/** Says whether, judging by its text, a config may give the reporter options that affect the other commands. */
function maySetOptions(text: string): boolean {
  const imported = [...text.matchAll(/\b(?:from|import\(?|require\(|preset["']?:)\s*["']([^"']+)["']/g)].map(
    ([, name = '']) => name,
  );
  const namesUs = text.includes('testwire');
  // The options may come from a module of the project. If the config does not name us, they may come from any module.
  const elsewhere = imported.some((name) => name.startsWith('.') || (!namesUs && !/^node:|\/config$/.test(name)));
  return elsewhere || (namesUs && /\b(stateDir|mode|budget|pretty|brief|redact)\b/.test(text));
}

/** Says whether the only mention of testwire in a config is the entry that `testwire init` writes. */
function hasOnlyInitEntry(text: string): boolean {
  // This may take a glob for a comment, and lose the entry. Then the runner is asked.
  const code = text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '');
  return (
    text.split('testwire').length === 2 &&
    /\[\s*["']@?testwire\/[\w-]+["'],\s*\{\s*["']?brief["']?:\s*true,?\s*\},?\s*\]/.test(code)
  );
}

/** Finds the configured options that affect the other commands. */
export async function configuredOptions(cwd: string): Promise<object | undefined> {
  // A command that needs the packages reports a workspace that cannot be listed.
  const packages = await testedPackages(cwd).catch(() => []);
  if (!packages.length) return optionsIn(cwd, installedRunners(cwd));
  // A workspace's root has no config of its own, so a package's says whether the output is brief, as it does in a run.
  for (const folder of packages) {
    const runner = installedRunners(folder).find((one) => configTexts(one, folder).join().includes('testwire'));
    if (runner) return { brief: (await optionsIn(folder, [runner]))?.brief };
  }
  return undefined;
}

/** Asking the runner is slow, so it is asked only if need be. */
async function optionsIn(cwd: string, [runner, second]: Runner[]): Promise<Record<string, unknown> | undefined> {
  if (!runner || second) return undefined;
  const texts = configTexts(runner, cwd).filter(maySetOptions);
  if (!texts.length) return undefined;
  if (texts.length === 1 && texts.every(hasOnlyInitEntry)) return { brief: true };
  const { stateDir, mode, budget, pretty, brief, redact } = ((await probeConfig(runner, cwd)).options ?? {}) as Record<
    string,
    unknown
  >;
  return { stateDir, mode, budget, pretty, brief, redact };
}
