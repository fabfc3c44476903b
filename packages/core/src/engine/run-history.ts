import path from 'node:path';
import { errorLine } from '../analysis/errors/describe.ts';
import type { FailureBuilder } from '../analysis/errors/failure-builder.ts';
import { COLOR_VARIABLES } from '../analysis/history/color-variables.ts';
import type { HistoryComparison } from '../analysis/history/compare.ts';
import { compareWithHistory, NO_COMPARISON, troubledFiles } from '../analysis/history/compare.ts';
import { isSourceFile } from '../analysis/history/file-kinds.ts';
import { addedLines } from '../analysis/history/hunks.ts';
import { contentHashOf, identify } from '../analysis/history/identity.ts';
import { contentId, findRenames } from '../analysis/history/renames.ts';
import { RunReaches } from '../analysis/history/run-reaches.ts';
import { holdsPrivateKey, hunksOf } from '../analysis/history/shown-edit.ts';
import { Timeline } from '../analysis/history/timeline.ts';
import type { TextCleaner } from '../analysis/secrets/redact.ts';
import type { Ending, RunInfo } from '../model/events.ts';
import type { Failure } from '../model/failure.ts';
import type { KeptReaches } from '../model/footprint.ts';
import type { CodeChanges, History, HistoryEntry, PastRun } from '../model/history.ts';
import type { ImportGraph } from '../model/import-graph.ts';
import { warning } from '../model/notices.ts';
import type { Options } from '../model/options.ts';
import type { Parser } from '../model/outline.ts';
import type { FileEntry, TestEntry } from '../model/progress.ts';
import type { RunResult } from '../model/result.ts';
import { isOk } from '../model/status.ts';
import { requireBundled } from '../system/bundled-code.ts';
import { Checkout } from '../system/checkout.ts';
import { CheckoutChanges } from '../system/checkout-changes.ts';
import { wallTime } from '../system/clock.ts';
import { markEnvFiles } from '../system/env-files.ts';
import { Git } from '../system/git.ts';
import { readHistory, readPassed } from '../system/history-store.ts';
import { describeStaleBuilds } from '../system/stale-builds.ts';
import { ownEntries } from '../system/state-folder.ts';
import { projectRoot, type Workspace } from '../system/workspace.ts';
import { unlessEmpty } from '../util/collections.ts';
import { attempt, messageOf } from '../util/errors.ts';
import { hash } from '../util/hash.ts';
import { relativeTo } from '../util/paths.ts';
import type { RunState } from './run-state.ts';

/** Coverage looks for the uncommitted lines of this many source files. */
const MOST_FILES_COMPARED = 1000;
const GIT_IS_SLOW = 'Git did not answer in time, so edits may be missing from the suspects';

const loadParser = (): Parser => requireBundled<Parser>('parser.cjs');
/** Loads the parser on first use, so that a green run never does. What it tells is optional, so an error only drops that. */
const parser: Parser = {
  outlineOf: (file, text) => attempt(() => loadParser().outlineOf(file, text)),
  isCosmetic: (file, before, after) => attempt(() => loadParser().isCosmetic(file, before, after)) ?? false,
};

/** A run's view of earlier runs and of git. It only reads: the history sink does the writing. */
export class RunHistory {
  readonly faults: string[] = [];
  readonly stored: History = { runs: [], damaged: [] };
  readonly #workspace: Workspace;
  readonly #info: RunInfo;
  readonly #stateDir: string | undefined;
  readonly #place: string;
  readonly #selection: string;
  readonly #envFiles: string | undefined;
  readonly #colorVariables: string[];
  readonly #checkout: Checkout | undefined;
  readonly #changes: CodeChanges | undefined;
  readonly #timeline: Timeline;
  readonly #cleaner: TextCleaner;
  readonly #graph: ImportGraph = {};
  readonly #builds: string[] = [];
  readonly #gitTimeouts = Git.timeouts;
  readonly #renamed: Record<string, string> = {};
  readonly #contentIds = new Map<FileEntry, string>();
  #comparison = NO_COMPARISON;

  constructor(workspace: Workspace, options: Options, info: RunInfo, cleaner: TextCleaner, enabled: boolean) {
    const { stateDir, outputFile, keepEdits } = options;
    this.#cleaner = cleaner;
    this.#workspace = workspace;
    this.#info = info;
    this.#envFiles = enabled ? markEnvFiles([workspace.cwd, workspace.root]) : undefined;
    this.#colorVariables = enabled ? COLOR_VARIABLES.filter((name) => process.env[name]) : [];
    this.#stateDir = stateDir && enabled ? workspace.absolute(stateDir) : undefined;
    this.#place = hash(`${relativeTo(workspace.root, workspace.cwd)}\0${info.framework}`, 8);
    this.#selection = hash(info.selection, 8);
    const { gitRoot } = workspace;
    if (gitRoot && enabled) {
      // On the first run, git may look at the state folder before its .gitignore is written.
      const outputs = [outputFile ?? [], info.outputs ?? [], stateDir ? ownEntries(stateDir) : []]
        .flat()
        .map((output) => relativeTo(gitRoot, workspace.absolute(output)));
      this.#checkout = new Checkout(
        gitRoot,
        outputs.filter((output) => !output.startsWith('../')),
        projectRoot(workspace.cwd),
      );
      this.#checkout.prefetch();
      this.#changes = new CheckoutChanges(this.#checkout, keepEdits ? this.#stateDir : undefined);
    }
    try {
      if (this.#stateDir) this.stored = readHistory(this.#stateDir);
    } catch (error) {
      this.faults.push(`Cannot read the history: ${messageOf(error)}`);
    }
    this.#timeline = new Timeline(
      this.stored.runs.filter(({ place }) => place === this.#place),
      readPassed,
    );
  }

  estimate(): { totalTests?: number; estimatedDuration?: number } {
    const last = this.#sameSelection().at(-1);
    return { totalTests: last?.total, estimatedDuration: last?.duration };
  }

  previousCoverage(): number | undefined {
    return this.#sameSelection().findLast(({ coverage }) => coverage !== undefined)?.coverage;
  }

  hasFailed(id: string): boolean {
    return this.#timeline.failures.has(id);
  }

  stateOf(id: string): Failure['state'] {
    if (!this.#timeline.runs.length) return undefined;
    return this.#timeline.wasFailing(id) ? 'stillFailing' : 'new';
  }

  /** Says what the history knows about a test, or a file as a whole, that fails now. */
  pastOf(id: string, { error }: Failure): Pick<Failure, 'state' | 'preexisting'> {
    return {
      state: this.stateOf(id),
      preexisting: this.#timeline.isPreexisting(id, errorLine(error, 200)) || undefined,
    };
  }

  /** Gives their past to the tests of a finished file whose names have changed by themselves, and returns them. */
  followRenames(file: FileEntry): TestEntry[] {
    const lines = this.#stateDir && this.#workspace.lines(file.file);
    if (!lines) return [];
    const fileHash = contentHashOf(lines);
    this.#contentIds.set(file, contentId(file, fileHash));
    return findRenames(file, fileHash, this.#timeline).map(({ test, former }) => {
      this.#timeline.rename(former, test.result.testId);
      this.#renamed[test.result.testId] = former;
      return test;
    });
  }

  /** Takes the runner's module graph, by which the suspects are ranked. */
  addImports(graph: ImportGraph): void {
    Object.assign(this.#graph, graph);
  }

  /** Gives the id of the last run, if that was ended before its teardown. */
  killedRun(): string | undefined {
    const last = this.#timeline.runs.at(-1);
    return last?.killed && last.id;
  }

  addBuilds(files: string[]): void {
    this.#builds.push(...files);
  }

  /** Returns a function that gives the uncommitted lines of a file, by its relative path. */
  uncommittedLines(): (file: string) => number[] {
    const changes = this.#changes;
    const commit = changes?.code?.commit;
    if (!changes || !commit) return () => [];
    const lastCommit = { id: '', commit, dirty: {} };
    const sources = changes.filesEditedSince(lastCommit)?.filter(isSourceFile).slice(0, MOST_FILES_COMPARED) ?? [];
    const edits = new Map(changes.readEdits(lastCommit, sources).map((edit) => [edit.file, edit]));
    return (file) => {
      const edit = edits.get(relativeTo(changes.root, path.resolve(this.#workspace.cwd, file)));
      return edit ? hunksOf(edit).flatMap(addedLines) : [];
    };
  }

  compare(state: RunState, builder: FailureBuilder, ending: Ending, kept?: KeptReaches): HistoryComparison {
    this.#comparison = compareWithHistory(this.#timeline, {
      state,
      builder,
      ending,
      sources: this.#workspace,
      time: wallTime(),
      info: this.#info,
      cleaner: this.#cleaner,
      selection: this.#selection,
      flags: this.#recipe()?.flags,
      checkout: this.#changes,
      envFiles: this.#envFiles,
      colorVariables: this.#colorVariables,
      graph: this.#graph,
      reaches: new RunReaches(kept, this.#workspace),
      parser,
    });
    const stale = this.#checkout && describeStaleBuilds(this.#builds, this.#checkout, this.#workspace);
    const notices = [
      ...(stale ? [warning('STALE_BUILD', stale)] : []),
      ...(Git.timeouts > this.#gitTimeouts ? [warning('STATE_UNAVAILABLE', GIT_IS_SLOW)] : []),
    ];
    return { ...this.#comparison, fixes: [...this.#comparison.fixes, ...notices] };
  }

  entryFor(result: RunResult, state: RunState, ending: Ending): HistoryEntry | undefined {
    if (!this.#stateDir) return undefined;
    const { summary, coverage } = result;
    const troubled = new Set(troubledFiles(state));
    const { keep, unproven } = this.#comparison;
    const passed = [...this.#contentIds.values()];
    for (const file of state.files) {
      if (file.finished && !troubled.has(file) && !unproven.includes(identify(file))) passed.push(identify(file));
      for (const id of file.plainPasses) passed.push(id);
      for (const { result: test, retries } of file.tests.values())
        if (test.status === 'passed' && !retries) passed.push(test.testId);
    }
    const { script } = ending;
    const elsewhere = new Set(script?.failedElsewhere);
    const run: HistoryEntry['run'] = {
      id: result.stamp.executionId,
      place: this.#place,
      folder: relativeTo(this.#workspace.root, this.#workspace.cwd),
      framework: this.#info.framework,
      selection: this.#selection,
      full: (script?.full ?? this.#info.full) || undefined,
      status: script?.failed && isOk(result.status) ? 'failure' : result.status,
      whole: result.status !== 'error' && !ending.bailed && !summary.brokenFiles,
      killed: (ending.cut && !ending.unstarted) || undefined,
      total: summary.total,
      executed: Math.max(0, summary.passed + summary.failed - (result.reused ?? 0)),
      duration: summary.duration,
      coverage: coverage?.overall,
      code: this.#checkout?.code,
      envFiles: this.#envFiles,
      colorVariables: unlessEmpty(this.#colorVariables),
      troubled: [...troubled].map((file) => identify(file)),
      changedToPass: result.warnings.find(({ code }) => code === 'TESTS_CHANGED_TO_PASS')?.message,
      passedWithoutEdit: result.warnings.find(({ code }) => code === 'PASSED_WITHOUT_EDIT')?.message,
      ranOnly: result.reused ? state.files.filter(({ reused }) => !reused).map((file) => identify(file)) : undefined,
      recipe: keep.failures.length || troubled.size ? this.#recipe() : undefined,
      ...keep,
      renamed: Object.keys(this.#renamed).length ? this.#renamed : undefined,
      holds: unlessEmpty([...(keep.holds ?? []), ...this.#holdsOfOtherPlaces()]),
    };
    return {
      run,
      passed: elsewhere.size ? passed.filter((id) => !elsewhere.has(id)) : passed,
      contents: () => this.#contentsToKeep(),
    };
  }

  #recipe(): PastRun['recipe'] {
    const { rerun } = this.#info;
    return rerun && { flags: rerun.flags.map((flag) => this.#cleaner.redact(flag)), separator: rerun.separator };
  }

  /** Projects may share a state folder, and a run must not prune what the open failures of another project need. */
  #holdsOfOtherPlaces(): string[] {
    const lastOfPlace = new Map(this.stored.runs.map((run) => [run.place, run]));
    lastOfPlace.delete(this.#place);
    const placeOf = new Map(this.stored.runs.map(({ id, place }) => [id, place]));
    return [...lastOfPlace.values()].flatMap(({ id, place, status, holds = [] }) => [
      ...(isOk(status) ? [] : [id]),
      ...holds.filter((held) => placeOf.get(held) === place),
    ]);
  }

  /** A file is not kept if it holds a private key, or anything that the output would redact. */
  #contentsToKeep(): Map<string, Uint8Array> {
    const isClean = (text: string): boolean => !holdsPrivateKey(text) && this.#cleaner.redact(text) === text;
    // Without its zero bytes, UTF-16 text can be searched too.
    const textOf = (content: Buffer): string => content.toString().replaceAll('\0', '');
    return new Map([...(this.#checkout?.contents ?? [])].filter(([, content]) => isClean(textOf(content))));
  }

  #sameSelection(): PastRun[] {
    return this.#timeline.runs.filter(({ selection, whole }) => whole && selection === this.#selection);
  }
}
