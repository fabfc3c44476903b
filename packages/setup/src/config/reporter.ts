import path from 'node:path';
import { declares, manifestIn } from '@testwire/core/system';
import { foldersUp, groupBy, listSome } from '@testwire/core/util';
import { findPackage, type Probe, probeConfig, reporterNames } from '@testwire/driver/project';
import { appendJson, jsonAt } from '../edit/json.ts';
import type { FileUpdate, ProjectFiles } from '../edit/project-files.ts';
import { Refusal } from '../edit/refusal.ts';
import type { ConfigurableRunner } from './configurable.ts';
import { type ConfigPlan, planScriptConfig } from './script-config.ts';
import type { ConfigTarget } from './targets.ts';

/** Returns a module name under which this folder can load the reporter. A declared dependency is preferred to a hoisted one. */
function installedName(folder: string, definition: ConfigurableRunner): string | undefined {
  const packageOf = (name: string): string => (name.startsWith('@') ? name : path.posix.dirname(name));
  const installed = reporterNames(definition).filter(
    (name) => name.includes('/') && findPackage(folder, packageOf(name)),
  );
  const isDeclared = (name: string): boolean =>
    foldersUp(folder).some((one) => declares(manifestIn(one), packageOf(name)));
  return installed.find(isDeclared) ?? installed[0];
}

/** Returns the plan for a config in JSON or package.json, or undefined if it names the reporter already. */
export function planJsonConfig(
  text: string,
  file: string,
  definition: ConfigurableRunner,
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

async function withReporter(target: ConfigTarget, reporter: string, given?: string): Promise<FileUpdate> {
  const { file, folder, runner, call, skipReason } = target;
  const { definition } = runner;
  const { newConfig, defaultReporters } = definition.setup;
  if (skipReason) throw new Refusal(skipReason);
  if (given === undefined && !target.mayCreate) throw new Refusal('the project names it, but it does not exist');
  const text = given ?? newConfig.text;
  // Only the runner can tell what a config gets from other modules.
  const probe = (): Promise<Probe> => probeConfig(runner, call?.cwd ?? folder, call?.configArgs);
  const listed = { text, detail: 'It lists the reporter already, whose options were left as they are' };
  const detail = `It lists ${reporter}, with brief`;
  let plan: ConfigPlan | undefined;
  try {
    plan = (file.endsWith('.json') ? planJsonConfig : planScriptConfig)(text, file, definition, reporter);
  } catch (error) {
    // A config that cannot be edited may still get the reporter from another one.
    if (error instanceof Refusal && (await probe()).listed) return listed;
    throw error;
  }
  if (!plan) return listed;
  if (!plan.inherits) return { text: plan.text, detail };

  const before = await probe();
  if (before.listed) return listed;
  if (!before.names) {
    if (plan.addsList) throw new Refusal('it inherits settings and does not load, so its reporters are unknown');
    return { text: plan.text, detail };
  }
  const others = before.names.filter((name) => !defaultReporters.includes(name));
  const extended = before.names.length ? plan.extended : undefined;
  if (plan.addsList && others.length && !extended) {
    const names = others.map((name) => name.replace(/.*node_modules[\\/]/, '').replace(folder + path.sep, ''));
    throw new Refusal(`it inherits reporters (${listSome(names, 3)}), which a new list would drop`);
  }
  const confirm = async (): Promise<void> => {
    const after = await probe();
    if (!after.listed || others.some((name) => !after.names?.includes(name)))
      throw new Refusal('it inherits its reporters in a way that a plain edit does not add to');
  };
  return { text: extended ?? plan.text, detail, confirm };
}

/** The root's config covers its projects. A project's own config is edited only if a script runs it alone and the edit is simple. */
async function withReporterInProject(target: ConfigTarget, reporter: string, text = ''): Promise<FileUpdate> {
  const coveredByRoot = { text, detail: "It is a project of the root's config, whose reporters serve it" };
  if (!target.call || !target.runner.definition.setup.projectMayListReporters) return coveredByRoot;
  return withReporter(target, reporter, text).catch((error: unknown) => {
    if (error instanceof Refusal) return coveredByRoot;
    throw error;
  });
}

/** Adds the reporter to each config, and creates a config that is missing. */
export async function addReporters(files: ProjectFiles, targets: ConfigTarget[]): Promise<void> {
  for (const [file, sameFile] of groupBy(targets, (target) => target.file)) {
    const [target] = sameFile;
    const { definition } = target.runner;
    const installed = installedName(target.folder, definition);
    const reporter = installed ?? `testwire/${definition.name}`;
    const entry = file.endsWith('.json') ? `["${reporter}", { "brief": true }]` : `['${reporter}', { brief: true }]`;
    // A program that starts the runner with a config of its own may refuse the key for reporters.
    const manualSteps = target.skipReason
      ? 'Use testwire run, which reports with no change to the config'
      : `Add ${entry} to ${definition.setup.reportersPath.join('.')}`;
    await files.update(file, manualSteps, (text) => {
      if (!installed) throw new Refusal('testwire is not installed in this package or above it');
      return (target.isProject ? withReporterInProject : withReporter)(target, reporter, text);
    });
    for (const [folder, calls] of groupBy(
      sameFile.filter(({ call }) => call?.replacesReporters),
      (one) => one.folder,
    ))
      files.leave(
        path.join(folder, 'package.json'),
        `its ${calls[0].call?.script} script names reporters, which replace those of the config`,
        `testwire run reports anyway. For the script to report too, add ${definition.setup.flags.reporter[0]}=${reporter} to it`,
      );
  }
}
