import path from 'node:path';
import type { RunnerDefinition } from '@testwire/core/model/runner';
import { declares, manifestIn } from '@testwire/core/system/launcher';
import { foldersUp } from '@testwire/core/util/paths';
import { listSome, oneLine } from '@testwire/core/util/text';
import { probeConfig } from '@testwire/driver/project/config-probe';
import { findPackage } from '@testwire/driver/project/manifest';
import { reporterNames } from '@testwire/driver/registry';
import { appendJson, jsonAt } from '../edit/json.ts';
import type { Edit, ProjectFiles } from '../edit/project-files.ts';
import { Refusal } from '../edit/refusal.ts';
import { type ConfigPlan, planScriptConfig } from './script-config.ts';
import type { Target } from './targets.ts';

/** Returns a name of the reporter that this folder can load. One that the project declares beats one that is only hoisted. */
function installedName(folder: string, definition: RunnerDefinition): string | undefined {
  const packageOf = (name: string): string => (name.startsWith('@') ? name : path.posix.dirname(name));
  const installed = reporterNames(definition).filter(
    (name) => name.includes('/') && findPackage(folder, packageOf(name)),
  );
  const isDeclared = (name: string): boolean =>
    foldersUp(folder).some((one) => declares(manifestIn(one), packageOf(name)));
  return installed.find(isDeclared) ?? installed[0];
}

function planJsonConfig(
  text: string,
  file: string,
  definition: RunnerDefinition,
  reporter: string,
): ConfigPlan | undefined {
  const { reportersPath, inheritKeys } = definition.setup;
  const base = path.basename(file) === 'package.json' ? [definition.manifestKey ?? ''] : [];
  const keys = [...base, ...reportersPath];
  const list = jsonAt(text, keys);
  if ([list].flat(2).some((item) => reporterNames(definition).includes(item as string))) return undefined;
  return {
    text: appendJson(text, keys, [[reporter, { brief: true }]]),
    inherits: inheritKeys.some((key) => jsonAt(text, [...base, key])),
    addsList: list === undefined,
  };
}

async function withReporter(
  { file, folder, runner, foreignScript }: Target,
  reporter: string,
  given?: string,
): Promise<Edit> {
  const { definition } = runner;
  const { newConfig, defaultReporters } = definition.setup;
  if (foreignScript)
    throw new Refusal(
      `the test script (${oneLine(foreignScript, 60)}) does not call ${definition.name} itself, and may not read this file`,
    );
  if (given === undefined && path.basename(file) !== newConfig.file)
    throw new Refusal('the project names it, but it does not exist');
  const text = given ?? newConfig.text;
  const listed = { text, detail: 'It lists the reporter already, whose options were left as they are' };
  let plan: ConfigPlan | undefined;
  try {
    plan = (file.endsWith('.json') ? planJsonConfig : planScriptConfig)(text, file, definition, reporter);
  } catch (error) {
    // A config that cannot be edited may still get the reporter from another one.
    if (error instanceof Refusal && (await probeConfig(runner, folder)).listed) return listed;
    throw error;
  }
  if (!plan) return listed;
  if (plan.inherits) {
    // Only the runner can tell what a config gets from other modules.
    const probe = await probeConfig(runner, folder);
    if (probe.listed) return listed;
    const inherited = (probe.names ?? [])
      .filter((name) => !defaultReporters.includes(name))
      .map((name) => name.replace(/.*node_modules[\\/]/, ''));
    if (plan.addsList && inherited.length)
      throw new Refusal(`it inherits reporters (${listSome(inherited, 3)}), which a new list would drop`);
    if (plan.addsList && probe.failure !== undefined)
      throw new Refusal('it inherits settings, and does not load, so its reporters are unknown');
  }
  return { text: plan.text, detail: `It lists ${reporter}, with brief` };
}

/** Adds the reporter to one config, or makes that config. */
export function addReporter(files: ProjectFiles, target: Target): Promise<void> {
  const { definition } = target.runner;
  const installed = installedName(target.folder, definition);
  const reporter = installed ?? `testwire/${definition.name}`;
  const entry = target.file.endsWith('.json')
    ? `["${reporter}", { "brief": true }]`
    : `['${reporter}', { brief: true }]`;
  return files.update(target.file, `Add ${entry} to ${definition.setup.reportersPath.join('.')}`, (text) => {
    if (!installed) throw new Refusal('testwire is not installed in this package or above it');
    return withReporter(target, reporter, text);
  });
}
