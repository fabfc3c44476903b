import { Merger } from '@testwire/core/analysis/merge/merger';
import { requireRuns } from '@testwire/core/engine/saved-runs';
import { isOk } from '@testwire/core/model/status';
import { labelOf } from '@testwire/core/system/input-file';
import { UsageError } from '@testwire/core/util/errors';
import { TestResultsSchema } from '@testwire/core/wire/results';
import type { Command } from '../command.ts';
import { printResult, stampFor } from '../output.ts';
import { resultsView } from '../views/results.ts';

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
    const result = merger.finish((content) => stampFor(context, content));
    printResult(
      context,
      result,
      resultsView,
      'Uncut: --budget 0, or testwire show <errorId|file:line|name> --from <stream>',
    );
    return Number(!isOk(result.status));
  },
};
