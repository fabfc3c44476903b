import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import type { RunnerDefinition } from '@testwire/core/model/runner';
import { declares, manifestIn } from '@testwire/core/system/launcher';
import { findUp } from '@testwire/core/system/workspace';
import type { Runner } from '@testwire/driver/project/installed';
import { installedRunners } from '@testwire/driver/project/installed';
import { workspacePackages } from '@testwire/driver/project/workspace';
import { RUNNERS } from '@testwire/driver/registry';
import { unquote } from '@testwire/driver/script/classify';
import { readScript } from '@testwire/driver/script/read';
import { peek } from '../edit/project-files.ts';

/** A target is a config file that should list the reporter. It may not exist yet. */
export interface Target {
  file: string;
  /** This is the folder of the package whose tests it configures. */
  folder: string;
  runner: Runner;
  /** The package's test script starts its tests through another program, which may keep a config of its own. */
  foreignScript?: string;
}

/** Returns the arguments that the package's test script gives to this runner, or undefined if it does not call it. */
function scriptArgs(folder: string, { name }: RunnerDefinition): string[] | undefined {
  const step = readScript(folder, 'test').steps.find((one) => one.call?.runner === name && one.folder === folder);
  return step?.call?.args.map(unquote);
}

function configInArgs(args: string[] = []): string | undefined {
  const at = args.findIndex((arg) => /^(-c|--config)(=|$)/.test(arg));
  return at < 0 ? undefined : (/=(.*)/s.exec(args[at] as string)?.[1] ?? args[at + 1]);
}

function ownConfig(folder: string, { setup, manifestKey }: RunnerDefinition): string | undefined {
  const file = setup.configFiles.find((name) => existsSync(path.join(folder, name)));
  const inManifest = manifestKey ? manifestIn(folder)[manifestKey] : undefined;
  // The key in package.json holds either the config or the path of one.
  return file ?? (typeof inManifest === 'string' ? inManifest : inManifest ? 'package.json' : undefined);
}

function mentions(folder: string, { name }: RunnerDefinition): boolean {
  return Object.values(manifestIn(folder).scripts ?? {}).some((script) =>
    new RegExp(`\\b${name}\\b`).test(String(script)),
  );
}

/** A workspace's root often declares the runner only on behalf of its packages, so there that is no sign of tests. */
function usesRunner(folder: string, definition: RunnerDefinition, isWorkspaceRoot: boolean): boolean {
  const config = ownConfig(folder, definition);
  const { configFiles, projectsFile } = definition.setup;
  // A file that is named after a build tool shows nothing about tests.
  if (config && (config.includes(definition.name) || !configFiles.includes(config))) return true;
  if (scriptArgs(folder, definition) || readdirSync(folder).some((name) => projectsFile?.test(name))) return true;
  return !isWorkspaceRoot && (declares(manifestIn(folder), definition.name) || mentions(folder, definition));
}

function targetIn(folder: string, runner: Runner): Target {
  const { definition } = runner;
  const { setup } = definition;
  const config = configInArgs(scriptArgs(folder, definition)) ?? ownConfig(folder, definition);
  const above = !config && setup.searchesUp ? findUp(path.dirname(folder), setup.configFiles) : undefined;
  const file = above
    ? path.join(above, ownConfig(above, definition) as string)
    : path.resolve(folder, config ?? setup.newConfig.file);
  const script = manifestIn(folder).scripts?.test;
  const foreign =
    typeof script === 'string' && !mentions(folder, definition) && !/no test specified|\btestwire\b/.test(script);
  return {
    file,
    folder,
    runner,
    foreignScript: foreign && (!config || config === 'package.json') && !above ? script : undefined,
  };
}

/** A config that runs other folders as its projects takes the reporter for all of them, and theirs would be refused. */
function hasProjects({ file, folder, runner: { definition } }: Target): boolean {
  const { projectKeys, projectsFile } = definition.setup;
  const inManifest = path.basename(file) === 'package.json';
  const text = inManifest ? JSON.stringify(manifestIn(folder)[definition.manifestKey ?? '']) : peek(file);
  const key = new RegExp(`(?:^|[{,])\\s*["']?(?:${projectKeys.join('|')})["']?\\s*[:,]`, 'm');
  return key.test(text) || readdirSync(folder).some((name) => projectsFile?.test(name));
}

/** Finds the config of each package's runner. That of the root comes first, since the others may build on it. */
export async function findTargets(root: string): Promise<Target[]> {
  const packages = await workspacePackages(root);
  const targetsIn = (folder: string): Target[] =>
    RUNNERS.filter((definition) => usesRunner(folder, definition, folder === root && packages.length > 0))
      .flatMap(({ name }) => installedRunners(folder, name))
      .map((runner) => targetIn(folder, runner));
  const own = targetsIn(root);
  const [only, second] = own.length || packages.length ? [] : installedRunners(root);
  if (only && !second) return [targetIn(root, only)];
  const covered = own.filter(hasProjects).map(({ runner }) => runner.definition);
  const all = [...own, ...packages.flatMap(targetsIn).filter(({ runner }) => !covered.includes(runner.definition))];
  return all.filter(({ file }, at) => all.findIndex((other) => other.file === file) === at);
}
