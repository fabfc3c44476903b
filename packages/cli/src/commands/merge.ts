import { TestResultsSchema } from '../../../core/src/format/results.ts';
import { UsageError } from '../../../core/src/io/options.ts';
import type { Command } from '../command.ts';
import { labelOf, requireRuns } from '../input.ts';
import { Merger } from '../merge/merger.ts';
import { print, stampFor } from '../output.ts';
import { resultsView } from '../view/results.ts';

export const merge: Command = {
  usage: '<streams...>',
  about:
    "Merge the runs of shards or packages into one result\nGive it their records (the outputFile option): a stream from stdout holds only some of a run's failures.",
  flags: {},
  schema: TestResultsSchema,
  takes: Number.POSITIVE_INFINITY,
  async run(context) {
    if (!context.positionals.length) throw new UsageError('name the streams to merge, or - for standard input.');
    const merger = new Merger();
    for (const file of new Set(context.positionals))
      for (const run of await requireRuns(file)) merger.add(run, labelOf(file));
    const { result, lists } = merger.finish((content) => stampFor(context, content));
    print(context, result, resultsView, {
      lists,
      rest: 'Uncut: --budget 0, or testwire show <errorId|file:line|name> --from <stream>',
    });
    return Number(!result.ok);
  },
};
