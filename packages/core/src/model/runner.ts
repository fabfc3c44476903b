import type { Argument } from '../util/flags.ts';
import type { RunEvent } from './events.ts';
import type { RunnerInspection } from './inspection.ts';
import type { RunnerSetup } from './runner-setup.ts';

/** A runner as it is installed in a project. */
export interface Installation {
  folder: string;
  /** The script of its command. */
  bin: string;
  version: string;
}

/** Picks a test file, or one test in it. */
export interface TestSelector {
  /** The path is relative to the folder that the run starts in. */
  file: string;
  /** The names of the test's suites, and then its own name. Without them, the whole file is picked. */
  names?: string[];
  /** The line of the test's declaration, which tells it from other tests of the same name. */
  line?: number;
  /** The flags that the runner needs to find this file, such as the one that names its project. */
  flags?: string[];
}

/** How a runner spells the flags that testwire adds to a command. */
export interface RunnerFlags {
  /** Takes a regular expression for the names of the tests to run. */
  namePattern: string;
  updateSnapshots: string;
  noCoverage: string;
  noWatch: string;
}

/** The part of a runner's definition that its reporter needs. It is separate because a reporter loads on every run. */
export interface RunnerSyntax {
  /** This is the name of the runner's package and of its command. */
  name: string;
  /** The stream on which the runner prints its report for people. */
  printsTo: 'stdout' | 'stderr';
  /** Matches the names of the runner's own packages, and of those with which it loads code. */
  ownPackages: RegExp;
  /** The words that start one run. */
  command: string[];
  flags: RunnerFlags;
  /** Returns what this version's name filter expects between a test's suites and its name. */
  separator(version: string): string;
  /** These flags make the runner take what follows as exact paths. */
  exactPathFlags?: string[];
  /** Returns the flags that exclude the other test files which these paths would match as filters. */
  excludeFlags?(paths: string[], testFiles: string[]): string[];
  /** Drops the parts of a selector that this runner does not support. */
  selectable(selector: TestSelector): TestSelector;
}

/** Asks a runner what its config resolves to, without running a test. */
export interface ConfigProbe {
  /** One process can resolve the configs of this many folders. It starts in the first. */
  maxFolders: number;
  /** Returns arguments for Node that print the resolved config of each folder, given the runner's arguments there. */
  args(installation: Installation, folders: { cwd: string; args: string[] }[]): string[];
  /** Finds the reporters of each config that was printed. An instance of ours is named `testwire`. */
  read(output: string): [name: string, options: unknown][][];
  /** These arguments for the runner load the config too, so that a person can see what is wrong with it. */
  checkArgs: string[];
  /** The runner can resolve a config that lists a reporter which is not installed. */
  loadsReportersLate?: boolean;
}

/** What the command knows about a runner. `testwire run` needs only the required members. */
export interface RunnerDefinition extends RunnerSyntax {
  /** The name as it is written in a sentence. */
  title: string;
  configFile: RegExp;
  /** Groups a command line. A word that filters paths is a group of its own, with no name. */
  parseArguments(given: string[]): Argument[];
  /** Says whether a rerun of one test repeats this flag. By default it repeats none. */
  repeats?(flag: Argument): boolean;
  /** Says whether a flag filters tests by name, in any of its spellings. */
  filtersByName(flag: Argument): boolean;
  /** The runner has a flag `--json`, as testwire does. */
  hasJsonFlag?: boolean;
  /** Says whether a flag is one of this runner's that set the order of tests. */
  setsOrder?(flag: Argument): boolean;
  /** The key in package.json under which the config may stand. */
  manifestKey?: string;
  /** These match what the runner prints for people, when it finds no file and after a run. They explain a run that sent no events. */
  prints?: { noTests: RegExp; summary: RegExp };
  /** The runner reports a failed attempt before it is known whether the test will be retried. */
  reportsAttempts?: boolean;
  /** Reads the events that workers wrote to files, because a blocked worker cannot send them. See `SpoolSettings.notes`. */
  readNotes?(folder: string): RunEvent[];
  /** For `status`: the versions that the reporter is tested with. */
  supported?: { lowest: string; highestMajor: number };
  /** For `status`: the packages of which coverage needs one. Without them, coverage is built in. */
  coverageProviders?: string[];
  /** Without this, the commands do not know the options in the runner's config. */
  probe?: ConfigProbe;
  /** Without this, `inspect` refuses the runner's tests. */
  inspection?: RunnerInspection;
  /** Without this, `init` leaves the runner's config alone. */
  setup?: RunnerSetup;
}
