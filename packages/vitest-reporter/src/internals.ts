import { readdirSync, readlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { attempt, foldersUp } from '@testwire/core/util';
import type { Reporter, TestCase, TestModule, TestProject, TestSpecification, Vitest } from 'vitest/node';

// This file holds every use of something that Vitest does not document. In a later Vitest, each function may throw or have no effect.
// The reporter then warns with REPORTER_FAULT, and takes the verdict from the exit code.

type Loose = Record<string, unknown>;

const CONSOLE_REPORTERS = ['default', 'basic', 'verbose', 'dot', 'tree', 'agent', 'minimal', 'tap', 'tap-flat'];

/** Loads an entry of the Vitest that is running, which this file may not be able to import by name. */
export async function importVitest(vitest: Vitest, entry: 'node' | 'reporters'): Promise<Loose> {
  const { distPath } = vitest as { distPath?: string };
  const folder =
    distPath ??
    path.join(path.dirname(createRequire(path.join(vitest.config.root, '_')).resolve('vitest/package.json')), 'dist');
  return import(pathToFileURL(path.join(folder, `${entry}.js`)).href);
}

export function majorOf(vitest: Vitest): number {
  return Number.parseInt(vitest.version, 10);
}

export const reportersOf = (vitest: Vitest): Reporter[] => Reflect.get(vitest, 'reporters') ?? [];

/** Adds what Vitest would have used with no reporter configured, unless one of its console reporters is there. */
export async function addDefaultReporters(vitest: Vitest): Promise<void> {
  const configured = vitest.config.reporters.flatMap((entry) => (Array.isArray(entry) ? [entry[0] as string] : []));
  const node = await importVitest(vitest, 'node');
  const classes = (node.DefaultReporter ? node : await importVitest(vitest, 'reporters')) as Record<
    string,
    new () => Reporter
  >;
  const reporters = reportersOf(vitest);
  const isConsole = (reporter: object): boolean => 'reportSummary' in reporter;
  if (configured.some((name) => CONSOLE_REPORTERS.includes(name)) || reporters.some(isConsole)) return;
  const annotate = process.env.GITHUB_ACTIONS === 'true' && !configured.includes('github-actions');
  for (const name of ['DefaultReporter', ...(annotate ? ['GithubActionsReporter'] : [])]) {
    const reporter = new (classes[name] as new () => Reporter)();
    reporters.push(reporter);
    await reporter.onInit?.(vitest);
  }
}

/** The errors of global setup, of teardown and of coverage thresholds reach only the logger. */
export function watchLogger(
  vitest: Vitest,
  on: { error(args: unknown[]): void; printError(error: unknown): void },
): void {
  const logger = vitest.logger as unknown as Record<'error' | 'printError', (...args: unknown[]) => unknown>;
  for (const name of ['error', 'printError'] as const) {
    const original = logger[name].bind(logger);
    logger[name] = (...args) => {
      if (name === 'error') on.error(args);
      else on.printError(args[0]);
      return original(...args);
    };
  }
}

/** The exit code is final once Vitest has closed. In Vitest 3, an error in teardown makes `close` reject. */
export function watchClose(vitest: Vitest, on: { closing(): void; closed(error?: unknown): void }): void {
  const close = vitest.close.bind(vitest);
  vitest.close = () => {
    on.closing();
    const closing = close();
    closing.then(
      () => on.closed(),
      (error: unknown) => on.closed(error ?? 'unknown'),
    );
    return closing;
  };
}

export function dropCoverageTable({ config }: Vitest): void {
  const coverage = config.coverage as { reporter?: [string, Loose?][] } | undefined;
  const kept = coverage?.reporter?.filter(([name, options]) => !name.startsWith('text') || options?.file);
  if (kept) coverage?.reporter?.splice(0, Number.POSITIVE_INFINITY, ...kept);
}

/**
 * Vitest 3 and 4 announce the files of all shards. So a sequencer of the configured kind is asked which of them belong to this shard.
 * `unsharded` says that Vitest has not seen these files yet.
 */
export async function filesOfShard(
  vitest: Vitest,
  specs: readonly TestSpecification[],
  unsharded: boolean = majorOf(vitest) < 5,
): Promise<readonly TestSpecification[]> {
  if (!vitest.config.shard || !unsharded || !specs.length) return specs;
  return new vitest.config.sequence.sequencer(vitest).shard([...specs]);
}

/** Returns undefined when nothing is shuffled. */
export function seedOf(vitest: Vitest): number | undefined {
  if (vitest.getSeed) return vitest.getSeed() ?? undefined;
  return vitest.config.sequence.seed;
}

/** Vitest 3 does not reveal the seed that it shuffles tests with, unless it is given one. */
export function pinSeed(vitest: Vitest): void {
  if (typeof vitest.getSeed === 'function' || !vitest.projects.some(({ config }) => config.sequence.shuffle)) return;
  vitest.config.sequence.seed ??= Date.now();
}

/** The paths given on the command line. */
export function fileFilters(vitest: Vitest): string[] {
  return (
    (vitest as { filenamePattern?: string[] }).filenamePattern ??
    (vitest.config as { filters?: string[] }).filters ??
    []
  );
}

/** Lists the test files that the projects have found, whether or not this run selects them. */
export function foundTestFiles({ projects }: Vitest): string[] {
  return projects.flatMap((project) => (project as unknown as { testFilesList?: string[] }).testFilesList ?? []);
}

export function browserFrames(
  project: TestProject,
  error: object,
): { file: string; line: number; column: number }[] | undefined {
  return project.browser?.parseErrorStacktrace(error as never);
}

/** The module and the reported entity that a log's task belongs to. */
export function entityOf(vitest: Vitest, taskId: string | undefined): ReturnType<Vitest['state']['getReportedEntity']> {
  const task = taskId === undefined ? undefined : vitest.state.idMap.get(taskId);
  return task && vitest.state.getReportedEntity(task);
}

/** Says whether a pool is known to run tests in Node. A custom one may use another runtime, without Node's modules or the machine's files. */
export const isNodePool = (pool: string): boolean => /^(vm)?(forks|threads)$/i.test(pool);

/** Has every project whose tests run in Node run `file` before each test file. */
export function addSetupFile(vitest: Vitest, file: string): void {
  for (const { config, vite } of vitest.projects) {
    if (config.browser?.enabled || !isNodePool(config.pool)) continue;
    config.setupFiles.unshift(file);
    vite.config.server.fs.allow.push(path.dirname(file));
  }
}

type Starter = (this: Vitest, ...args: unknown[]) => Promise<unknown>;
/** Each of these methods begins by telling the reporters that a run is about to start. */
const STARTERS = ['start', 'mergeReports', 'runTestSpecifications'];

/**
 * Calls back once for each Vitest of this process, when its config is resolved and its run is about to start.
 * Node has no hook for a loaded ES module. But Vitest adds a listener to `process` before it loads its config, and the
 * stack of that call leads to the file with its main class, which Vitest exports only as a type.
 */
export function beforeStarting(prepare: (vitest: Vitest, filters: string[] | undefined) => Promise<void>): void {
  const prepared = new WeakSet<Vitest>();
  const patch = (exports: Record<string, { name?: string; prototype: Record<string, Starter> }>): void => {
    const { prototype = {} } = Object.values(exports).find((value) => value?.name === 'Vitest') ?? {};
    for (const name of STARTERS) {
      const original = prototype[name];
      if (!original) continue;
      prototype[name] = async function (...args) {
        const isFirst = !prepared.has(this);
        prepared.add(this);
        if (isFirst) await prepare(this, name === 'start' ? (args[0] as string[] | undefined) : undefined);
        if (name === 'runTestSpecifications') args[0] = stillSelected(this, args[0] as TestSpecification[]);
        return original.apply(this, args);
      };
    }
  };
  const listener = (event: string | symbol): void => {
    if (event !== 'unhandledRejection') return;
    const chunk = /file:\/\/.+\/dist\/chunks\/cli-api\.[^/]+?\.js/.exec(new Error().stack ?? '')?.[0];
    if (!chunk) return;
    process.off('newListener', listener);
    import(chunk).then(patch).catch(() => {});
  };
  process.on('newListener', listener);
}

export function replaceReporters(vitest: Vitest, replace: (reporters: Reporter[]) => Reporter[]): void {
  Reflect.set(vitest, 'reporters', replace(reportersOf(vitest)));
}

type Finder = Pick<Vitest, 'getRelevantTestSpecifications'>;
const finderOf = (vitest: Vitest): Finder => (vitest as unknown as { specifications: Finder }).specifications;
const selected = new WeakMap<Vitest, TestSpecification[]>();

/** Lists the files that `start` would run. */
export function filesToRun(vitest: Vitest, filters: string[] | undefined): Promise<TestSpecification[]> {
  return finderOf(vitest).getRelevantTestSpecifications(filters);
}

// Vitest reads its resolved config again when a run starts, so the functions below can still change it.

/** Makes Vitest run exactly these files, or the tests at some of their lines. They are already those of its shard. */
export function runOnly(vitest: Vitest, files: { item: TestSpecification; lines: number[] }[]): void {
  const specs = files.map(({ item, lines }) => {
    if (!lines.length) return item;
    item.project.config.includeTaskLocation = true;
    return item.project.createSpecification(item.moduleId, lines, item.pool);
  });
  selected.set(vitest, specs);
  vitest.config.shard = undefined;
  finderOf(vitest).getRelevantTestSpecifications = async () => specs;
  if (specs.length) return;
  vitest.config.passWithNoTests = true;
  turnCoverageOff(vitest);
}

/** Undoes `--changed`, `--sinceLastRun` and `--lastFailed`. */
export function dropChangeFilters({ config }: Vitest): void {
  config.changed = false;
  Object.assign((config as { cliOptions?: object }).cliOptions ?? {}, { lastFailed: false });
}

export function turnWatchingOff({ config }: Vitest): void {
  config.watch = false;
}

export function turnCoverageOff({ config, projects }: Vitest): void {
  for (const { coverage } of [config, ...projects.map((project) => project.config)])
    if (coverage) coverage.enabled = false;
}

export function dropThresholds({ config }: Vitest): void {
  if (config.coverage) Object.assign(config.coverage, { thresholds: undefined });
}

/** Lists the outermost node_modules folders to which the links in a folder lead. */
function linkedFolders(folder: string): string[] {
  const targets = (attempt(() => readdirSync(folder)) ?? []).flatMap((name) => {
    const entry = path.join(folder, name);
    return name.startsWith('@') ? linkedFolders(entry) : (attempt(() => readlinkSync(entry)) ?? []);
  });
  return [...new Set(targets.map((target) => target.replaceAll('\\', '/').replace(/(?<=\/node_modules)\/.*/, '')))];
}

/** A trial runs every test that it was given, writes no coverage and changes no snapshot. */
export function makeTrial(vitest: Vitest, writesSnapshots = false): void {
  turnCoverageOff(vitest);
  for (const { config, vite } of [vitest, ...vitest.projects]) {
    const { snapshotOptions } = config;
    config.bail = 0;
    snapshotOptions.updateSnapshot = writesSnapshots && snapshotOptions.updateSnapshot !== 'none' ? 'new' : 'none';
    // In a trial's copy, packages are symlinks to the real project, from where Vite would refuse to load a file for a DOM environment.
    const installed = foldersUp(config.root).flatMap((folder) => linkedFolders(path.join(folder, 'node_modules')));
    vite.config.server.fs.allow.push(...installed);
  }
}

function stillSelected(vitest: Vitest, specs: TestSpecification[]): TestSpecification[] {
  const files = selected.get(vitest)?.map(({ moduleId }) => moduleId);
  return files ? specs.filter(({ moduleId }) => files.includes(moduleId)) : specs;
}

/** Code for a setup file. Vitest 5 puts source maps into the compiled code only if its worker's config says that a debugger is attached. */
export const INLINE_SOURCE_MAPS = `const settings = globalThis.__vitest_worker__?.config?.inspector;
if (settings) settings.openInMainProcess = true;`;

export interface BuildError {
  plugin?: string;
  id?: string;
  loc?: { line?: number };
}

/** Returns what Vite said about a file that it could not transform. Vitest keeps that on the error, unless a plugin threw a plain object. */
export function buildErrorIn(error: BuildError & { __vitest_rollup_error__?: BuildError }): BuildError | undefined {
  const isPlain = typeof error.plugin === 'string' && typeof error.id === 'string';
  return error.__vitest_rollup_error__ ?? (isPlain ? error : undefined);
}

/** A test that calls `skip()` has run, but Vitest drops its start time and so gives no diagnostic. */
export function hasSkippedItself(test: TestCase): boolean {
  return Boolean((test as { task?: { result?: { pending?: boolean } } }).task?.result?.pending);
}

export function isTypeTest(module: TestModule): boolean {
  return Boolean((module.meta?.() as { typecheck?: boolean } | undefined)?.typecheck);
}

/** Code for a `beforeAll` hook of a setup file. It calls `choose` with all the file's tests, and skips those that it returns. */
export const skipTests = (choose: string): string => `function () {
  const testsIn = (test, names = []) =>
    test.tasks?.flatMap((child) => testsIn(child, [...names, child.name])) ?? [{ names, test }];
  const file = [...arguments].findLast((given) => given && 'tasks' in given) ?? { tasks: [] };
  for (const test of ${choose}(testsIn(file))) Object.assign(test, { mode: 'skip', result: { state: 'skip' } });
}`;

/** Under `--affected`, a file that did not run has a module with its stored results, for the other reporters. */
export const REUSED: symbol = Symbol.for('testwire.reused');
export const isReused = (module: TestModule): boolean => REUSED in (module as unknown as { task: object }).task;
