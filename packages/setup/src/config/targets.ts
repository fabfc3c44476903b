import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { declares, findUp, manifestIn } from '@testwire/core/system';
import { memoize, oneLine } from '@testwire/core/util';
import { RUNNERS } from '@testwire/driver/project';
import type { ConfigurableRunner, InstalledConfigurable } from './configurable.ts';
import { installedConfigurable, isConfigurable } from './configurable.ts';
import { nxProjects, usesNx } from './nx.ts';
import { configuresTests, projectsOf } from './projects.ts';
import { callsIn, callsInOtherTests, type RunnerCall } from './script-calls.ts';

/** A config file that should list the reporter. It may not exist yet. */
export interface ConfigTarget {
  file: string;
  /** The folder of the package whose tests it configures. */
  folder: string;
  runner: InstalledConfigurable;
  /** The call in the package's scripts that reads the config. */
  call?: RunnerCall;
  /** No script or setting names the file, so it may be created if it is missing. */
  mayCreate: boolean;
  /** Why editing the file might have no effect on the package's tests. */
  skipReason?: string;
  /** The root's config runs this package as one of its projects, and no Nx task runs it alone. */
  isProject?: boolean;
}

function ownConfig(folder: string, { setup, manifestKey }: ConfigurableRunner): string | undefined {
  const file = setup.configFiles.find((name) => existsSync(path.join(folder, name)));
  const inManifest = manifestKey ? manifestIn(folder)[manifestKey] : undefined;
  // The key in package.json holds either the config or the path of one.
  return file ?? (typeof inManifest === 'string' ? inManifest : inManifest ? 'package.json' : undefined);
}

/** Finds the config that the runner reads when it starts in `start` and no flag names one. */
function defaultConfig(start: string, { definition, version }: InstalledConfigurable): string | undefined {
  const { setup, manifestKey } = definition;
  // A runner that takes its config from package.json looks upwards as far as the nearest one.
  const ends = manifestKey ? ['package.json'] : [];
  const folder = (setup.searchesUp(version) || manifestKey) && findUp(start, [...setup.configFiles, ...ends]);
  const name = ownConfig(folder || start, definition);
  return name && path.resolve(folder || start, name);
}

function mentions(folder: string, { name }: ConfigurableRunner): boolean {
  return Object.values(manifestIn(folder).scripts ?? {}).some((script) =>
    new RegExp(`\\b${name}\\b`).test(String(script)),
  );
}

/** A workspace root often declares the runner only for its packages, so there a dependency does not show that it has tests. */
function usesRunner(folder: string, definition: ConfigurableRunner, isWorkspaceRoot: boolean): boolean {
  const config = ownConfig(folder, definition);
  const { configFiles, projectsFile } = definition.setup;
  // A build tool's config file is not evidence that the package has tests.
  if (config && (config.includes(definition.name) || !configFiles.includes(config))) return true;
  if (callsIn(folder, definition).length || readdirSync(folder).some((name) => projectsFile?.test(name))) return true;
  return !isWorkspaceRoot && (declares(manifestIn(folder), definition.name) || mentions(folder, definition));
}

/** A program such as react-scripts starts the runner with a config of its own, and refuses some keys in package.json. */
function wrapperScriptReason(folder: string, definition: ConfigurableRunner): string | undefined {
  const script = manifestIn(folder).scripts?.test;
  if (typeof script !== 'string' || mentions(folder, definition) || /^echo |\btestwire\b/.test(script))
    return undefined;
  return `the test script (${oneLine(script, 60)}) does not call ${definition.name} itself, and may not read this file`;
}

function targetOf(folder: string, runner: InstalledConfigurable, call?: RunnerCall): ConfigTarget {
  const { definition } = runner;
  const target = { folder, runner, call, mayCreate: false };
  if (call?.config?.startsWith('{'))
    return {
      ...target,
      file: path.join(folder, 'package.json'),
      skipReason: `the config is inside its ${call.script} script`,
    };
  if (call?.config) return { ...target, file: path.resolve(call.root, call.config) };
  const start = call?.root ?? folder;
  const found = defaultConfig(start, runner);
  if (found && path.basename(found) !== 'package.json') return { ...target, file: found };
  // A new config sets the runner's root, so it goes where that root is now.
  const packageFolder = (definition.manifestKey && findUp(start, ['package.json'])) || start;
  const file = found ?? path.join(packageFolder, definition.setup.newConfig.file);
  return { ...target, file, mayCreate: existsSync(packageFolder), skipReason: wrapperScriptReason(folder, definition) };
}

function targetsFor(folder: string, runner: InstalledConfigurable): ConfigTarget[] {
  const inTest = callsIn(folder, runner.definition);
  const calls = inTest.length ? inTest : callsInOtherTests(folder, runner.definition);
  return calls.length ? calls.map((call) => targetOf(folder, runner, call)) : [targetOf(folder, runner)];
}

/** Nx gives a project a test task if a build tool's config has a section for tests. */
function hasNxTask(folder: string, definition: ConfigurableRunner): boolean {
  const config = ownConfig(folder, definition);
  return config !== undefined && configuresTests(path.join(folder, config), definition.setup);
}

/** Finds the config of each package's runner. That of the root comes first, since the others may build on it. */
export function findTargets(root: string, workspacePackages: string[]): ConfigTarget[] {
  const packages = [...new Set([...workspacePackages, ...(usesNx(root) ? nxProjects(root) : [])])];
  const isRunByNx = memoize((definition: ConfigurableRunner) => usesNx(root) && !callsIn(root, definition).length);
  const targetsIn = (folder: string): ConfigTarget[] =>
    RUNNERS.filter(isConfigurable)
      .filter(
        (definition) =>
          usesRunner(folder, definition, folder === root && packages.length > 0) ||
          (isRunByNx(definition) && hasNxTask(folder, definition)),
      )
      .flatMap(({ name }) => installedConfigurable(folder, name))
      .flatMap((runner) => targetsFor(folder, runner));
  const own = targetsIn(root);
  const [only, second] = own.length || packages.length ? [] : installedConfigurable(root);
  if (only && !second) return targetsFor(root, only);
  const owners = own.map(({ file, runner: { definition } }) => ({
    definition,
    runs: projectsOf(file, definition.setup),
  }));
  const others = packages.flatMap(targetsIn).flatMap((target) => {
    const { definition } = target.runner;
    if (!owners.some((owner) => owner.definition === definition && owner.runs(target.folder))) return target;
    // A new config in a project's folder would change how the root's config runs it.
    return existsSync(target.file) ? { ...target, isProject: !isRunByNx(definition) } : [];
  });
  return [...own, ...others];
}
