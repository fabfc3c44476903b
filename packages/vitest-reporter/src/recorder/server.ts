import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import vm from 'node:vm';
import { wrapCalls } from '@testwire/core/system';
import { addNew } from '@testwire/core/util';
import type { Answer, Recorder } from '@testwire/footprints/recorder';
import { isInstalled } from '@testwire/footprints/recorder';
import type { TestCase, TestProject, Vitest } from 'vitest/node';

// Records what Vite compiles and resolves for the tests, and repeats those calls in a later run to compare the results. Vitest documents little of this.

interface Plugin {
  name: string;
  load?: unknown;
  transform?: unknown;
}
interface Container {
  resolveId(id: string, importer?: string, options?: { ssr?: boolean }): Promise<{ id: string } | null>;
}
interface Environment {
  plugins: readonly Plugin[];
  pluginContainer: Container;
  moduleGraph: {
    getModuleById(id: string): { transformResult?: { code: string } | null } | undefined;
    fileToModulesMap: Map<string, unknown>;
  };
}
type Fetch = (
  url: string,
  importer: undefined,
  environment: Environment,
) => Promise<{ id?: string; code?: string; tmp?: string }>;
interface Internals {
  vitenode?: { fetchResult(id: string, mode: string): Promise<{ code?: string; id?: string }> };
  _fetcher?: Fetch;
  _transformService?: { fetch: Fetch };
}

/** The output of these plugins depends only on the module's text, its resolved imports and the settings. */
const PLAIN_PLUGIN =
  /^(vite:(oxc|esbuild|define|json|import-analysis|load-fallback|client-inject)|builtin:vite-json|vitest:(mocks|meta-env-replacer|normalize-url|ssr-replacer))$/;
/** These plugins decide by a module's name and text alone, so if they skipped it once, they will skip it again. */
const KNOWN_PLUGIN = /^(vite|vitest|builtin):|^(vite-plugin-svelte|@tailwindcss\/vite)\b/;

/** Vitest compiles the global setup and custom environments in this environment, and runs them without node:vm. */
const OWN_ENVIRONMENT = '__vitest__';

const withoutQuery = (id: string): string => id.replace(/\?.*/s, '');

/** Vite 5 has no environments, but one container for both. */
function environmentsOf({ vite }: TestProject): Record<string, Environment> {
  const { environments, pluginContainer, moduleGraph, config } = vite;
  return (environments ?? { client: { pluginContainer, moduleGraph, plugins: config.plugins } }) as never;
}

/** Watches the Vite servers of one run. */
export class ServerWatch {
  readonly #recorder: Recorder;
  readonly #plugins = new Set<Plugin>();
  /** The modules that a plugin may have transformed in a way that depends on other files. */
  readonly #opaque = new Set<string>();
  #missesPlugin = false;

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
  }

  watch(project: TestProject): void {
    const { reports, seen } = this.#recorder;
    for (const [name, environment] of Object.entries(environmentsOf(project))) {
      for (const plugin of environment.plugins) this.#watchPlugin(plugin);
      this.#watchResolver(project, name, environment);
      wrapCalls(environment.pluginContainer, 'transform', async ([, given, options], proceed) => {
        const [id, result] = [String(given), await proceed()];
        const isPlain = !this.#opaque.has(id) && !this.#missesPlugin && id === withoutQuery(id) && path.isAbsolute(id);
        const mode = name === 'client' && (options as { ssr?: boolean })?.ssr ? 'ssr' : name;
        if (isPlain && seen.isCompiling) reports.addPlain(project.name, reports.question(['compile', mode, id]));
        return result;
      });
    }
  }

  /** Records the files of a project's custom environments as dependencies of every test file. */
  addOwnModules(project: TestProject): void {
    const { seen } = this.#recorder;
    const files = environmentsOf(project)[OWN_ENVIRONMENT]?.moduleGraph.fileToModulesMap.keys() ?? [];
    for (const file of files)
      if (path.isAbsolute(file) && !isInstalled(file) && seen.isInput(file)) seen.shared.use(file, 'read');
  }

  /** Vitest's own process copies the files that a test attaches, and fails the test if one is missing. */
  watchAttachments(vitest: Vitest): void {
    wrapCalls(Reflect.get(vitest, '_testRun') ?? {}, 'resolveTestAttachment', ([test, given], proceed) => {
      const { project, module } = test as TestCase;
      // Vitest 3 passes the annotation that holds the attachment.
      const { path: name } = Object(Object(given).attachment ?? given);
      const file = typeof name === 'string' && !/^https?:/.test(name) && path.resolve(project.config.root, name);
      if (file) this.#recorder.reports.addLookup(project.name, module.moduleId, ['attach', file], file);
      return proceed();
    });
  }

  #watchPlugin(plugin: Plugin): void {
    if (PLAIN_PLUGIN.test(plugin.name) || !addNew(this.#plugins, plugin)) return;
    const isKnown = KNOWN_PLUGIN.test(plugin.name);
    for (const [hook, at] of [['load', 0] as const, ['transform', 1] as const]) {
      const [owner, key] = typeof plugin[hook] === 'object' ? [plugin[hook], 'handler'] : [plugin, hook];
      if (!owner || !plugin[hook]) continue;
      const before = Reflect.get(owner, key);
      wrapCalls(owner, key, (args, proceed) => {
        const note = (result: unknown): unknown => (result || !isKnown) && this.#opaque.add(String(args[at]));
        const result = proceed() as Promise<unknown> | undefined;
        if (typeof result?.then === 'function') result.then(note, () => {});
        else note(result);
        return result;
      });
      this.#missesPlugin ||= Reflect.get(owner, key) === before;
    }
  }

  #watchResolver(project: TestProject, name: string, { pluginContainer, moduleGraph }: Environment): void {
    const { reports, seen } = this.#recorder;
    // A plugin may ask for the same import again while it resolves it, and only its own answer counts.
    const open = new Map<string, number>();
    wrapCalls(pluginContainer, 'resolveId', async ([given, from, options], proceed) => {
      const [id, key] = [String(given), `${given}\0${from}`];
      open.set(key, (open.get(key) ?? 0) + 1);
      const result = await (proceed() as ReturnType<Container['resolveId']>).finally(() =>
        open.set(key, (open.get(key) as number) - 1),
      );
      if (open.get(key) || !open.delete(key) || !seen.isCompiling || !seen.isInput(id)) return result;
      const isOfTest = typeof from === 'string' && name !== OWN_ENVIRONMENT && moduleGraph.getModuleById(from);
      const importer = isOfTest ? withoutQuery(from) : '';
      // These lookups need no record: an absolute path always resolves to itself, and a package's own imports are fixed by its version.
      const isFull = /^(\/|file:)/.test(id) && result?.id.endsWith(id.replace(/^(\/@fs|file:\/\/)/, ''));
      const isInPackage = /^[./]/.test(id) && isInstalled(String(from)) && isInstalled(result?.id ?? '');
      const ssr = (options as { ssr?: boolean } | undefined)?.ssr;
      if (!(isFull && !importer) && !isInPackage && seen.isInput(String(from)))
        reports.addLookup(project.name, importer, ['resolve', name, id, from, ssr], String(result?.id));
      return result;
    });
  }
}

/** Returns the code that a worker would get for a module now, through the same caches. */
async function compile(project: TestProject, name: string, id: string): Promise<string> {
  const { vitenode, _fetcher, _transformService } = project as Internals;
  const environment = environmentsOf(project)[name] as Environment;
  const fetch = _fetcher ?? _transformService?.fetch.bind(_transformService);
  const { root } = project.config;
  const url = id.startsWith(`${root}/`)
    ? id.slice(root.length)
    : path.isAbsolute(id)
      ? path.posix.join('/@fs', id)
      : id;
  const result = await (vitenode?.fetchResult(id, name === 'ssr' ? 'ssr' : 'web') ??
    fetch?.(url, undefined, environment));
  // Vitest 3 leaves the code of a module in a file once a worker has asked for it.
  const code = vitenode
    ? (result?.code ?? (result?.id && readFileSync(result.id, 'utf8')))
    : (environment.moduleGraph.getModuleById(result?.id ?? id)?.transformResult?.code ?? result?.code);
  if (code === undefined) throw new Error(`${id} was not compiled`);
  return code.replace(/^#!.*/, (line) => ' '.repeat(line.length));
}

export async function answer(project: TestProject, [kind, name, id, importer, ssr]: unknown[]): Promise<Answer> {
  if (kind === 'attach') return existsSync(String(name)) ? String(name) : 'missing';
  if (kind === 'compile') {
    const code = await compile(project, String(name), String(id));
    return { code, check: () => new vm.Script(`'use strict';async ()=>{{${code}\n}}`) };
  }
  const container = environmentsOf(project)[String(name)]?.pluginContainer as Container;
  return String((await container.resolveId(String(id), (importer as string) ?? undefined, { ssr: Boolean(ssr) }))?.id);
}
