import { STANDARD_SINKS } from '@testwire/core/engine/sinks/standard';
import type { OptionName } from '@testwire/core/model/options';
import { flagOf } from '@testwire/core/system/options';
import { replaceOutputFile } from '@testwire/core/system/record-file';
import { UsageError } from '@testwire/core/util/errors';
import { TestResultsSchema } from '@testwire/core/wire/results';
import { executeRun } from '@testwire/driver/execute';
import type { Selection } from '@testwire/driver/plan';
import { findRunner, RUNNERS } from '@testwire/driver/registry';
import { parseArgs } from '../args.ts';
import type { Command, CommandLine } from '../command.ts';
import { deadlineOf, interruptible } from '../stopping.ts';

/** Turns a command line of `run` into what it asks to run. */
function selectionOf({ positionals, values }: CommandLine): Selection & { args: string[] } {
  const runner = findRunner(positionals[0])?.name;
  const [script, command] = [values.script?.[0], values.command?.[0]];
  const selection = {
    runner,
    script,
    command,
    args: positionals.slice(runner ? 1 : 0),
    testsOnly: 'tests-only' in values,
    failed: 'failed' in values,
  };
  const others = [
    ...positionals.slice(0, 1),
    ...['script', 'tests-only', 'failed'].filter((flag) => flag in values).map((flag) => `--${flag}`),
  ];
  if (command && others.length)
    throw new UsageError(
      `--command runs its command as it is, so it cannot be used with ${others[0]}. Put arguments inside its quotes.`,
    );
  if (runner && script) throw new UsageError(`"${runner}" runs the runner alone, so it cannot be used with --script.`);
  return selection;
}

/** Lists the flags that a rerun repeats. It must not overwrite this run's output file. */
function flagsToRepeat({ flags, values }: CommandLine): string[] {
  const options = Object.entries(flags).filter(([name]) => name !== 'outputFile');
  return [
    ...options.map(([name, value]) => `--${flagOf(name as OptionName)}=${value}`),
    ...(values.timeout?.map((value) => `--timeout=${value}`) ?? []),
  ];
}

/** Reads the arguments of a `testwire run` that stands in the project's own script. */
export function readOwnCall(args: string[]): ReturnType<typeof selectionOf> {
  return selectionOf(parseArgs('run', run, args) ?? { cwd: '', positionals: [], values: {}, flags: {} });
}

export const run: Command = {
  usage: `[--timeout 90s] [${RUNNERS.map(({ name }) => name).join(' | ')}] [runner arguments]`,
  about:
    "Run the project's test script once, and end with a true last line whatever happens\nAt a workspace's root it runs the tests of each package. Naming a runner runs it alone, without the script.\nFlags that are not listed here go to the runner.",
  flags: {
    timeout: { value: '<time>', help: 'end a run that takes longer, and name what was running' },
    failed: { help: 'run only the tests that failed when they last ran; with none, run everything' },
    'tests-only': { help: "leave out the script's other steps, such as a build" },
    script: { value: '<name>', help: 'run this script in place of test' },
    command: { value: "<'command'>", help: 'run any shell command, and join the streams of the reporters beneath it' },
  },
  schema: TestResultsSchema,
  takes: 'runner',
  readsConfig: true,
  async run(context) {
    const { cwd, flags } = context;
    const selection = selectionOf(context);
    const timeout = context.values.timeout?.map(deadlineOf)[0];
    replaceOutputFile(cwd, context.options);
    const result = await interruptible((signal) =>
      executeRun({
        ...{ cwd, selection, flags, timeout, signal },
        sinks: STANDARD_SINKS,
        attended: true,
        rerunFlags: flagsToRepeat(context),
        readOwnCall,
      }),
    );
    return result.exitCode ?? 1;
  },
};
