import type { Places, TestOutcome } from '@testwire/core/model';
import type { Outline } from './code/outline.ts';

// These are stored, so a change to any of them needs a new FORMAT in store.ts.

/**
 * Each key is a kind and a path or a name, such as `file:src/a.json`, and each value is a hash of that input.
 * `InputHasher` defines the kinds, except `ask:`, which is a question for the runner's resolver.
 */
export type Inputs = Record<string, string>;

/** A module that the runner compiled. */
export interface Module {
  /** The file, and the value of its `file:` input. These are missing if the module came from a plugin. */
  file?: string;
  content?: string;
  /** The request that makes the runner compile it, and the hash of the compiled code. */
  question: string;
  compiled: string;
  /** Its code depends on no other file, so it need not be compiled again while it is unchanged. */
  isPlain?: true;
  /** The id of its `ModuleText`, which is parsed only once the module has changed. */
  text?: string;
  /** A module whose text must not be stored has this instead. */
  outline?: Outline;
  /** It may load a module without importing it, or change what an import gives. */
  loadsIndirectly?: true;
}

export interface ModuleText {
  source: string;
  code: string;
  /** The project's location at the time, since compiled code may hold absolute paths. */
  places: Places;
}

/** Inputs that many test files have in common, such as those of a package. They are stored once, under their hash. */
export interface Group {
  inputs: Inputs;
  module?: Module;
  /** The file whose imports the inputs are about. */
  importer?: string;
  /** The project files to which the imports of that file or module resolved. A target may be only the end of a path. */
  imports?: [specifier: string, target: string][];
}

/** The code that did unseen work. It will do so again while these inputs stay the same. */
export interface UnseenWorkCause {
  inputs: Inputs;
  /** The package or the file that does it. */
  by?: string;
}

/** What one test file depended on when it last ran, and how it ended. */
export interface Footprint {
  file: string;
  project?: string;
  /** The id of the `SharedFootprint` of its run. */
  run: string;
  /** The id of the group that holds a hash of each key of its config. */
  config: string;
  inputs: Inputs;
  /** The id of each group. A module's id is followed by the packed offsets of the functions that ran, unless the whole module counts. */
  groups: [id: string, ran?: string][];
  /** It leaks state into the later files of its process, so it runs whenever any other file does. */
  leaks?: true;
  /** It evaluated a module twice, or shared its modules with an earlier file. */
  reloads?: true;
  /** It generated a module, whose imports are not recorded. */
  loadsIndirectly?: true;
  /** Some of its inputs were not seen. */
  isPartial?: true;
  /** Why the file has to run again, whatever changes. A pass has none. */
  uncacheableReason?: string;
  cause?: UnseenWorkCause;
  tests: TestOutcome[];
  duration: number;
  /** The time for its environment and its imports, if `duration` leaves that out. */
  preparation?: number;
}

/** What all the test files of a run depended on: the config, the global setup and the runner. */
export interface SharedFootprint extends Pick<Footprint, 'inputs' | 'uncacheableReason' | 'cause'> {
  groups: string[];
  /** The project's files that a compiler read, other than modules. The stop hook and `why` need to know of them. */
  compilerReads: Inputs;
  /** The packed offsets of the functions that ran after their test file had ended, by the hash of the compiled code. They count for every file. */
  late?: Record<string, string>;
  /** `ok` says that the whole command passed. This is missing if the runner did not reach its end. */
  ended?: 'ok' | 'failed';
}

/** What a runner's last run found to prevent reuse in general. */
export interface ReuseStatus {
  /** The text of its `NOT_REUSED` warning. */
  warning?: string;
  /** An input that made most files run, or all, with the hash that it had in each of the last runs. */
  changing?: { key: string; hashes: string[]; sparesSome?: true };
}
