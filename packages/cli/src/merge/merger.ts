import { coverageAdvice } from '../../../core/src/advice/coverage.ts';
import { failureAdvice } from '../../../core/src/advice/failures.ts';
import { assessCoverage, belowThreshold, summariseCoverage } from '../../../core/src/coverage/assess.ts';
import { compareFailures, groupFailures } from '../../../core/src/failure/group.ts';
import type { FileCoverage, Threshold } from '../../../core/src/format/coverage.ts';
import { createDocument, type Stamp } from '../../../core/src/format/document.ts';
import { STATUSES, type Suggestion, type Warning } from '../../../core/src/format/envelope.ts';
import type { Lists } from '../../../core/src/format/legacy.ts';
import type { CompleteMessage } from '../../../core/src/format/messages.ts';
import { warning } from '../../../core/src/format/notices.ts';
import type { Changes, Summary, TestResults } from '../../../core/src/format/results.ts';
import { sum } from '../../../core/src/numbers.ts';
import type { ReadRun } from '../../../core/src/reader/runs.ts';
import { judge, toSummary } from '../../../core/src/run/verdict.ts';
import { compareText, listSome } from '../../../core/src/text.ts';
import { listsOf, worstOf } from '../input.ts';
import { mergeFile, withCurrentLabels } from './coverage.ts';
import { familyOf, type Input, mergedErrors, mergedWarnings, missingShards } from './notices.ts';
import { Rebase } from './rebase.ts';

const LONGEST_COMMAND = 600;

interface Part extends Input {
  lists: Lists;
  /** It has totals of coverage, but not the counts that a merge needs. */
  coverageLost: boolean;
}

function addUp(results: TestResults[]): Summary {
  const total = (name: keyof Summary): number => sum(results, ({ data }) => data.summary[name] ?? 0);
  const names = [
    'passed',
    'failed',
    'skipped',
    'flaky',
    'problems',
    'todo',
    'notRun',
    'brokenFiles',
    'filesNotRun',
  ] as const;
  const counts = Object.fromEntries(names.map((name) => [name, total(name)])) as Record<(typeof names)[number], number>;
  // Shards run side by side, so the whole takes as long as the slowest.
  return toSummary({ ...counts, duration: Math.max(...results.map(({ data }) => data.summary.duration)) });
}

function addChanges(results: TestResults[]): Changes | undefined {
  const all = results.flatMap(({ data }) => data.changes ?? []);
  const total = (name: keyof Changes): number => sum(all, (changes) => changes[name]);
  return all.length
    ? { new: total('new'), stillFailing: total('stillFailing'), fixed: total('fixed'), dropped: total('dropped') }
    : undefined;
}

/** One command that runs those of all the red inputs, and fails if any does. */
function rerunOfAll(results: TestResults[]): Suggestion['automation'] {
  const red = results.filter(({ data }) => data.summary.problems);
  const own = red.map(
    ({ actionSuggestions }) =>
      actionSuggestions.find(({ action }) => action === 'fix_test_failures')?.automation?.command,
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

function trimmedInputs(parts: Part[]): Warning[] {
  const say = (what: string, which: Part[]): Warning[] =>
    which.length
      ? [
          warning(
            'OUTPUT_TRUNCATED',
            `${what} ${listSome(
              which.map(({ label }) => label),
              3,
            )}`,
            'Merge records (the outputFile option), not stdout',
          ),
        ]
      : [];
  const trimmed = ({ result, lists }: Part): boolean =>
    lists.failures === result.data.failures &&
    Boolean(result.data.more ?? result.data.omitted ?? result.warnings.some(({ code }) => code === 'OUTPUT_TRUNCATED'));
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
  readonly #parts = new Map<string, Part>();
  /** By path from the repository's root. */
  readonly #coverage = new Map<string, { cwd: string; file: FileCoverage }>();
  #threshold: Threshold | undefined;

  add(run: ReadRun, label: string): void {
    const { result } = run;
    const { shard, cwd = '' } = result.metadata;
    // A shard counts once, however often it was given or run; the worst of its results stands.
    const key = `${familyOf(result)}\0${shard ? String(shard.index).padStart(9) : result.executionId}`;
    const part = {
      label,
      result,
      lists: listsOf(run),
      coverageLost: result.data.coverage !== undefined && !run.baseline,
    };
    const before = this.#parts.get(key);
    this.#parts.set(key, before ? worstOf(run.tests.size ? [before, part] : [part, before]) : part);
    this.#threshold ??= run.baseline?.threshold;
    // Adding a shard's counts twice changes nothing about what is covered.
    for (const file of run.coverage) {
      const name = new Rebase(cwd).path(file.file);
      const known = this.#coverage.get(name);
      this.#coverage.set(name, known ? { ...known, file: mergeFile(known.file, file) } : { cwd, file });
    }
  }

  finish(stampFor: (content: unknown) => Stamp): { result: CompleteMessage; lists: Lists } {
    const parts = [...this.#parts].sort(([a], [b]) => compareText(a, b)).map(([, part]) => part);
    const common = <K extends keyof TestResults['metadata']>(key: K): TestResults['metadata'][K] | undefined =>
      new Set(parts.map(({ result }) => result.metadata[key])).size === 1 ? parts[0]?.result.metadata[key] : undefined;
    // Paths stay as they are when every run started in the same folder.
    const rebaseFrom = (cwd = ''): Rebase => new Rebase(common('cwd') ? '' : cwd);
    const results = parts.map(({ result }) => rebaseFrom(result.metadata.cwd).result(result));
    const lists: Lists = {
      suites: parts
        .flatMap(({ result, lists }) => lists.suites.map(rebaseFrom(result.metadata.cwd).located))
        .sort((a, b) => compareText(a.file, b.file)),
      failures: parts
        .flatMap(({ result, lists }) => lists.failures.map(rebaseFrom(result.metadata.cwd).failure))
        .sort(compareFailures),
    };
    const files = [...this.#coverage.values()].map(({ cwd, file }) => rebaseFrom(cwd).located(withCurrentLabels(file)));
    const coverage =
      files.length && !parts.some(({ coverageLost }) => coverageLost)
        ? assessCoverage(files, { threshold: this.#threshold })
        : undefined;

    const summary = addUp(results);
    const failures = groupFailures(lists.failures);
    const more = results.flatMap(({ data }, at) =>
      parts[at]?.lists.failures === data.failures ? (data.more ?? []) : [],
    );
    const named = sum([...failures, ...more], ({ count }) => count ?? 1);
    const suspects = [
      ...new Map(results.flatMap(({ data }) => data.suspects ?? []).map((suspect) => [suspect.file, suspect])).values(),
    ]
      .sort((a, b) => compareText(b.reason, a.reason))
      .slice(0, 5);
    const logs = results.flatMap(({ data }) => data.logs ?? []).sort((a, b) => compareText(a.file, b.file));
    const errors = [...missingShards(parts), ...mergedErrors(parts)];
    const missed = coverage && this.#threshold ? belowThreshold(coverage.summary, this.#threshold) : [];
    const warnings = [...mergedWarnings(parts, summary), ...missed, ...trimmedInputs(parts)];
    const retried = results.some(({ status, data }) => status === 'warning' && data.summary.flaky > 0);
    let verdict = judge({ summary, failures, errors, warnings, retried });
    // An input may be red for a reason that this version does not know.
    const worst = worstOf(parts as [Part, ...Part[]]);
    if (!worst.result.ok && STATUSES.indexOf(worst.result.status) > STATUSES.indexOf(verdict.status)) {
      verdict = { status: worst.result.status, headline: `${worst.label}: ${worst.result.headline}` };
    }

    const document = createDocument<TestResults>(stampFor([summary, failures]), {
      outputType: 'test_results',
      ...verdict,
      duration: summary.duration,
      metadata: { framework: common('framework'), cwd: common('cwd') },
      data: {
        summary,
        suites: lists.suites.filter(({ status }) => status === 'failed'),
        failures,
        more: more.length ? more : undefined,
        omitted: Math.max(0, (summary.problems ?? 0) - named) || undefined,
        flaky: results.flatMap(({ data }) => data.flaky),
        changes: addChanges(results),
        suspects: suspects.length ? suspects : undefined,
        coverage: coverage && summariseCoverage(coverage),
        logs: logs.length ? logs : undefined,
      },
      actionSuggestions: [
        ...failureAdvice(failures, suspects, rerunOfAll(results)),
        ...results
          .flatMap(({ actionSuggestions }) =>
            actionSuggestions.filter(({ action }) => action === 'stabilize_flaky_tests'),
          )
          .slice(0, 1),
        ...(coverage ? coverageAdvice(coverage, this.#threshold) : []),
      ],
      warnings,
      errors,
    });
    return { result: { streamType: 'complete', ...document }, lists };
  }
}
