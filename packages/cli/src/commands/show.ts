import { narrowResult, selectFailures, withLogs } from '@testwire/core/analysis';
import { chosenRun } from '@testwire/core/engine';
import type { RunResult } from '@testwire/core/model';
import { UsageError } from '@testwire/core/util';
import { TestResultsSchema } from '@testwire/core/wire';
import { readProjectFailures } from '@testwire/driver/project';
import type { Command, Context } from '../command.ts';
import { printResult } from '../output.ts';
import { allLogsView, chosenView, resultsView } from '../views/results.ts';
import type { TextFormat } from './show-formats.ts';
import { TEXT_FORMATS } from './show-formats.ts';

function formatOf({ values, flags }: Context): TextFormat | undefined {
  const format = values.format?.[0];
  if (format === undefined) return undefined;
  if (!Object.hasOwn(TEXT_FORMATS, format))
    throw new UsageError(`--format takes ${Object.keys(TEXT_FORMATS).join(' or ')}, not "${format}".`);
  if (flags.mode === 'ai') throw new UsageError(`--format ${format} is not JSON; give --format or --json, not both.`);
  return TEXT_FORMATS[format];
}

/** Picks the last run, unless the selector matches only a failure that an earlier run left open. */
async function runToShow({ cwd, options }: Context, from?: string, selector?: string): Promise<RunResult> {
  const run = await chosenRun(cwd, options, from);
  if (from !== undefined || selector === undefined || selectFailures(run.failures, selector, cwd).length) return run;
  const records = await readProjectFailures(cwd, options);
  const earlier = records.find(({ failures }) => selectFailures(failures, selector, cwd).length);
  return earlier ? { ...earlier.run, failures: earlier.failures } : run;
}

export const show: Command = {
  usage: '[errorId | file | file:line | part of a name]',
  about: 'Show the last run again, or chosen failures uncut and with their logs',
  flags: {
    from: { value: '<file | ->', help: 'read this stream or record instead of the last run' },
    format: {
      value: `<${Object.keys(TEXT_FORMATS).join(' | ')}>`,
      help: 'print one self-contained page, or finding lines',
    },
  },
  schema: TestResultsSchema,
  takes: 1,
  async run(context) {
    const [selector] = context.positionals;
    const format = formatOf(context);
    const from = context.values.from?.[0];
    const run = await runToShow(context, from, selector);
    const { logs } = context.options;
    const narrowed = selector !== undefined;
    const budget = !narrowed || context.flags.budget !== undefined ? context.options.budget : 0;
    const wholeView = logs === 'all' ? allLogsView : resultsView;
    printResult(
      { ...context, mode: format ? 'human' : context.mode, options: { ...context.options, budget } },
      withLogs(narrowed ? narrowResult(run, selector, context.cwd) : run, logs),
      format ? (result) => format(result, { run, from }) : narrowed ? chosenView : wholeView,
      logs === 'all' ? 'Uncut: testwire show --logs all --budget 0' : 'Uncut: testwire show <errorId|file:line|name>',
    );
    return 0;
  },
};
