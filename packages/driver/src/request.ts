import type { RunSettings, SinkFactory } from '@testwire/core/engine';
import type { Reach, SpoolSettings, Warning } from '@testwire/core/model';
import type { OptionSources } from '@testwire/core/system';
import { chooseMode, resolveOptions } from '@testwire/core/system';
import type { Limits } from './process/limits.ts';

/** Says which tests to run, and how. By default, the project's `test` script runs. */
export interface Selection {
  /** This runner runs alone, without the script. */
  runner?: string;
  /** These narrow the run, and go to each runner. */
  args?: string[];
  /** The script to run in place of `test`. */
  script?: string;
  /** Any shell command to run in place of the script. */
  command?: string;
  /** Leaves out the steps of the script that do not call a runner. */
  testsOnly?: boolean;
  /** Runs only the tests that failed when they last ran, or everything if there are none. */
  failed?: boolean;
  /** Runs only the test files whose result could have changed, and reuses the passes of the others. */
  affected?: boolean;
  /** Starts no further file soon after a new failure. */
  failFast?: boolean;
}

export interface RunRequest extends Limits {
  cwd: string;
  selection?: Selection;
  /** By default an attended run has the standard sinks, and any other stores and prints nothing. A run with a record enters the history. */
  sinks?: SinkFactory[];
  /** These options beat the variables and the config. */
  flags?: OptionSources['flags'];
  /** Lets the runner print its usual report if the options say that a person is watching. */
  attended?: boolean;
  /** The flags of `testwire run` that the `rerun` commands of the result should repeat. */
  rerunFlags?: string[];
  /** This makes the run a trial, in which no other reporter runs. */
  trial?: Pick<SpoolSettings, 'setupFiles' | 'preload' | 'writesSnapshots'>;
  /** Gets all that the command prints. `duringTests` says that a runner was writing to the same stream then, and `afterTests` that one had ended. */
  onOutput?(text: string, moment: { duringTests: boolean; afterTests: boolean }): void;
  /** Gets what each test file has reached, when the command ends. Nothing is reused or stored for this. */
  onReach?(reach: Reach): void;
  /** Under `failFast`, the failures that these test files had when they last ran are never new. The paths are absolute. */
  knownToFail?: string[];
  /** Under `failFast`, no file starts when the time limit is near, so that the teardown can run. */
  endsInTime?: boolean;
  /** Adds warnings to a green run of `affected` that has the footprint of each test file, fresh or reused. */
  reviewGreen?(reaches: Iterable<Reach>, stateDir: string): Promise<Warning[]>;
}

export type Configuration = Pick<RunSettings, 'options' | 'mode'>;

/** Settles a run's options and mode, given the options in the runner's config. It throws on a bad one. */
export function configure({ flags, attended }: RunRequest, config?: unknown): Configuration {
  const options = resolveOptions({ config, flags });
  return { options, mode: attended ? chooseMode(options) : 'ai' };
}
