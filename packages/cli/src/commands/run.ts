import { realpathSync } from 'node:fs';
import type { OptionName } from '@testwire/core/model';
import { flagOf, replaceOutputFile } from '@testwire/core/system';
import { UsageError } from '@testwire/core/util';
import { TestResultsSchema } from '@testwire/core/wire';
import { executeRun } from '@testwire/driver/execute';
import { isNested, runNested } from '@testwire/driver/nested';
import { findRunner, RUNNERS } from '@testwire/driver/project';
import type { Selection } from '@testwire/driver/request';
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
    affected: 'affected' in values,
    failFast: 'fail-fast' in values,
  };
  if (selection.failed && selection.affected)
    throw new UsageError('--affected runs the failed tests too, so it cannot be used with --failed.');
  const other = runner ?? ['script', 'tests-only'].filter((flag) => flag in values).map((flag) => `--${flag}`)[0];
  if (command && other)
    throw new UsageError(`--command runs its command as it is, so it cannot be used with ${other}.`);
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

export const run: Command = {
  usage: `[--timeout 90s] [${RUNNERS.map(({ name }) => name).join(' | ')}] [runner arguments]`,
  about:
    "Run the project's test script once, and end with a true last line whatever happens\nThe package manager runs the script whole. Naming a runner runs it alone, without the script.\nPaths narrow the run, and flags that are not listed here go to each runner.",
  flags: {
    timeout: { value: '<time>', help: 'end a run that takes longer, and name what was running' },
    affected: { help: "give the whole suite's verdict, but run only the test files whose result could have changed" },
    'fail-fast': { help: 'start no further test file two seconds after a new failure' },
    failed: { help: 'run only the tests that failed when they last ran; with none, run everything' },
    'tests-only': { help: 'of a chain of &&, run only the step that calls the runner' },
    script: { value: '<name>', help: 'run this script in place of test' },
    command: { value: "<'command'>", help: 'run this shell command in place of the script' },
  },
  schema: TestResultsSchema,
  takes: 'runner',
  readsConfig: true,
  async run(context) {
    const { cwd, flags } = context;
    const selection = selectionOf(context);
    const timeout = context.values.timeout?.map(deadlineOf)[0];
    if (isNested()) return interruptible((signal) => runNested({ cwd, selection, timeout, signal }));
    replaceOutputFile(cwd, context.options);
    const isWhole = selection.affected && !selection.runner && !selection.args.length && !selection.testsOnly;
    const hook = isWhole && !timeout ? await import('@testwire/hook/agent-run') : undefined;
    const tellHook = hook?.noteAgentRun(cwd, context.options.stateDir, selection);
    const result = await interruptible((signal) =>
      executeRun({
        ...{ cwd, selection, flags, timeout, signal },
        attended: true,
        rerunFlags: flagsToRepeat(context),
        reviewGreen: async (reaches, stateDir) =>
          (await import('@testwire/diagnosis/prove/edits-not-run')).editsNotRun(realpathSync(cwd), stateDir, reaches),
      }),
    );
    tellHook?.(result);
    return result.exitCode ?? 1;
  },
};
