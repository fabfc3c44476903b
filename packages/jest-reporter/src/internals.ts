import Module, { createRequire } from 'node:module';
import vm from 'node:vm';
import type { AggregatedResult, Config, Test, TestContext } from '@jest/reporters';
import { attempt } from '@testwire/core/util';

// This file holds every use of something that Jest does not document. In a later Jest, each function may throw or have no effect.
// The reporter then warns with REPORTER_FAULT, and takes the verdict from the exit code.

/**
 * Jest learns the coverage and the verdict after the last reporter hook, and assigns them to the object that
 * `onRunStart` received: `success`, then, once global teardown has ended, `openHandles`.
 */
export function watchResults(results: AggregatedResult, on: { success(): void; openHandles(): void }): void {
  for (const key of ['success', 'openHandles'] as const) {
    let value: unknown = results[key];
    Object.defineProperty(results, key, {
      enumerable: true,
      configurable: true,
      get: () => value,
      set(next: unknown) {
        value = next;
        on[key]();
      },
    });
  }
}

/** Once the results processor has returned, Jest's command line adds the exit listener that sets its exit code. */
export function onResultsProcessed(callback: () => void): void {
  process.on('newListener', (event: string | symbol) => {
    if (event === 'exit' && new Error().stack?.includes('readResultsAndExit')) callback();
  });
}

/** Jest is still iterating over this list while it constructs our reporter, so it also constructs an entry that is added now. */
export function addDefaultReporter(config: Config.GlobalConfig): void {
  const reporters = config.reporters as Config.ReporterConfig[];
  if (!reporters.some(([name]) => ['default', 'summary', 'agent'].includes(name))) reporters.push(['default', {}]);
}

/** The config is frozen, but this list is not. If it were left empty, Jest would print a text summary. */
export function dropCoverageTable(config: Config.GlobalConfig): void {
  const all = config.coverageReporters;
  const kept = all.filter((entry) =>
    Array.isArray(entry) ? !entry[0].startsWith('text') || 'file' in entry[1] : !entry.startsWith('text'),
  );
  all.splice(0, all.length, ...(kept.length ? kept : ['none' as const]));
}

/**
 * With one file Jest turns verbose, and prints console output instead of passing it to reporters. Under Jest 30, this function undoes that.
 * Jest keys its cache of compiled files by the config as JSON, so the setting is hidden from that unless a worker needs it.
 */
export function keepConsoleBuffered({ context }: Test, config: Config.GlobalConfig, inWorkers: boolean): void {
  const { verbose } = context.config as { verbose?: boolean };
  if (verbose ?? config.verbose)
    context.config = Object.defineProperty({ ...context.config }, 'verbose', {
      value: false,
      enumerable: inWorkers || verbose !== undefined,
    });
}

/** Jest's command line, as it has parsed it. */
export type Argv = Record<string, unknown> & { _?: string[] };
export type Configs = { globalConfig: Config.GlobalConfig; configs: Config.ProjectConfig[] };

/** Loads a module as the `jest-config` of this process would. */
let requireFromJest: NodeJS.Require;

/**
 * Every way to start Jest calls `readConfigs` of `jest-config`, and looks it up on that module at each call.
 * This replaces the function as soon as the module is loaded. `argv` may be changed before `read` is called.
 */
export function wrapReadConfigs(wrap: (argv: Argv, read: () => Promise<Configs>) => Promise<Configs>): void {
  const wrapped = new WeakSet<object>();
  Module.prototype.require = new Proxy(Module.prototype.require, {
    apply(load, parent: NodeJS.Module, args: [string]) {
      const loaded = Reflect.apply(load, parent, args);
      if (args[0] !== 'jest-config' || wrapped.has(loaded) || typeof loaded.readConfigs !== 'function') return loaded;
      wrapped.add(loaded);
      requireFromJest = createRequire(createRequire(parent.filename).resolve('jest-config'));
      const { readConfigs } = loaded;
      Reflect.set(loaded, 'readConfigs', (argv: Argv, ...rest: unknown[]) =>
        wrap(argv, () => readConfigs(argv, ...rest)),
      );
      return loaded;
    },
  });
}

/** Parses flags with Jest's own parser, which refuses those that Jest would. Jest 29 exports it only from an inner file. */
export async function parseFlags(flags: string[]): Promise<Argv> {
  const find = (): { buildArgv(flags: string[]): Promise<Argv> } | undefined =>
    Object.values(requireFromJest.cache).find(
      (module) => /jest-cli[\\/]build/.test(module?.id ?? '') && module?.exports.buildArgv,
    )?.exports;
  // A program that calls `runCLI` has not loaded the command line's code.
  if (!find()) void createRequire(`${process.cwd()}/`)('jest').run;
  return (await find()?.buildArgv(flags)) ?? Promise.reject(new Error(`testwire cannot give Jest ${flags.join(' ')}`));
}

/** The sequencer's `sort` gets the files that Jest is about to run, after its own filters and after sharding. */
export async function beforeSorting(
  { testSequencer }: Config.GlobalConfig,
  select: (tests: Test[]) => Promise<Test[]>,
  onSorted: () => Promise<void>,
): Promise<void> {
  const { prototype } = await requireFromJest('jest-util').requireOrImportModule(testSequencer);
  const { sort } = prototype;
  prototype.sort = async function (this: unknown, tests: Test[]) {
    prototype.sort = sort;
    const sorted = await sort.call(this, await select(tests));
    await onSorted();
    return sorted;
  };
}

/** Jest keys its cache of compiled files by the config as JSON. The added files stay out of that, or every file would be compiled again. */
export function prependUncached(added: string[], own: string[]): string[] {
  return Object.defineProperty([...added, ...own], 'toJSON', { value: () => own });
}

/** Jest freezes its config before it finds the test files, but reads these settings afterwards. A getter lets them depend on the files. */
export function decideLater(
  config: Config.GlobalConfig,
  name: 'collectCoverage' | 'passWithNoTests',
  decide: (given: boolean) => boolean,
): void {
  const given = config[name];
  Object.defineProperty(config, name, { enumerable: true, get: () => decide(given) });
}

/** Lists what a file imports, from the index that Jest built at its start. Returns undefined for a file outside its roots. */
export function indexedImports({ hasteFS }: TestContext, file: string): string[] | undefined {
  return hasteFS.getDependencies(file) ?? undefined;
}

/** Resolves an import specifier as Jest does. Returns undefined for a built-in module or a missing one. */
export function resolveImport({ resolver }: TestContext, from: string, name: string): string | undefined {
  // This follows `moduleNameMapper` too.
  return attempt(() => resolver.resolveModule(from, name, { conditions: undefined }));
}

/**
 * An expression for a setup file. It gives Jest's own index of source maps, which has the path of each compiled module's map.
 * Only the runtime has that index, so this intercepts one call of `jest.requireActual` to get hold of the runtime.
 */
export const SOURCE_MAPS = `(() => {
  const { prototype } = Object.values(require('node:module')._cache ?? {}).find(
    ({ id }) => /jest-runtime.build.index.js$/.test(id),
  )?.exports.default ?? { prototype: {} };
  const { requireActual } = prototype;
  let maps;
  prototype.requireActual = function () { maps = this.getSourceMaps?.(); };
  require('@jest/globals').jest.requireActual('node:path');
  prototype.requireActual = requireActual;
  return maps;
})()`;

/** Matches the text that Jest puts before a module's first line. */
export const MODULE_WRAPPER: string = '^\\(\\{"Object\\.<anonymous>":function\\([^)]*\\)\\{';

/** Code for a setup file. Jest has no public way to get the errors of the running test, but keeps its state on the global object. */
export const CIRCUS = {
  state:
    "globalThis[Object.getOwnPropertySymbols(globalThis).find((symbol) => symbol.description === 'JEST_STATE_SYMBOL')]",
  /** Calls `take` with the test, and a function that gives its errors. */
  withRunningTest: (state: string, take: string): string => `const test = ${state}?.currentlyRunningTest;
  if (test) ${take}(test, () => test.errors.map((error) => (Array.isArray(error) ? error[0] : error)));`,
  /** Calls `choose` with all the file's tests, and skips those that it returns. */
  skipTests: (state: string, choose: string): string => `const testsIn = (test, names = []) =>
    test.children?.flatMap((child) => testsIn(child, [...names, child.name])) ?? [{ names, test }];
  for (const test of ${choose}(testsIn(${state}?.rootDescribeBlock ?? { children: [] }))) test.mode = 'skip';`,
  /** Jest runs afterAll hooks in the order of their list, so hooks that are added later go in front of the last one. */
  keepLastHookLast: (state: string): string => `const hooks = ${state}?.rootDescribeBlock?.hooks;
if (hooks) hooks.push = (...added) => hooks.splice(-1, 0, ...added);`,
};

/** Of the options of a transform, only these differ between the modules of one run. */
export const SUPPORTS: string[] = ['DynamicImport', 'ExportNamespaceFrom', 'StaticESM', 'TopLevelAwait'].map(
  (name) => `supports${name}`,
);

type Compile = (file: string, supports?: string[], method?: string) => Promise<string>;

/** Returns a function that compiles a module as Jest's runtime would, through the same cache. `run` says how to instrument it. */
export function compilerFor(config: Config.ProjectConfig, run?: Config.GlobalConfig): Compile {
  const { collectCoverage = false, collectCoverageFrom = [], coverageProvider = 'babel', rootDir } = run ?? {};
  let made: Promise<Record<string, (file: string, options: object) => Promise<{ code: string }>>> | undefined;
  return async (file, supports = 'SyntheticModule' in vm ? ['supportsDynamicImport'] : [], method = 'transform') => {
    // The file that runs a test file's tests lies in jest-circus, which depends on the runtime.
    const runtime = createRequire(config.testRunner).resolve('jest-runtime');
    made ??= createRequire(runtime)('@jest/transform').createScriptTransformer(config);
    const options = {
      ...{ isInternalModule: false, collectCoverage, collectCoverageFrom, coverageProvider, globalRootDir: rootDir },
      ...Object.fromEntries(SUPPORTS.map((name) => [name, supports.includes(name)])),
    };
    return (await (await made)?.[method]?.(file, options))?.code as string;
  };
}
