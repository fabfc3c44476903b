import type { RerunRecipe, RunEvent } from './events.ts';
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

/** The part of a runner's definition that its reporter needs. It is apart because a reporter loads on every run. */
export interface RunnerSyntax {
  /** This is the name of the runner's package and of its command. */
  name: string;
  /** The stream on which the runner prints its report for people. */
  printsTo: 'stdout' | 'stderr';
  /** The words that start one run. */
  command: string[];
  /** Returns what this version's name filter expects between a test's suites and its name. */
  separator(version: string): string;
  /** Returns the arguments, after `command`, that run these tests the way `recipe` says the earlier run did. */
  argsFor(selectors: TestSelector[], recipe: Pick<RerunRecipe, 'flags' | 'separator'>): string[];
}

/** All that the command needs to know about a runner. Each reporter's package has one. */
export interface RunnerDefinition extends RunnerSyntax {
  /** The name as it is written in a sentence. */
  title: string;
  /** The versions that the reporter is tested with. */
  supported: { lowest: string; highestMajor: number };
  configFile: RegExp;
  coverage: {
    /** The packages of which one must be installed. The list is empty when the runner has coverage built in. */
    providers: string[];
    offFlag: string;
  };
  inspection: RunnerInspection;
  setup: RunnerSetup;
  /** These arguments load the config and run no test, so that a person can see what is wrong with it. */
  checkConfigArgs: string[];
  /** The runner can resolve a config that lists a reporter which is not installed. */
  loadsReportersLate: boolean;
  /** The key in package.json under which the config may stand. */
  manifestKey?: string;
  /** Returns the arguments for one run, never in watch mode. */
  args(given: string[]): string[];
  /** Takes the paths and flags out of a script's arguments that select tests or collect coverage. */
  withoutSelection(given: string[]): string[];
  /** Returns arguments for Node that print the resolved config. */
  probeArgs(installation: Installation, given: string[]): string[];
  /** Finds the reporters in what the probe printed. An instance of ours is named `testwire`. */
  readProbe(output: string): [name: string, options: unknown][];
  /** Matches what the runner prints when it finds no file and never loads the reporter. */
  noTests: RegExp;
  /** Returns the events that workers could not send. See `Supervisor.notes`. */
  readNotes?(folder: string): RunEvent[];
}
