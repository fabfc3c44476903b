import { setFlagsFromString } from 'node:v8';
import { worstOf } from '@testwire/core/analysis';
import type { RunResult } from '@testwire/core/model';
import { HEADLINE_LENGTH, isOk } from '@testwire/core/model';
import { inputLabel, Merger, requireRuns } from '@testwire/core/streams';
import { oneLine, plural, UsageError } from '@testwire/core/util';
import { TestResultsSchema } from '@testwire/core/wire';
import { SHARED_FLAGS } from '@testwire/driver/project';
import type { Command } from '../command.ts';
import { printResult, stampFor } from '../output.ts';
import { resultsView } from '../views/results.ts';

type Verdict = Pick<RunResult, 'status' | 'headline' | 'stamp' | 'uncounted'>;

/** A brief line has no counts unless its record is found, so a merge that includes one cannot give totals. */
function withoutCounts(merged: RunResult, runs: [Verdict, ...Verdict[]]): RunResult {
  const worst = worstOf(runs);
  const status = worstOf([worst, merged]).status;
  const cause = merged.errors.find(({ code }) => code === 'SHARD_MISSING')?.message ?? worst.headline;
  const all = new Set(runs.map(({ stamp }) => stamp.executionId)).size;
  const failed = new Set(runs.flatMap((run) => (isOk(run.status) ? [] : run.stamp.executionId))).size;
  const lead = failed ? `${failed} of ${plural(all, 'run')} failed` : `${plural(all, 'run')} passed`;
  const headline = status === 'success' && all > 1 ? lead : all > 1 ? `${lead}: ${cause}` : cause;
  return {
    ...merged,
    status,
    headline: oneLine(headline, HEADLINE_LENGTH),
    headlineCounts: all > 1 ? lead : '',
    uncounted: true,
  };
}

/** Parsing many lines makes V8 grow its young generation, which only adds memory here. Later Node versions may lack the flag. */
function limitYoungGeneration(): void {
  if (Number.parseInt(process.versions.node, 10) <= 22) setFlagsFromString('--semi-space-growth-factor=1');
}

export const merge: Command = {
  usage: '<streams...>',
  about:
    "Merge the runs of shards or packages into one result\nGive it their records (the outputFile option): a stream from stdout holds only some of a run's failures.",
  flags: {},
  schema: TestResultsSchema,
  takes: Number.POSITIVE_INFINITY,
  async run(context) {
    if (!context.positionals.length) throw new UsageError('name the streams to merge, or - for standard input.');
    limitYoungGeneration();
    const merger = new Merger(SHARED_FLAGS);
    const verdicts: Verdict[] = [];
    for (const file of new Set(context.positionals)) {
      // No output of a merge lists the passed tests.
      for (const run of await requireRuns(file, context.options.stateDir, true)) {
        merger.add({ label: inputLabel(file), result: run }, false);
        const { status, headline, stamp, uncounted } = run;
        verdicts.push({ status, headline, stamp, uncounted });
      }
    }
    const concluded = merger.finish();
    const merged = { ...concluded, stamp: stampFor(context, [concluded.summary, concluded.distinct]) };
    const counted = verdicts.every(({ uncounted }) => !uncounted);
    const result = counted ? merged : withoutCounts(merged, verdicts as [Verdict, ...Verdict[]]);
    printResult(
      context,
      result,
      resultsView,
      'Uncut: --budget 0, or testwire show <errorId|file:line|name> --from <stream>',
    );
    return Number(!isOk(result.status));
  },
};
