import { realpathSync } from 'node:fs';
import path from 'node:path';
import type { Installation, RunnerDefinition } from '@testwire/core/model';
import { declares, manifestIn } from '@testwire/core/system';
import { foldersUp, UsageError } from '@testwire/core/util';
import { findPackage, manifestAbove } from './manifest.ts';
import { RUNNERS, runnerTitles, SUGGESTED_RUNNER } from './registry.ts';

export interface Runner extends Installation {
  definition: RunnerDefinition;
  /** The dependency that brings the runner, if the project does not declare the runner itself. */
  through?: string;
}

function runnersFrom(cwd: string, wanted: string | undefined): Runner[] {
  return RUNNERS.filter(({ name }) => !wanted || name === wanted).flatMap((definition) => {
    const folder = findPackage(cwd, definition.name);
    const { bin, version = '' } = folder ? manifestAbove(folder) : {};
    const script = typeof bin === 'string' ? bin : bin?.[definition.name];
    return folder && script ? [{ definition, folder, version, bin: path.join(folder, script) }] : [];
  });
}

/** Finds the runners that packages such as react-scripts and vite-plus depend on. They may be nested in those. */
function transitiveRunners(cwd: string, wanted: string | undefined): Runner[] {
  const { dependencies, devDependencies } = manifestAbove(cwd);
  for (const through of Object.keys({ ...dependencies, ...devDependencies })) {
    const folder = findPackage(cwd, through);
    const { bin, dependencies: own = {} } = folder ? manifestIn(folder) : {};
    const runners = folder && bin ? runnersFrom(realpathSync(folder), wanted) : [];
    const brought = runners.filter(({ definition }) => definition.name in own);
    if (brought.length) return brought.map((runner) => ({ ...runner, through }));
  }
  return [];
}

/** Returns the runners that are installed. If there are two, it keeps those that the nearest package.json with a runner names. */
export function installedRunners(cwd: string, wanted?: string): Runner[] {
  const installed = runnersFrom(cwd, wanted);
  for (const folder of foldersUp(cwd)) {
    const manifest = manifestIn(folder);
    const declared = installed.filter(({ definition }) => declares(manifest, definition.name));
    if (declared.length) return declared;
  }
  const brought = transitiveRunners(cwd, wanted);
  return brought.length ? brought : installed;
}

export function chooseRunner(cwd: string, wanted?: string): Runner {
  const [runner, second] = installedRunners(cwd, wanted);
  if (runner && !second) return runner;
  const commands = RUNNERS.map(({ name }) => `testwire run ${name}`).join(', or ');
  if (second) throw new UsageError(`this project has both ${runnerTitles('and')}. Name one: ${commands}.`);
  const missing = wanted ? `${wanted} is not` : `neither ${runnerTitles('nor')} is`;
  const others = RUNNERS.filter((other) => other !== SUGGESTED_RUNNER).map(({ name }) => name);
  const choice = wanted ?? `${SUGGESTED_RUNNER.name} (or ${others.join(', ')})`;
  throw new UsageError(
    `${missing} installed here. Install the project's dependencies, or add a runner: npm i -D ${choice}.`,
  );
}
