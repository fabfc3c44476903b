import path from 'node:path';
import { manifestIn } from '@testwire/core/system';
import type { ConfigurableRunner } from './configurable.ts';
import { guessCalls } from './script-guess.ts';

/** One call of a runner in a package's script, and what its flags say about the config. */
export interface RunnerCall {
  script: string;
  /** The runner starts in this folder. */
  cwd: string;
  /** The runner looks for its config in this folder. */
  root: string;
  /** The value of the config flag. */
  config?: string;
  /** The arguments that decide which config is read. */
  configArgs: string[];
  /** The call names reporters, and not ours. They replace those of the config. */
  replacesReporters: boolean;
}

/** Returns the last value that any of these flags has. */
function flagValue(args: string[], flags: string[]): string | undefined {
  const at = args.findLastIndex((arg) => flags.includes(arg.split('=')[0] as string));
  return at < 0 ? undefined : (/=(.*)/s.exec(args[at] as string)?.[1] ?? args[at + 1]);
}

/** Lists the calls of this runner in one of the package's scripts, and in the scripts that it calls. */
export function callsIn(folder: string, { name, setup: { flags } }: ConfigurableRunner, script = 'test'): RunnerCall[] {
  return guessCalls(folder, script, name).map(({ cwd, args }): RunnerCall => {
    const [config, root] = [flagValue(args, flags.config), flagValue(args, flags.root)];
    return {
      script,
      cwd,
      root: path.resolve(cwd, root ?? ''),
      config,
      configArgs: [...(config ? [`${flags.config[0]}=${config}`] : []), ...(root ? [`${flags.root[0]}=${root}`] : [])],
      replacesReporters:
        flagValue(args, flags.reporter) !== undefined && !args.some((arg) => /(^|[=@])testwire\//.test(arg)),
    };
  });
}

/** Lists the calls of this runner in scripts such as `test:unit`. */
export function callsInOtherTests(folder: string, definition: ConfigurableRunner): RunnerCall[] {
  return Object.keys(manifestIn(folder).scripts ?? {})
    .filter((script) => /^test\W/.test(script))
    .flatMap((script) => callsIn(folder, definition, script));
}
