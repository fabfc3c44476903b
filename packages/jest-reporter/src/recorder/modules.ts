import Module from 'node:module';
import path from 'node:path';
import vm from 'node:vm';
import type { Config, TestContext } from '@jest/reporters';
import { wrapCalls } from '@testwire/core/system';
import { addNew, messageOf } from '@testwire/core/util';
import type { Answer, Recorder } from '@testwire/footprints/recorder';
import { isInstalled } from '@testwire/footprints/recorder';
import { compilerFor, SUPPORTS } from '../internals.ts';

// Records what Jest compiles and resolves for a test file, and repeats those calls in a later run to compare the results. Jest documents none of this.

type Methods = Record<string, (...args: unknown[]) => unknown>;

/** The methods of the resolver whose answers depend on which files there are, each with the index of its importer argument. */
const LOOKUPS = {
  resolveModule: 0,
  resolveStubModuleName: 0,
  getMockModule: 0,
  getModuleID: 1,
  resolveModuleFromDirIfExists: 0,
};

const FAILURE = 'throws ';
const failureOf = (error: unknown): string => `${FAILURE}${messageOf(error).split('\n')[0]}`;

/** Watches the compiler and the resolver of each test file in this thread. */
export class ModuleWatch {
  /** The id of the running test file's project. */
  scope = '';
  /** With this project's config, an import inside node_modules may resolve to a file of the project. */
  searchesProject = false;
  /** Gets each file that Jest compiles. */
  onCompile: ((file: string) => void) | undefined;
  readonly #recorder: Recorder;
  readonly #wrapped = new WeakSet<object>();

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
  }

  /** Returns the exports of `@jest/transform`, with a function for making transformers that are watched. */
  watchTransformers(exports: Methods, onMake: () => void): Methods {
    const { seen } = this.#recorder;
    const createScriptTransformer = async (...args: unknown[]): Promise<unknown> => {
      onMake();
      // Nothing else runs on the thread while the compilers load.
      const { phase } = seen;
      if (phase !== 'runner') seen.phase = 'compiler';
      try {
        const transformer = (await exports.createScriptTransformer?.(...args)) as object;
        this.#watchTransformer(Object.getPrototypeOf(transformer));
        return transformer;
      } finally {
        if (phase !== 'runner' && seen.phase === 'compiler') seen.phase = phase;
      }
    };
    return Object.defineProperty({ ...exports, createScriptTransformer }, '__esModule', { value: true });
  }

  watchResolver(resolver: object): void {
    const prototype = Object.getPrototypeOf(resolver);
    if (!addNew(this.#wrapped, prototype)) return;
    for (const [method, at] of Object.entries(LOOKUPS))
      for (const name of [method, `${method}Async`])
        wrapCalls(prototype, name, (args, proceed) => this.#lookUp(name, args, args.slice(at), proceed));
    wrapCalls(prototype, 'getModule', (args, proceed) =>
      /^[./]/.test(String(args[0])) ? proceed() : this.#lookUp('getModule', args, [''], proceed),
    );
  }

  #lookUp(method: string, args: unknown[], [from, specifier]: unknown[], proceed: () => unknown): unknown {
    const [recorder, importer] = [this.#recorder, String(from)];
    const { test, phaseOverride } = recorder.seen;
    if (!test || phaseOverride) return proceed();
    if (!recorder.seen.isInput(importer)) return recorder.during('compiler', proceed);
    // The first argument of `getModuleID` holds the virtual mocks.
    const parts = [
      method,
      ...args.map((arg, at) => (!at && method.startsWith('getModuleID') ? [...(arg as [])] : arg)),
    ];
    // For an import from one installed package to another, only the resolved file is recorded, and not the lookup.
    const mayLeave = this.searchesProject && !String(args[1]).startsWith('.');
    const isAmongPackages = (answer: string): boolean =>
      isInstalled(importer) &&
      (method.startsWith('resolveModule')
        ? path.isAbsolute(answer) && isInstalled(answer) && !mayLeave
        : !answer.startsWith(FAILURE));
    const note = (answer: string): void =>
      recorder.guarded(() => {
        if (isAmongPackages(answer)) {
          if (method.startsWith('resolveModule') && !String(args[1]).startsWith('.') && recorder.seen.isInput(answer))
            test.add('load', answer);
          return;
        }
        // Most names are no Haste modules, and one that becomes so changes the config's hash.
        if (method === 'getModule' && answer === 'null') return;
        test.importers.add(importer);
        recorder.reports.addLookup(this.scope, importer, parts, answer, String(specifier ?? ''));
      });
    try {
      const result = recorder.during('compiler', proceed);
      if (!method.endsWith('Async')) note(String(result));
      else
        (result as Promise<unknown>).then(
          (value) => note(String(value)),
          (error) => note(failureOf(error)),
        );
      return result;
    } catch (error) {
      note(failureOf(error));
      throw error;
    }
  }

  #watchTransformer(prototype: object): void {
    if (!addNew(this.#wrapped, prototype)) return;
    const recorder = this.#recorder;
    for (const method of ['transform', 'transformAsync'])
      wrapCalls(prototype, method, ([given, options], proceed, self) => {
        const [file, settings] = [String(given), (options ?? {}) as Record<string, unknown>];
        this.onCompile?.(file);
        const note = ({ code }: { code: string }): void => {
          const isCompiled = !settings.isInternalModule && (self as Methods).shouldTransform?.(file);
          if (!isCompiled && isInstalled(file)) return;
          const question = recorder.reports.question([method, file, SUPPORTS.filter((name) => settings[name])]);
          if (!isCompiled) recorder.reports.addPlain(this.scope, question);
          recorder.addModule({ id: file, file, code, question });
        };
        const result = recorder.during('compiler', proceed);
        if (method === 'transform') note(result as { code: string });
        else (result as Promise<{ code: string }>).then(note, () => {});
        return result;
      });
    // A global setup or an environment is compiled through this one alone.
    wrapCalls(prototype, 'transformSource', (_, proceed) =>
      recorder.seen.test ? proceed() : recorder.during('compiler', proceed),
    );
  }
}

/** Returns a function that gives what one project's compiler and resolver would answer now, through the same caches. */
export function questionHandler(
  { config, resolver }: TestContext,
  run: Config.GlobalConfig,
): (parts: unknown[]) => Promise<Answer> {
  const compile = compilerFor(config, run);
  // A module must not declare a parameter of Jest's wrapper again.
  const injected = config.injectGlobals ? ['jest'] : [];
  return async ([method, ...args]) => {
    if (String(method).startsWith('transform')) {
      const supports = args[1] as string[];
      const code = await compile(String(args[0]), supports, String(method));
      return {
        code,
        check: () =>
          supports.includes('supportsStaticESM') ? new vm.SourceTextModule(code) : vm.compileFunction(code, injected),
      };
    }
    const given = args.map((arg, at) => (!at && Array.isArray(arg) ? new Map(arg) : (arg ?? undefined)));
    try {
      return String(await (resolver as unknown as Methods)[String(method)]?.(...given));
    } catch (error) {
      return failureOf(error);
    }
  };
}

/** Says whether a test environment is one that comes with Jest. */
export function isOwnEnvironment(environment: object): boolean {
  const isOwn = ([file, module]: [string, NodeJS.Module | undefined]): boolean =>
    /^jest-environment-(node|jsdom)$/.test(path.basename(path.join(file, '../..'))) &&
    module?.exports.default === environment.constructor;
  return Object.entries((Module as unknown as { _cache: NodeJS.Dict<NodeJS.Module> })._cache).some(isOwn);
}
