import path from 'node:path';
import type { SpoolSettings } from '../model/supervision.ts';

// Three variables lead the processes beneath `testwire run` to its spool. See packages/driver/README.md.

type Environment = Record<string, string | undefined>;

export const SPOOL_VARIABLE = 'TESTWIRE_SPOOL';
export const SPOOL_FILES = { settings: 'settings.json', attach: 'attach.cjs', shims: 'bin', gate: 'gate' };

/** Returns the words for NODE_OPTIONS that load a file. */
export function requireOption(file: string): string {
  return `--require ${JSON.stringify(file)}`;
}

export function attachOption(spool: string): string {
  return requireOption(path.join(spool, SPOOL_FILES.attach));
}

/** Returns NODE_OPTIONS with the option at its end, unless it has the option already. */
export function withOption(options: string | undefined, option: string): string {
  return options === undefined ? option : options.includes(option) ? options : `${options} ${option}`;
}

export function removeAttachOption(env: Environment, spool: string): void {
  const option = attachOption(spool);
  if (env.NODE_OPTIONS === option) delete env.NODE_OPTIONS;
  else if (env.NODE_OPTIONS) env.NODE_OPTIONS = env.NODE_OPTIONS.replaceAll(` ${option}`, '').replaceAll(option, '');
}

export function removeShims(env: Environment, spool: string): void {
  const shims = path.join(spool, SPOOL_FILES.shims);
  if (env.PATH?.includes(shims))
    env.PATH = env.PATH.split(path.delimiter)
      .filter((folder) => folder !== shims)
      .join(path.delimiter);
}

/** Changes `env` so that a Node process which starts with it loads the spool's attach file. */
export function addSpoolVariables(env: Environment, spool: string): void {
  env[SPOOL_VARIABLE] = spool;
  env.NODE_OPTIONS = withOption(env.NODE_OPTIONS, attachOption(spool));
  removeShims(env, spool);
  if (env.PATH) env.PATH = path.join(spool, SPOOL_FILES.shims) + path.delimiter + env.PATH;
}

/** Changes `env` to what it would be without testwire. */
export function removeSpoolVariables(env: Environment, spool: string, variables: SpoolSettings['variables']): void {
  delete env[SPOOL_VARIABLE];
  removeAttachOption(env, spool);
  removeShims(env, spool);
  // A script may have copied the PATH into another variable.
  const shims = path.join(spool, SPOOL_FILES.shims) + path.delimiter;
  for (const [name, value] of Object.entries(env)) if (value?.includes(shims)) env[name] = value.replaceAll(shims, '');
  for (const [name, [ours, before]] of Object.entries(variables)) {
    if (env[name] !== ours) continue;
    if (typeof before === 'string') env[name] = before;
    else delete env[name];
  }
}
