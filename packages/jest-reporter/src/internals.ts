import Module, { createRequire } from 'node:module';
import vm from 'node:vm';
import type { AggregatedResult, Config, Test, TestContext } from '@jest/reporters';
import { wrapCalls } from '@testwire/core/system';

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

/** Jest is still looping over this list while it constructs a reporter, so it builds an added entry too. */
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
 * With one file Jest turns verbose, and prints console output instead of handing it over. Under Jest 30, this function undoes that.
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
): Promise<void> {
  const { prototype } = await requireFromJest('jest-util').requireOrImportModule(testSequencer);
  const { sort } = prototype;
  prototype.sort = async function (this: unknown, tests: Test[]) {
    prototype.sort = sort;
    return sort.call(this, await select(tests));
  };
}

/** Jest keys its cache of compiled files by the config as JSON. The added files stay out of that, or every file would be compiled again. */
export function prependUncached(added: string[], own: string[]): string[] {
  return Object.defineProperty([...added, ...own], 'toJSON', { value: () => own });
}

/** Jest learns its files after its config is frozen. It reads these settings later, so they can still depend on the files. */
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

/** Finds the file that a name stands for, as Jest does. Returns undefined for a built-in module or a missing one. */
export function resolveImport({ resolver }: TestContext, from: string, name: string): string | undefined {
  try {
    // This follows `moduleNameMapper` too.
    return resolver.resolveModule(from, name, { conditions: undefined });
  } catch {
    return undefined;
  }
}

/** Matches the text that Jest puts before a module's first line. */
export const MODULE_WRAPPER: string = '^\\(\\{"Object\\.<anonymous>":function\\([^)]*\\)\\{';
/** Matches a whole module in that wrapper, and captures its own code. */
export const WRAPPED_MODULE: string = `${MODULE_WRAPPER}(.*)\\}\\}\\);\\s*$`;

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

/** Matches the paths of Jest's own files, by what they do. */
export const JEST_CODE = {
  worker: /[\\/]jest-worker[\\/]build[\\/].*(process|thread)Child\.js$/,
  toolchain:
    /[\\/]node_modules[\\/](@jest|@babel|@swc|next|ts-jest|typescript|unrs-resolver|debug|(babel|esbuild)[^\\/]*|jest-(circus|config|resolve|runner|runtime|snapshot|util|worker|environment-(node|jsdom)))[\\/]/,
  resolver:
    /[\\/]node_modules[\\/](@jest|@babel[\\/]core|browserslist|typescript|ts-jest|resolve|jest-(config|resolve))[\\/]/,
  loader: /[\\/]jest-runtime[\\/]build[\\/]/,
  indexer: /[\\/]jest-haste-map[\\/]/,
};

interface RuntimeListener {
  begin(realm: typeof globalThis): void;
  end(file: string, config: Config.ProjectConfig): void;
  /** A test has loaded native code, which Jest does outside the sandbox and so only once. */
  native(): void;
}

/** Jest makes one `Runtime` for each test file before its setup files run, and tears it down after its last hook. */
export function watchRuntimes(on: RuntimeListener): void {
  const wrapped = new WeakSet<object>();
  const watch = (args: unknown[], construct: () => unknown): unknown => {
    const [config, { global: realm }] = args as [Config.ProjectConfig, { global: typeof globalThis }];
    const [runtime, file] = [construct() as object, args[6]];
    if (typeof file !== 'string') return runtime;
    on.begin(realm);
    wrapCalls(runtime, 'teardown', (_, tearDown) => {
      on.end(file, config);
      return tearDown();
    });
    return runtime;
  };
  wrapCalls(Module.prototype, 'require', ([name], load, parent) => {
    if (/\.node$|^node:sqlite$/.test(String(name)) && JEST_CODE.loader.test((parent as NodeJS.Module)?.filename))
      on.native();
    const loaded = load() as object;
    if (name === 'jest-runtime' && !wrapped.has(loaded)) {
      wrapped.add(loaded);
      wrapCalls(loaded, 'default', watch);
    }
    return loaded;
  });
}

/** Jest says that it has found no tests before it makes its reporters, and also when it was left with none on purpose. */
export function hideNoFilesMessage(): void {
  for (const stream of [process.stdout, process.stderr])
    wrapCalls(stream, 'write', ([text], write) => String(text).includes('No tests found') || write());
}

interface ScriptTransformer {
  transform(file: string, options: object): { code: string };
  transformAsync(file: string, options: object): Promise<{ code: string }>;
}

/** Returns a function that compiles a module as Jest's runtime would, through the same cache. */
export function compilerFor(config: Config.ProjectConfig): (file: string, isEsm?: boolean) => Promise<string> {
  let made: Promise<ScriptTransformer> | undefined;
  return async (file, isEsm = false) => {
    // The file that runs a test file's tests lies in jest-circus, which depends on the runtime.
    made ??= createRequire(createRequire(config.testRunner).resolve('jest-runtime'))(
      '@jest/transform',
    ).createScriptTransformer(config);
    const transformer = (await made) as ScriptTransformer;
    const options = {
      ...{ isInternalModule: false, collectCoverage: false, collectCoverageFrom: [], coverageProvider: 'babel' },
      ...{ supportsStaticESM: isEsm, supportsExportNamespaceFrom: isEsm, supportsTopLevelAwait: isEsm },
      supportsDynamicImport: 'SyntheticModule' in vm,
    };
    const { code } = await (isEsm ? transformer.transformAsync(file, options) : transformer.transform(file, options));
    // A file that no compiler has changed may still hold what Node cannot parse.
    if (!isEsm) vm.compileFunction(code);
    return code;
  };
}
