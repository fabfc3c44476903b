import type { Supervisor } from '@testwire/core/adapter/supervisor';
import type { RunSettings } from '@testwire/core/engine/run';
import type { SinkFactory } from '@testwire/core/engine/sink';
import { chooseMode } from '@testwire/core/system/mode';
import type { OptionSources } from '@testwire/core/system/options';
import { resolveOptions } from '@testwire/core/system/options';
import type { Selection } from './plan.ts';
import type { Limits } from './process/limits.ts';
import type { OwnCallReader } from './script/read.ts';

export interface RunRequest extends Limits {
  cwd: string;
  selection?: Selection;
  /** Without sinks, nothing is stored and nothing is printed. */
  sinks?: SinkFactory[];
  /** These options beat the variables and the config. */
  flags?: OptionSources['flags'];
  /** Lets the runner print its usual report if the options say that a person is watching. */
  attended?: boolean;
  /** The flags of `testwire run` that the `rerun` commands of the result should repeat. */
  rerunFlags?: string[];
  readOwnCall?: OwnCallReader;
  /** This makes the run a trial, in which no other reporter runs and no snapshot is written. */
  trial?: Pick<Supervisor, 'setupFiles'>;
}

/** Settles a run's options and mode, given the options in the runner's config. It throws on a bad one. */
export function configure({ flags, attended }: RunRequest, config?: unknown): Pick<RunSettings, 'options' | 'mode'> {
  const options = resolveOptions({ config, flags });
  return { options, mode: attended ? chooseMode(options) : 'ai' };
}
