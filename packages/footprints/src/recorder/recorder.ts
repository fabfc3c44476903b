import { existsSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire, syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { threadId } from 'node:worker_threads';
import type { FootprintSettings } from '@testwire/core/model';
import { isWithin } from '@testwire/core/util';
import type { Callers } from './callers.ts';
import { findCallers } from './callers.ts';
import type { Access } from './files.ts';
import { watchFiles } from './files.ts';
import type { Report } from './observed.ts';
import { Observations } from './observed.ts';
import { Network, watchChildren } from './outside.ts';
import { isInstalled, isToolCache } from './places.ts';
import { Coverage, watchFunctionText, watchScripts } from './scripts.ts';
import { TestObservations } from './test-file.ts';
import { isIncidental, keepVariablesCloneable, watchHome, watchVariables } from './variables.ts';

// Tests may spy on these functions later, so they are taken now.
const [exists, readdir, rename, write] = [existsSync, readdirSync, renameSync, writeFileSync];
const [stringify, soon, { cache: loadedByNode }] = [JSON.stringify, queueMicrotask, createRequire(import.meta.url)];

const SOURCE = /\.([cm]?[jt]sx?|vue|svelte|astro|mdx)$/i;
/** Tools such as PostCSS look for files of such names, and would use one that appears. */
const TOOL_CONFIG = /([\\/]\.\w+rc|\.config)(\.\w+)?$/;

/** What the recorder has to know about a runner. Each pattern matches paths. */
export interface RunnerTraits {
  /** Each test file runs in a context of its own, and the toolchain runs beside it on the same thread. */
  hasSandbox: boolean;
  /** The scripts that its workers start from. */
  worker: RegExp;
  /** The runner's own code, and that of its compilers. */
  toolchain: RegExp;
  /** The part of the toolchain that reads a package.json only to find modules and settings. */
  resolver: RegExp;
  /** The code that reads a test's modules, if that is not Node. */
  loader?: RegExp;
  /** The code that indexes the project's files. */
  indexer?: RegExp;
  /** The names of the runner's own scripts that are not files. */
  ownScripts: RegExp;
}

export interface RecorderSettings extends FootprintSettings {
  /** Reports go into this folder. */
  folder: string;
  /** Nothing in these folders is an input: testwire's own files, and the runner's caches. */
  ignored: string[];
  /** V8 has one set of counters, so functions are not counted while the runner collects coverage. */
  countsFunctions: boolean;
}

/**
 * `test` is the test file and all that it runs, `setup` the project's config and global setup, and `tool` any package
 * that works for the runner.
 */
type Owner = 'test' | 'setup' | 'tool' | 'nobody';

/** Watches one thread of a runner, and reports what each test file in it depends on. */
export class Recorder {
  readonly settings: RecorderSettings;
  /** Before `setup` the runner reads its config and looks for test files. After it, tests have started. */
  phase: 'config' | 'setup' | 'tests';
  /** The runner's workers load this file. */
  preload: string | undefined;
  readonly #traits: RunnerTraits;
  readonly #shared = new Observations();
  readonly #toolFiles = new Set<string>();
  readonly #manifests = new Set<string>();
  readonly #network: Network;
  #test: TestObservations | undefined;
  #coverage: Coverage | undefined;
  /** The code that has just listed the variables for the runner, and may be copying them. */
  #copier: string | undefined;
  #isBusy = false;
  #reports = 0;

  constructor(settings: RecorderSettings, traits: RunnerTraits, isWorker: boolean) {
    this.settings = settings;
    this.#traits = traits;
    this.phase = isWorker ? 'setup' : 'config';
    if (isWorker && !traits.hasSandbox) this.#test = new TestObservations();
    this.#network = new Network((doubt) => this.#guarded(() => this.#onDoubt(doubt, true)));
    watchChildren(
      (doubt) => this.#guarded(() => this.#onDoubt(doubt, false)),
      (script) => this.#preloadFor(script),
    );
    watchFiles(
      (file, access) => this.#guarded(() => this.#onAccess(file, access)),
      (folder) => this.#guarded(() => this.#onTree(folder)),
    );
    watchScripts((name, code, isEsm) => this.#onScript(name, code, isEsm));
    keepVariablesCloneable();
    this.#watchVariables(process, false);
    watchHome((name) => this.#guarded(() => this.#onHome(name)));
    syncBuiltinESMExports();
  }

  /** Call this before a test file's own code runs, with its global object. */
  begin(realm: typeof globalThis): void {
    this.#guarded(() => {
      const { hasSandbox } = this.#traits;
      this.phase = 'tests';
      if (hasSandbox) {
        this.#test = new TestObservations();
        this.#watchVariables(realm.process, true);
        this.#coverage?.limitMemory();
      }
      watchFunctionText(realm, (text) => this.#test?.functionTexts.add(text));
      if (this.settings.countsFunctions) this.#coverage ??= new Coverage();
    });
  }

  /** Says that the running test file does something whose inputs cannot be seen. */
  doubt(doubt: string): void {
    this.#test?.doubts.add(doubt);
  }

  /** Reports the test file that has just ended. */
  end(file: string, project: string | undefined): void {
    const test = this.#test;
    if (!test) return;
    const { hasSandbox } = this.#traits;
    this.#network.settle();
    this.#guarded(() => {
      for (const [name, ranges] of this.#coverage?.take() ?? [])
        if (!test.addRanges(name, ranges) && !hasSandbox && this.#isInput(name) && exists(name)) test.loaded.add(name);
      const scripts = test.scripts((name, code) => exists(this.#pathOf(name)) || this.#write(name, code));
      this.#report({ test: { ...test.take('all'), path: file, project, started: test.started, scripts } });
    });
    if (hasSandbox) this.#test = undefined;
  }

  /** Reports what the runner's own process has depended on so far. */
  flush(isLast?: true): void {
    this.#guarded(() => this.#report({ isLast }));
  }

  /** Adds files that the runner has read in native code. */
  addShared(files: string[]): void {
    for (const file of files) this.#shared.loaded.add(file);
  }

  /** The recorder must not see its own calls, nor throw into a test. */
  #guarded(work: () => void): void {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      work();
    } catch (error) {
      (this.#test ?? this.#shared).doubts.add(`could not be recorded (${error})`);
    } finally {
      this.#isBusy = false;
    }
  }

  #report(fields: Pick<Report, 'test' | 'isLast'>): void {
    const shared = this.#shared;
    // In a worker without a sandbox, everything that Node has loaded is the test's.
    if (!this.#test || this.#traits.hasSandbox)
      this.addShared(Object.keys(loadedByNode).filter((file) => this.#isInput(file)));
    const news = shared.take('new');
    // The runner reads its caches before it can say where they are.
    const inputs = (files: string[]): string[] => files.filter((file) => this.#isInput(file));
    const report: Report = {
      ...fields,
      shared: { ...news, loaded: inputs(news.loaded) },
      toolFiles: inputs(shared.news(this.#toolFiles)),
      manifests: shared.news(this.#manifests),
      written: shared.news(shared.written),
    };
    this.#write(`${process.pid}-${threadId}-${String(this.#reports++).padStart(6, '0')}.json`, stringify(report));
  }

  #pathOf(name: string): string {
    return this.settings.folder + path.sep + name;
  }

  #write(name: string, content: string): void {
    const draft = this.#pathOf(`${process.pid}-${threadId}.tmp`);
    write(draft, content);
    rename(draft, this.#pathOf(name));
  }

  #isInput(file: string): boolean {
    return (
      path.isAbsolute(file) && !file.startsWith('/dev/') && !this.settings.ignored.some((one) => isWithin(one, file))
    );
  }

  #isProject(file: string): boolean {
    return !isInstalled(file) && this.#isInput(file);
  }

  #ownerOf({ files }: Callers): Owner {
    const [caller = ''] = files;
    const { hasSandbox, indexer, loader } = this.#traits;
    if ((path.isAbsolute(caller) && !this.#isInput(caller)) || indexer?.test(caller)) return 'nobody';
    if (!this.#test) return files.some((file) => this.#isProject(file)) ? 'setup' : 'tool';
    if (!hasSandbox || !caller || this.#test.names.has(caller) || loader?.test(caller)) return 'test';
    return this.#isProject(caller) ? 'setup' : 'tool';
  }

  #onAccess(file: string, access: Access): void {
    // Resolving a package takes thousands of looks. Where each package is installed is checked instead.
    if (!this.#isInput(file) || (isInstalled(file) && access === 'look')) return;
    const isSurelyLoaded = this.#test !== undefined || this.phase === 'config';
    if (isInstalled(file) && access === 'read' && isSurelyLoaded) (this.#test ?? this.#shared).loaded.add(file);
    else this.#attribute(file, access, findCallers());
  }

  #attribute(file: string, access: Access, callers: Callers): void {
    const { hasSandbox, toolchain, loader, resolver } = this.#traits;
    const [test, shared, caller = ''] = [this.#test, this.#shared, callers.files[0]];
    const owner = this.#ownerOf(callers);
    const isInProject = isWithin(this.settings.root, file) && !isToolCache(file);
    const isCompiling = SOURCE.test(file) && (toolchain.test(caller) || (owner === 'tool' && test !== undefined));
    if (callers.within === 'loader' || loader?.test(caller)) {
      const user = hasSandbox && callers.within === 'loader' ? undefined : test;
      if (access !== 'read' || isToolCache(file)) return;
      (user ?? shared).note(file, 'load');
      if (callers.within === 'loader') user?.copied.add(file);
    } else if (callers.within === 'removal' && access !== 'replace') return;
    else if (owner === 'test') {
      // The runner's code works in the test's thread too: it finds modules, and gets their code through temporary files.
      const isPlumbing = (access === 'look' && exists(file)) || (!hasSandbox && !isInProject);
      if (!(isPlumbing && toolchain.test(caller))) test?.note(file, access);
    } else if (owner === 'setup') {
      // What the config writes is there before the files are chosen, so it counts as any other file does.
      if (this.phase !== 'config' || access === 'read' || access === 'look' || access === 'list')
        shared.note(file, access);
    } else if (owner === 'tool' && isInProject) {
      // A compiler's source files are the modules of tests, which their own footprints have.
      const isManifest = path.basename(file) === 'package.json' && resolver.test(caller);
      if (access === 'read' && !isCompiling) (isManifest ? this.#manifests : this.#toolFiles).add(file);
      if (access === 'look' && TOOL_CONFIG.test(file) && !exists(file)) this.#toolFiles.add(file);
      if (access === 'list' && this.phase === 'setup' && !toolchain.test(caller)) shared.note(file, access);
    }
  }

  #onTree(folder: string): void {
    this.#onAccess(folder, 'list');
    for (const entry of exists(folder) ? readdir(folder, { withFileTypes: true }) : [])
      if (entry.isDirectory()) this.#onTree(path.join(folder, entry.name));
      else this.#onAccess(path.join(folder, entry.name), 'read');
  }

  #onScript(name: string, code: string, isEsm: boolean): string {
    const test = this.#test;
    const seen = test ?? this.#shared;
    let added = '';
    test?.names.add(name);
    this.#guarded(() => {
      const file = isInstalled(name) || !exists(name) ? name.replace(/\?.*/s, '') : name;
      if (this.#traits.ownScripts.test(name) || (path.isAbsolute(file) && !this.#isInput(file))) return;
      if (!path.isAbsolute(file) || !(isInstalled(file) || exists(file))) seen.hasVirtualModule = true;
      else if (isInstalled(file)) seen.loaded.add(file);
      else if (!test || file !== name) {
        seen.note(file, 'load');
        test?.copied.add(file);
      } else if (!test.hasMade(file)) {
        test.addScript(file, code, isEsm);
        // V8 shares the functions of equal scripts, and would report them only for the first test file.
        if (this.#traits.hasSandbox) added = `\n// ${this.#reports}`;
      }
    });
    return added;
  }

  #watchVariables(owner: Pick<NodeJS.Process, 'env'>, isSandbox: boolean): void {
    const target = (): Observations => (isSandbox || !this.#traits.hasSandbox ? this.#test : undefined) ?? this.#shared;
    const onRead = (name: string): void => {
      if (target().variables.has(name)) return;
      this.#guarded(() => {
        const [caller = ''] = this.#copier === undefined && !isIncidental(name) ? ['?'] : findCallers().files;
        if (caller !== this.#copier && (!isIncidental(name) || this.#isProject(caller))) target().variables.add(name);
      });
    };
    const onList = (): void =>
      this.#guarded(() => {
        const callers = findCallers();
        const [caller = ''] = callers.files;
        const by = isSandbox ? 'test' : this.#ownerOf(callers);
        if (by === 'setup') this.#shared.listsVariables = true;
        else if (by === 'test' && this.#test && !this.#traits.toolchain.test(caller)) this.#test.listsVariables = true;
        this.#copier = caller;
        soon(() => (this.#copier = undefined));
      });
    watchVariables(owner, onRead, onList);
  }

  #onHome(variable: string): void {
    const callers = findCallers();
    if (this.#ownerOf(callers) === 'test' && !this.#traits.toolchain.test(callers.files[0] ?? ''))
      this.#test?.variables.add(variable);
  }

  #onDoubt(doubt: string, isNetwork: boolean): void {
    const callers = findCallers();
    const owner = isNetwork && this.#test ? 'test' : this.#ownerOf(callers);
    const isOfToolchain =
      (owner === 'tool' || this.phase === 'setup') && this.#traits.toolchain.test(callers.files[0] ?? '');
    if (owner === 'nobody' || isOfToolchain || this.phase === 'config') return;
    if (this.#test) this.#test.doubts.add(doubt);
    else if (owner === 'setup' || this.phase === 'setup') this.#shared.doubts.add(doubt);
  }

  #preloadFor(script: string): string | undefined {
    const preload = this.#test || !this.#traits.worker.test(path.normalize(script)) ? undefined : this.preload;
    if (preload) this.phase = 'tests';
    return preload;
  }
}
