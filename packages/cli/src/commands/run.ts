import { STANDARD_SINKS } from '@testwire/core/engine/sinks/standard';
import type { RerunRecipe } from '@testwire/core/model/events';
import type { OptionName } from '@testwire/core/model/options';
import { hasCommand } from '@testwire/core/system/launcher';
import { flagOf } from '@testwire/core/system/options';
import { replaceOutputFile } from '@testwire/core/system/record-file';
import { TestResultsSchema } from '@testwire/core/wire/results';
import { executeRun } from '@testwire/driver/execute';
import { findRunner, RUNNERS } from '@testwire/driver/registry';
import type { Command, Context } from '../command.ts';
import { deadlineOf, interruptible } from '../stopping.ts';

/** Reruns go through this command too, with its flags, so that they are supervised as well. */
function throughUs(recipe: RerunRecipe, { cwd, flags, values }: Context): RerunRecipe {
  const options = Object.entries(flags).filter(([name]) => name !== 'outputFile');
  const own = [
    ...options.map(([name, value]) => `--${flagOf(name as OptionName)}=${value}`),
    ...(values.timeout?.map((value) => `--timeout=${value}`) ?? []),
  ];
  const [launcher, self] = hasCommand(cwd) ? [recipe.launcher, 'testwire'] : [['node'], process.argv[1] as string];
  return {
    ...recipe,
    launcher,
    command: [self, 'run', ...own, recipe.command[0] as string],
  };
}

export const run: Command = {
  usage: `[--timeout 90s] [${RUNNERS.map(({ name }) => name).join(' | ')}] [runner arguments]`,
  about:
    "Run the project's tests once, and end with a true last line whatever happens\nIt needs no configuration. Flags that are not listed here go to the runner.",
  flags: { timeout: { value: '<time>', help: 'end a run that takes longer, and name what was running' } },
  schema: TestResultsSchema,
  takes: 'runner',
  readsConfig: true,
  async run(context) {
    const { cwd, flags, positionals } = context;
    const timeout = context.values.timeout?.map(deadlineOf)[0];
    const runner = findRunner(positionals[0])?.name;
    replaceOutputFile(cwd, context.options);
    const result = await interruptible((signal) =>
      executeRun({
        ...{ cwd, flags, timeout, signal },
        selection: { runner, args: positionals.slice(runner ? 1 : 0) },
        sinks: STANDARD_SINKS,
        attended: true,
        rerun: (recipe) => throughUs(recipe, context),
      }),
    );
    return result.exitCode ?? 1;
  },
};
