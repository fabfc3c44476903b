/** The reporter's options. Each is also a variable, such as `TESTWIRE_OUTPUT_FILE`, which beats the config. */
export interface ReporterOptions {
  /** `ai` streams NDJSON, `human` gives the runner's usual output, and `auto` (default) picks `ai` when an agent is detected. */
  mode?: 'auto' | 'ai' | 'human';
  /** Off prints only the final document. On by default, except for version 1.0.0. */
  stream?: boolean;
  /** Indents the JSON. */
  pretty?: boolean;
  /** Prints only what helps with the fix, for a model that reads the line itself. Off by default. */
  brief?: boolean;
  /** The format's version: `1.4.0` (default), `1.3.0`, `1.2.0`, `1.1.0` or `1.0.0`. */
  version?: string;
  /** When to print `progress` messages. Default `auto`. */
  progress?: 'auto' | 'file' | 'test' | 'none';
  /** Most characters in the `complete` line: at least 2000, or 0 for no limit. Default 6000. */
  budget?: number;
  /** Dotted paths to keep in the final document, such as `data.failures.file`. */
  fields?: string | string[];
  /** A file that also gets the whole record. */
  outputFile?: string;
  /** Whose console output to show. Default `auto`: that of failing tests, or all of it when one file ran. */
  logs?: 'auto' | 'all' | 'none';
  /** Hides URL passwords, bearer tokens and secret environment values. On by default. */
  redact?: boolean;
  /** Makes the same code give the same `complete`, byte for byte. */
  deterministic?: boolean;
  /** Where records and history go, or `false` for nowhere. Default `.testwire`. */
  stateDir?: string | false;
  /** Keeps the content of edited files in the state folder, to show later what changed. On by default. */
  keepEdits?: boolean;
  /** Globs of files whose coverage gaps are critical. */
  criticalPaths?: string | string[];
}

export interface Options extends Required<Omit<ReporterOptions, 'fields' | 'outputFile' | 'criticalPaths'>> {
  fields?: string[];
  outputFile?: string;
  criticalPaths: string[];
}

export type OptionName = keyof ReporterOptions;

/** In `quiet` mode another machine format owns stdout, so the run is only recorded. */
export type Mode = 'ai' | 'human' | 'quiet';
