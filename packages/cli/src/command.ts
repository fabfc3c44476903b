import type { OptionName, Options } from '@testwire/core/model';
import type * as v from 'valibot';

interface Flag {
  /** The help shows the flag's value like this. A switch has none. */
  value?: string;
  multiple?: boolean;
  help: string;
}

/** A command line after it has been parsed. */
export interface CommandLine {
  cwd: string;
  /** These are the arguments that are not flags. For `run`, they include everything that belongs to the runner. */
  positionals: string[];
  /** The command's own flags. Each has the list of its values; a switch has an empty one. */
  values: Record<string, string[] | undefined>;
  /** The options that were given as flags. */
  flags: Partial<Record<OptionName, unknown>>;
}

export interface Context extends CommandLine {
  options: Options;
  mode: 'ai' | 'human';
}

export interface Command {
  /** The help shows this after the command's name. */
  usage: string;
  about: string;
  flags: Record<string, Flag>;
  /** The schema of the document that the command prints. `fields` is checked against it. */
  schema: v.GenericSchema;
  /** The most arguments that the command takes besides flags. With `runner` it takes any number, and unknown flags too. */
  takes: number | 'runner';
  /** The command learns the options in the runner's config by itself, so they are not looked up for it. */
  readsConfig?: true;
  /** Answers bad use in place of the usual message on stderr, and returns the exit code. */
  onBadUse?(error: unknown): number;
  /** Returns the exit code. Bad use and unreadable input throw a UsageError, before anything is printed. */
  run(context: Context): Promise<number>;
}
