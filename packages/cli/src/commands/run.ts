import { fileURLToPath } from 'node:url';
import { TestResultsSchema } from '../../../core/src/format/results.ts';
import { hasCommand } from '../../../core/src/io/launcher.ts';
import { chooseMode } from '../../../core/src/io/mode.ts';
import { flagOf, type OptionName, resolveOptions, UsageError } from '../../../core/src/io/options.ts';
import { replaceOutputFile } from '../../../core/src/io/record.ts';
import { SIGNALS } from '../../../core/src/reporter/process.ts';
import type { RerunRecipe } from '../../../core/src/run/events.ts';
import type { Command, Context } from '../command.ts';
import { chooseRunner, LAUNCHES, probeConfig } from '../project.ts';
import { supervise } from '../run/supervise.ts';

const UNITS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
/** Node's timers overflow past this. */
const LONGEST_MS = 2 ** 31 - 1;

function parseTimeout(text: string): number {
  const [, amount, unit = 's'] = /^(\d+(?:\.\d+)?) ?(ms|s|m|h)?$/.exec(text) ?? [];
  const milliseconds = Math.ceil(Number(amount) * (UNITS[unit] as number));
  if (!(milliseconds > 0))
    throw new UsageError(`--timeout is "${text}", but must be a time such as 500ms, 90s, 5m or 1h.`);
  return Math.min(milliseconds, LONGEST_MS);
}

/** Reruns go through this command too, with its flags, so that they are supervised as well. */
function throughUs(recipe: RerunRecipe, { cwd, flags, values }: Context, reporter: string): RerunRecipe {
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
    flags: recipe.flags.filter((flag) => !flag.endsWith(`=${reporter}`)),
  };
}

export const run: Command = {
  usage: '[--timeout 90s] [jest | vitest] [runner arguments]',
  about:
    "Run the project's tests once, and end with a true last line whatever happens\nIt needs no configuration. Flags that are not listed here go to the runner.",
  flags: { timeout: { value: '<time>', help: 'end a run that takes longer, and name what was running' } },
  schema: TestResultsSchema,
  takes: 'runner',
  async run(context) {
    const { cwd, flags, positionals } = context;
    const given = context.values.timeout?.[0];
    const timeout =
      given === undefined
        ? undefined
        : { text: /\d$/.test(given) ? `${given}s` : given, at: performance.now() + parseTimeout(given) };
    const named = LAUNCHES.find(({ name }) => name === positionals[0])?.name;
    const args = positionals.slice(Number(named !== undefined));
    const runner = chooseRunner(cwd, named);
    replaceOutputFile(cwd, context.options);

    const interruption = new AbortController();
    const interrupt = (signal: NodeJS.Signals): void => interruption.abort(signal);
    for (const signal of SIGNALS) process.on(signal, interrupt);
    const left = timeout && Math.max(1, Math.ceil(timeout.at - performance.now()));
    const probe = await probeConfig(runner, cwd, args, left, interruption.signal);
    const options = resolveOptions({ config: probe.options, flags });
    replaceOutputFile(cwd, options);
    const reporter = fileURLToPath(new URL(`./${runner.launch.name}.js`, import.meta.url));
    const supervised = supervise({
      settings: { cwd, options, mode: chooseMode(options) },
      runner,
      args: runner.launch.args(args, probe.listed ? undefined : reporter),
      timeout,
      rerun: (recipe) => throughUs(recipe, context, reporter),
      interrupted: interruption.signal.reason,
    });
    // Only now, so that there is no moment without a handler.
    for (const signal of SIGNALS) process.off(signal, interrupt);
    return supervised;
  },
};
