import path from 'node:path';
import { narrowResult, selectFailures, withLogs } from '@testwire/core/analysis';
import type { Failure, RunResult } from '@testwire/core/model';
import { chosenRun, recordFiles } from '@testwire/core/streams';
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

/** A run stores its rerun commands with the flags that it was given. This removes those that ask for an agent's JSON. */
function withoutAgentFlags(run: RunResult): RunResult {
  const plain = (command: string): string => command.replace(/ --(mode=ai|brief=true)(?= |\)|$)/g, '');
  const failure = (one: Failure): Failure => ({ ...one, rerun: one.rerun && plain(one.rerun) });
  return {
    ...run,
    failures: run.failures.map(failure),
    distinct: run.distinct.map(failure),
    suggestions: run.suggestions.map(({ automation, ...rest }) => ({
      ...rest,
      steps: rest.steps.map(plain),
      automation: automation && { ...automation, command: plain(automation.command) },
    })),
  };
}

export const show: Command = {
  usage: '[executionId | errorId | file | file:line | part of a name]',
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
    const [given] = context.positionals;
    const record = given && recordFiles(context.cwd, context.options).find((file) => path.parse(file).name === given);
    if (given && !record && /^exec_[\da-f]+$/.test(given)) throw new UsageError(`no run ${given} is on record.`);
    const selector = record ? undefined : given;
    const format = formatOf(context);
    const from = context.values.from?.[0] ?? (record || undefined);
    const found = await runToShow(context, from, selector);
    const run = format || context.mode !== 'ai' ? withoutAgentFlags(found) : found;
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
