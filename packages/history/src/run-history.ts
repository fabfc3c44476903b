import path from 'node:path';
import type { FailureBuilder, TextCleaner } from '@testwire/core/analysis';
import { contentHashOf, errorLine, identify } from '@testwire/core/analysis';
import type { HistoryContext, RunHistory, Sink } from '@testwire/core/engine';
import type {
  Ending,
  Failure,
  FileEntry,
  HistoryComparison,
  ImportsByFile,
  KeptReaches,
  RunInfo,
  RunProgress,
  RunResult,
  TestEntry,
} from '@testwire/core/model';
import { filesWithProblems, isOk, warning } from '@testwire/core/model';
import { ownEntries, projectRoot, requireBundled, type Workspace, wallTime } from '@testwire/core/system';
import { attempt, hash, messageOf, relativeTo, unlessEmpty } from '@testwire/core/util';
import type { Parser } from '@testwire/syntax';
import { isSourceFile } from './edits/file-kinds.ts';
import { addedLines } from './edits/hunks.ts';
import { holdsPrivateKey, hunksOf } from './edits/shown-edit.ts';
import { fingerprintEnvFiles } from './env-files.ts';
import { Checkout } from './git/checkout.ts';
import { CheckoutChanges, stateOfCommit } from './git/checkout-changes.ts';
import { Git } from './git/git.ts';
import type { History, HistoryEntry, PastRun } from './model/runs.ts';
import { COLOR_VARIABLES } from './runs/color-variables.ts';
import type { Compared } from './runs/compare.ts';
import { compareWithHistory } from './runs/compare.ts';
import { contentId, findRenames } from './runs/renames.ts';
import { Timeline } from './runs/timeline.ts';
import { historySink } from './sink.ts';
import { describeStaleBuilds } from './stale-builds.ts';
import { readHeldRuns, readHistory, readPassed } from './store.ts';
import { RunReaches } from './suspects/run-reaches.ts';

/** Coverage looks for the uncommitted lines of this many source files. */
const MAX_FILES_COMPARED = 1000;
const GIT_IS_SLOW = 'Git did not answer in time, so edits may be missing from the suspects';

const loadParser = (): Parser => requireBundled<Parser>('parser.cjs');
/** Loads the parser on first use, so that a green run never does. Its results are optional, so an error only drops them. */
const parser: Parser = {
  outlineOf: (file, text) => attempt(() => loadParser().outlineOf(file, text)),
  isCosmetic: (file, before, after) => attempt(() => loadParser().isCosmetic(file, before, after)) ?? false,
};

interface HistorySettings {
  /** A trial is compared with nothing, so it reads neither the history nor git. */
  trial?: boolean;
  /** The run is not added to the history. */
  readOnly?: boolean;
  reaches?: KeptReaches;
}

/** A run's view of the earlier runs in the state folder, and of git. */
export class StoredHistory implements RunHistory {
  readonly faults: string[] = [];
  readonly sink: Sink | undefined;
  readonly heldRuns: () => string[];
  readonly #reaches: KeptReaches | undefined;
  readonly #stored: History = { runs: [], damaged: [] };
  readonly #workspace: Workspace;
  readonly #info: RunInfo;
  readonly #stateDir: string | undefined;
  readonly #place: string;
  readonly #selection: string;
  readonly #envFiles: string | undefined;
  readonly #colorVariables: string[];
  readonly #checkout: Checkout | undefined;
  readonly #changes: CheckoutChanges | undefined;
  readonly #timeline: Timeline;
  readonly #cleaner: TextCleaner;
  readonly #graph: ImportsByFile = {};
  readonly #builds: string[] = [];
  readonly #gitTimeouts = Git.timeouts;
  readonly #renamed: Record<string, string> = {};
  readonly #contentIds = new Map<FileEntry, string>();
  #ended: { state: RunProgress; ending: Ending; compared?: Compared } | undefined;

  constructor(
    { workspace, options, info, cleaner }: HistoryContext,
    { trial, readOnly, reaches }: HistorySettings = {},
  ) {
    const enabled = !trial && !options.deterministic;
    const { stateDir, outputFile, keepEdits } = options;
    this.#cleaner = cleaner;
    this.#workspace = workspace;
    this.#info = info;
    this.#envFiles = enabled ? fingerprintEnvFiles([workspace.cwd, workspace.root]) : undefined;
    this.#colorVariables = enabled ? COLOR_VARIABLES.filter((name) => process.env[name]) : [];
    this.#reaches = reaches;
    this.heldRuns = () => readHeldRuns(workspace.cwd, options);
    this.#stateDir = enabled && stateDir ? workspace.absolute(stateDir) : undefined;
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
      if (this.#stateDir) this.#stored = readHistory(this.#stateDir);
    } catch (error) {
      this.faults.push(`Cannot read the history: ${messageOf(error)}`);
    }
    this.#timeline = new Timeline(
      this.#stored.runs.filter(({ place }) => place === this.#place),
      readPassed,
    );
    if (this.#stateDir && !readOnly)
      this.sink = historySink(this.#stateDir, options, this.#stored, (result) => this.#entryFor(result));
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

  #stateOf(id: string): Failure['state'] {
    if (!this.#timeline.runs.length) return undefined;
    return this.#timeline.wasFailing(id) ? 'stillFailing' : 'new';
  }

  pastOf(id: string, { error }: Failure): Pick<Failure, 'state' | 'preexisting'> {
    return {
      state: this.#stateOf(id),
      preexisting: this.#timeline.isPreexisting(id, errorLine(error, 200)) || undefined,
    };
  }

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

  addImports(graph: ImportsByFile): void {
    Object.assign(this.#graph, graph);
  }

  killedRun(): string | undefined {
    const last = this.#timeline.runs.at(-1);
    return last?.killed && last.id;
  }

  addBuilds(files: string[]): void {
    this.#builds.push(...files);
  }

  uncommittedLines(): (file: string) => number[] {
    const changes = this.#changes;
    const commit = changes?.code?.commit;
    if (!changes || !commit) return () => [];
    const lastCommit = stateOfCommit(commit);
    const sources = changes.filesEditedSince(lastCommit)?.filter(isSourceFile).slice(0, MAX_FILES_COMPARED) ?? [];
    const edits = new Map(changes.readEdits(lastCommit, sources).map((edit) => [edit.file, edit]));
    return (file) => {
      const edit = edits.get(relativeTo(changes.root, path.resolve(this.#workspace.cwd, file)));
      return edit ? hunksOf(edit).flatMap(addedLines) : [];
    };
  }

  compare(state: RunProgress, builder: FailureBuilder, ending: Ending): HistoryComparison {
    this.#ended = { state, ending };
    const compared = compareWithHistory(this.#timeline, {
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
      reaches: new RunReaches(this.#reaches, this.#workspace),
      parser,
    });
    const stale = this.#checkout && describeStaleBuilds(this.#builds, this.#checkout, this.#workspace);
    const notices = [
      ...(stale ? [warning('STALE_BUILD', stale)] : []),
      ...(Git.timeouts > this.#gitTimeouts ? [warning('STATE_UNAVAILABLE', GIT_IS_SLOW)] : []),
    ];
    this.#ended.compared = compared;
    return { ...compared, fixes: [...compared.fixes, ...notices] };
  }

  #entryFor(result: RunResult): HistoryEntry | undefined {
    if (!this.#ended) return undefined;
    const { state, ending, compared } = this.#ended;
    const { summary, coverage } = result;
    const troubled = new Set(filesWithProblems(state));
    const { keep = { failures: [], dropped: [] }, unproven = [] }: Partial<Compared> = compared ?? {};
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
    const lastOfPlace = new Map(this.#stored.runs.map((run) => [run.place, run]));
    lastOfPlace.delete(this.#place);
    const placeOf = new Map(this.#stored.runs.map(({ id, place }) => [id, place]));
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
