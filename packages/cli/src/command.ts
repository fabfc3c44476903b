import type { OptionName, Options } from '@testwire/core/model';
import type * as v from 'valibot';

interface Flag {
  /** The value's placeholder in the help. A boolean flag has none. */
  value?: string;
  multiple?: boolean;
  help: string;
}

/** A command line after it has been parsed. */
export interface CommandLine {
  cwd: string;
  /** The arguments that are not flags. For `run`, they include everything that belongs to the runner. */
  positionals: string[];
  /** The values of the command's own flags. A boolean flag has an empty list. */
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
  /** The maximum number of positional arguments. `runner` allows any number, and unknown flags too. */
  takes: number | 'runner';
  /** The command reads the reporter's options from the runner's config itself, so `main` does not. */
  readsConfig?: true;
  /** Handles an error in place of the usual message on stderr, and returns the exit code. */
  onBadUse?(error: unknown): number;
  /** Returns the exit code. Wrong usage and unreadable input throw a UsageError before anything is printed. */
  run(context: Context): Promise<number>;
}
