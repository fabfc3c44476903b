import type { Installation, RunnerDefinition } from '@testwire/core/model';
import { installedRunners } from '@testwire/driver/project';

/** A runner whose definition says how to edit its config. */
export type ConfigurableRunner = RunnerDefinition & Required<Pick<RunnerDefinition, 'setup'>>;

export type InstalledConfigurable = Installation & { definition: ConfigurableRunner };

export function isConfigurable(definition: RunnerDefinition): definition is ConfigurableRunner {
  return definition.setup !== undefined;
}

export function installedConfigurable(cwd: string, name?: string): InstalledConfigurable[] {
  return installedRunners(cwd, name).filter((one): one is InstalledConfigurable => isConfigurable(one.definition));
}
