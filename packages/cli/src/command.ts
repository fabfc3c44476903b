import type { OptionName, Options } from '@testwire/core/model/options';
import type * as v from 'valibot';

interface Flag {
  /** How help shows its value; a switch has none. */
  value?: string;
  multiple?: boolean;
  help: string;
}

/** A command line, parsed. */
export interface CommandLine {
  cwd: string;
  /** For `run`, all that belongs to the runner. */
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
  /** What follows the command's name. */
  usage: string;
  about: string;
  flags: Record<string, Flag>;
  /** The document that it prints, for checking `fields`. */
  schema: v.GenericSchema;
  /** The most arguments that it takes besides flags. `runner`: any, unknown flags too. */
  takes: number | 'runner';
  /** The command learns the options in the runner's config by itself, so they are not looked up for it. */
  readsConfig?: true;
  /** Answers bad use in place of the usual message on stderr, and returns the exit code. */
  onBadUse?(message: string): number;
  /** Returns the exit code. Bad use and unreadable input throw a UsageError, before anything is printed. */
  run(context: Context): Promise<number>;
}
