// Each thread that records writes reports as files, and the command reads them. All paths in them are absolute.

/** What some code did with a path, or which other input it used. `InputHasher` says what counts of each. */
export type ObservedKind =
  /** `load` is a read by a module loader. The whole file counts, unless it is among the test's modules. */
  | 'load'
  | 'file'
  | 'exists'
  | 'folder'
  | 'time'
  | 'manifest'
  | 'near'
  | 'package'
  | 'missing'
  | 'settings'
  | 'installed'
  /** The code wrote or removed the path, or appended to it. */
  | 'output'
  | 'appended'
  | 'variable'
  | 'variables';

/** Something that code did whose inputs cannot be seen. */
export interface UnseenWork {
  /** This completes "it …", as in "starts a process". */
  what: string;
  /** The files of the code that did it, innermost first. */
  callers: string[];
}

export interface Observed {
  /** Each has the path or the name, and what `stateOf` gave for the path when it was first used, or for an output at the end. */
  inputs: [kind: ObservedKind, name: string, state?: number][];
  unseen?: UnseenWork;
}

/** A module that the runner compiled and ran. */
export interface ObservedModule {
  /** This is missing if the module came from a plugin and not from a file. */
  file?: string;
  /** The request that makes the runner compile it again. */
  question: string;
  /** The `codeHash` of the compiled code, which lies under that name in the folder of the reports. */
  code: string;
  /** The offset in the compiled code of each function that ran. This is missing if all of the code counts. */
  ran?: number[];
}

export interface TestReport extends Observed {
  path: string;
  project?: string;
  /** It has leaked state into the later files of its process. */
  leaks?: true;
  /** It evaluated a module twice, or shared its modules with an earlier file. */
  reloads?: true;
  /** Tells the runner's projects apart in `lookups` and `plain`. */
  scope: string;
  modules: ObservedModule[];
  /** The files whose `lookups` it used. */
  importers: string[];
  /** The files and folders that it made. */
  made: string[];
}

/**
 * How an import resolved: a question for the runner's resolver, and its answer. The specifier is given if the compiled
 * code still has it, and is empty if the runner loads the file without an import.
 */
export type Lookup = [question: string, answer: string, specifier?: string | null];

/** All but `test` is what the thread has seen since its last report. */
export interface Report {
  test?: TestReport;
  /** What counts for every test file. */
  shared: Observed;
  lookups: [scope: string, importer: string, ...lookup: Lookup][];
  /** The modules whose compiled code depends only on their own text and on the settings. */
  plain: [scope: string, question: string][];
  /** The project's files that a compiler read. What it made of them is compared, so they decide no reuse. */
  compilerReads: string[];
  /** The functions that ran after their test file had been reported: the hash of compiled code, and offsets in it. */
  late: [code: string, ran: number[]][];
}

/** These decide where an import leads. */
export type LookupKind = Extract<ObservedKind, 'near' | 'package' | 'missing' | 'settings' | 'installed'>;
