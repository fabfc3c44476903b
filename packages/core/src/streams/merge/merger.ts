import { failureAdvice } from '../../analysis/advice/failures.ts';
import { snapshotSteps } from '../../analysis/advice/snapshots.ts';
import { type Conclusion, conclude, type RunFacts } from '../../analysis/conclude.ts';
import { compareFailures } from '../../analysis/errors/group.ts';
import { toSummary, worstOf } from '../../analysis/verdict.ts';
import type { FileCoverage, Threshold } from '../../model/coverage.ts';
import type { Warning } from '../../model/notices.ts';
import { warning } from '../../model/notices.ts';
import type { RunResult } from '../../model/result.ts';
import type { RunnerFlags } from '../../model/runner.ts';
import { HEADLINE_LENGTH, isOk, STATUSES } from '../../model/status.ts';
import type { Suggestion } from '../../model/suggestion.ts';
import type { Changes, RunMetadata, Summary } from '../../model/summary.ts';
import { sum, sumFields, unlessEmpty } from '../../util/collections.ts';
import { compareText, listSome, oneLine, plural } from '../../util/text.ts';
import { mergeFile, withCurrentLabels } from './coverage.ts';
import {
  firstOpen,
  type LabelledRun,
  labelledNotices,
  missingShards,
  RECOMPUTED_WARNINGS,
  shardGroupOf,
} from './notices.ts';
import { Rebase } from './rebase.ts';

const LONGEST_COMMAND = 600;

interface AddedPart extends LabelledRun, Pick<RunResult, 'status'> {
  /** The input has coverage totals, but not the raw counts that a merge needs. */
  coverageLost: boolean;
}

function addUp(results: RunResult[]): Summary {
  const summaries = results.map(({ summary }) => summary);
  const tests = sumFields(summaries, 'passed', 'failed', 'skipped', 'flaky', 'todo', 'notRun');
  const others = sumFields(summaries, 'problems', 'brokenFiles', 'filesNotRun');
  // Shards run side by side, so the whole takes as long as the slowest.
  return toSummary({ ...tests, ...others, duration: Math.max(0, ...summaries.map(({ duration }) => duration)) });
}

function addChanges(results: RunResult[]): Changes | undefined {
  const all = results.flatMap(({ changes }) => changes ?? []);
  return all.length ? sumFields(all, 'new', 'stillFailing', 'fixed', 'dropped') : undefined;
}

/** Returns one command that reruns all the red inputs, and fails if any of them fails. */
function rerunOfAll(results: RunResult[]): Suggestion['automation'] {
  const red = results.filter(({ summary }) => summary.problems);
  const own = red.map(
    ({ suggestions }) => suggestions.find(({ action }) => action === 'fix_test_failures')?.automation?.command,
  );
  const commands = [...new Set(own)];
  const command =
    commands.length > 1
      ? `(failed=0; ${commands.map((one) => `(${one}) || failed=1; `).join('')}exit $failed)`
      : commands[0];
  return command && own.every(Boolean) && command.length <= LONGEST_COMMAND
    ? { command, canAutoFix: false, confidence: 1 }
    : undefined;
}

function truncationWarnings(parts: AddedPart[]): Warning[] {
  const say = (what: string, which: LabelledRun[]): Warning[] => {
    const labels = which.map(({ label }) => label);
    const advice = 'Merge records (the outputFile option), not stdout';
    return labels.length ? [warning('OUTPUT_TRUNCATED', `${what} ${listSome(labels, 3)}`, advice)] : [];
  };
  const trimmed = ({ result: { partial, more, omitted, warnings } }: LabelledRun): boolean =>
    Boolean(partial && (more ?? omitted ?? warnings.some(({ code }) => code === 'OUTPUT_TRUNCATED')));
  return [
    ...say('Failures were trimmed in', parts.filter(trimmed)),
    ...say(
      'Coverage is left out, for want of its detail in',
      parts.filter(({ coverageLost }) => coverageLost),
    ),
  ];
}

/** Takes runs one at a time, keeping of each only what the merged result needs. */
export class Merger {
  readonly #parts = new Map<string, AddedPart>();
  /** The keys are paths from the repository's root. */
  readonly #coverage = new Map<string, { cwd: string; file: FileCoverage }>();
  readonly #runnerFlags: RunnerFlags;
  #threshold: Threshold | undefined;

  constructor(runnerFlags: RunnerFlags) {
    this.#runnerFlags = runnerFlags;
  }

  /** With `keepTests` false, the result has no `tests`, which take most of the memory. */
  add({ label, result }: LabelledRun, keepTests = true): void {
    const { shard, cwd = '' } = result.metadata;
    // A shard counts once, however often it was given or run. Its worst result is kept; of equals, the last one with tests.
    const key = `${shardGroupOf(result)}\0${shard ? String(shard.index).padStart(9) : result.stamp.executionId}`;
    // The failures that one shard did not run are in the other shards.
    const warnings = result.warnings.filter(({ code }) => !shard || code !== 'FAILURES_NOT_RUN');
    const part = {
      label,
      status: result.status,
      result: {
        ...result,
        tests: keepTests ? result.tests : [],
        warnings,
        coverageDetail: undefined,
        recordedLogs: undefined,
      },
      coverageLost: result.coverage !== undefined && !result.coverageDetail,
    };
    const before = this.#parts.get(key);
    this.#parts.set(key, before ? worstOf(result.tests.length ? [before, part] : [part, before]) : part);
    this.#threshold ??= result.coverageDetail?.baseline.threshold;
    // Adding a shard's counts twice changes nothing about what is covered.
    for (const file of result.coverageDetail?.files ?? []) {
      const name = new Rebase(cwd).path(file.file);
      const known = this.#coverage.get(name);
      this.#coverage.set(name, known ? { ...known, file: mergeFile(known.file, file) } : { cwd, file });
    }
  }

  finish(): Conclusion {
    const parts = [...this.#parts].sort(([a], [b]) => compareText(a, b)).map(([, part]) => part);
    const concluded = conclude(this.#factsOf(parts));
    const merged = { ...concluded, warnings: [...concluded.warnings, ...truncationWarnings(parts)] };
    // A part may have failed for a reason that this version does not know.
    const worst = parts[0] && worstOf([parts[0], ...parts]);
    if (!worst || isOk(worst.status) || STATUSES.indexOf(worst.status) <= STATUSES.indexOf(merged.status))
      return merged;
    const headline = oneLine(`${worst.label}: ${worst.result.headline}`, HEADLINE_LENGTH);
    return { ...merged, status: worst.status, headline };
  }

  #factsOf(parts: AddedPart[]): RunFacts {
    const common = <K extends keyof RunMetadata>(key: K): RunMetadata[K] | undefined =>
      new Set(parts.map(({ result }) => result.metadata[key])).size === 1 ? parts[0]?.result.metadata[key] : undefined;
    // Paths stay as they are when every run started in the same folder.
    const rebaseFrom = (cwd = ''): Rebase => new Rebase(common('cwd') ? '' : cwd);
    const results = parts.map(({ result }) => rebaseFrom(result.metadata.cwd).result(result));
    const files = [...this.#coverage.values()].map(({ cwd, file }) => rebaseFrom(cwd).located(withCurrentLabels(file)));
    const covered = files.length > 0 && !parts.some(({ coverageLost }) => coverageLost);
    const summary = addUp(results);
    const byFile = new Map(
      results.flatMap((result) => result.suspects ?? []).map((suspect) => [suspect.file, suspect]),
    );
    const suspects = [...byFile.values()].sort((a, b) => compareText(b.reason, a.reason)).slice(0, 5);
    const advice = results.flatMap(({ suggestions }) => suggestions);
    const warnedOf = (code: string): RunResult[] =>
      results.filter(({ warnings }) => warnings.some((one) => one.code === code));
    const noTestRan = summary.passed + summary.failed === 0 && warnedOf('NO_TESTS_RAN').length > 0;
    const hiding = warnedOf('LOGS_HIDDEN').length;
    return {
      known: {
        metadata: { framework: common('framework'), cwd: common('cwd') },
        summary,
        tests: results.flatMap(({ tests }) => tests),
        suites: results.flatMap(({ suites }) => suites).sort((a, b) => compareText(a.file, b.file)),
        unfinishedFiles: unlessEmpty(results.flatMap(({ unfinishedFiles }) => unfinishedFiles ?? [])),
        failures: results.flatMap(({ failures }) => failures).sort(compareFailures),
        partial: results.some(({ partial }) => partial),
        more: unlessEmpty(results.flatMap(({ partial, more }) => (partial && more) || [])),
        flaky: results.flatMap(({ flaky }) => flaky),
        changes: addChanges(results),
        suspects: unlessEmpty(suspects),
        suspectsOmitted: sum(results, (one) => one.suspectsOmitted ?? 0) + byFile.size - suspects.length || undefined,
        open: sum(results, ({ open, metadata }) => (metadata.shard ? 0 : (open ?? 0))) || undefined,
        reused: results.some(({ reused }) => reused !== undefined)
          ? sum(results, ({ reused }) => reused ?? 0)
          : undefined,
        chosen: results.some(({ chosen }) => chosen) ? results.flatMap(({ chosen }) => chosen ?? []) : undefined,
        invocations: unlessEmpty(results.flatMap(({ invocations }) => invocations ?? [])),
        coverageDetail: covered ? { files, baseline: { threshold: this.#threshold } } : undefined,
        logs: unlessEmpty(results.flatMap(({ logs }) => logs ?? []).sort((a, b) => compareText(a.file, b.file))),
        warnings: labelledNotices(parts, ({ warnings }) =>
          warnings.filter(({ code }) => !RECOMPUTED_WARNINGS.includes(code)),
        ),
        errors: [...missingShards(parts), ...labelledNotices(parts, ({ errors }) => errors)],
      },
      firstOpen: firstOpen(parts),
      noTestRan: noTestRan ? 'No test ran in any input' : undefined,
      retried: results.some((result) => result.status === 'warning' && result.summary.flaky > 0),
      skipped: sum(warnedOf('SKIPPED_TESTS'), (one) => one.summary.skipped - (one.summary.notRun ?? 0)),
      hiddenLogs: hiding ? `${plural(hiding, 'input')} had output that is not shown` : undefined,
      testAdvice: (distinct) => [
        ...failureAdvice(
          distinct,
          suspects,
          rerunOfAll(results),
          snapshotSteps(distinct, this.#runnerFlags.updateSnapshots),
        ),
        ...advice.filter(({ action }) => action === 'stabilize_flaky_tests').slice(0, 1),
      ],
    };
  }
}
