import { createRequire, syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { clearTimeout, setTimeout } from 'node:timers';
import vm from 'node:vm';
import { messageOf } from '@testwire/core/util';
import type { FileAccess } from '@testwire/intercept';
import { interceptFiles } from '@testwire/intercept';
import { Attribution } from './attribution.ts';
import { Children } from './children.ts';
import type { RunnerTraits } from './exceptions.ts';
import { FileAccesses } from './files.ts';
import { RanFunctions } from './functions.ts';
import { loadedNativeModules, NATIVE_CODE, watchNativeCode } from './native-code.ts';
import { Network } from './network.ts';
import type { Observed, TestReport } from './report.ts';
import { ReportWriter } from './reports.ts';
import { watchRequires } from './requires.ts';
import { watchFunctionText, watchScripts } from './scripts.ts';
import type { RecorderSettings } from './settings.ts';
import { watchStats } from './stats.ts';
import type { CompiledModule } from './test-file.ts';
import { TestObservations } from './test-file.ts';
import { keepVariablesCloneable, watchNativeReads, watchVariables } from './variables.ts';

// Tests may spy on these functions later, so they are taken now.
const [later, cancel] = [setTimeout, clearTimeout];
const { cache: loadedByNode } = createRequire(__filename);

/** The global object of the runner. The recorder has one of its own. */
export const HOST: typeof globalThis = vm.runInThisContext('globalThis');

/** Pending coverage is taken once no test file has started for this long. */
const IDLE_MS = 10;

type TestName = Pick<TestReport, 'path' | 'project' | 'scope' | 'leaks'>;

/** Watches one thread of a runner, and reports what each test file in it depends on. */
export class Recorder {
  readonly settings: RecorderSettings;
  readonly seen: Attribution;
  readonly reports: ReportWriter;
  /** The runner's workers load these files. */
  preload: string[] = [];
  /** During the self-test, file accesses and lookups go here instead of being recorded. */
  divert: ((use: string, file: string) => void) | undefined;
  /** This is called whenever something may have been seen. */
  afterWork: (() => void) | undefined;
  readonly #children: Children;
  readonly #traits: RunnerTraits;
  readonly #network: Network;
  readonly #accesses: FileAccesses;
  readonly #functions: RanFunctions;
  readonly #heldReads: (() => void)[] = [];
  /** The test files that have ended and whose coverage has not been taken yet. */
  #ended: [TestObservations, TestName][] = [];
  #idle: NodeJS.Timeout | undefined;
  #nativeAtStart: string[] = [];
  #isBusy = false;

  constructor(settings: RecorderSettings, traits: RunnerTraits, isWorker: boolean) {
    this.settings = settings;
    this.#traits = traits;
    this.reports = new ReportWriter(settings, settings.folder);
    const seen = new Attribution(settings, traits, isWorker ? 'between' : 'setup', (file) =>
      this.reports.addCompilerRead(file),
    );
    this.seen = seen;
    this.#accesses = new FileAccesses(seen);
    this.#functions = new RanFunctions(seen, traits);
    if (isWorker && !traits.hasSandbox) seen.test = new TestObservations();
    const onUnseen = (what: string, addon = ''): void =>
      this.guarded(() => traits.ownFiles.test(addon) || seen.unseen(what));
    const guarded = (work: () => unknown): void => this.guarded(work);
    const preloadFor = (script: string): string[] | undefined =>
      !seen.test && traits.worker.test(path.normalize(script)) ? this.preload : undefined;
    this.#children = new Children({ settings, seen, guarded, preloadFor });
    this.#network = new Network({ guarded, onUnseen, childServes: (address) => this.#children.serves(address) });
    watchNativeCode(onUnseen);
    interceptFiles((access) => this.#onFile(access));
    watchRequires((kind, file) => this.guarded(() => (this.divert ? this.divert(kind, file) : seen.input(kind, file))));
    watchScripts((name, code) => this.#onScript(name, code));
    watchNativeReads((name) =>
      this.guarded(() => seen.variable(name, seen.phaseOverride ? undefined : seen.test, true)),
    );
    keepVariablesCloneable(HOST);
    this.#watchFunctionText(HOST);
    this.#watchVariables(process, undefined);
    syncBuiltinESMExports();
    if (traits.hasSandbox) process.on('exit', () => this.flushLate());
  }

  /** The ports and the paths on which the running test file listens. */
  get served(): unknown[] {
    return [...this.#network.served];
  }

  get hasChildren(): boolean {
    return this.#children.areOpen;
  }

  /** Merges the logs of the children that have ended. */
  collectChildren(): void {
    this.guarded(() => this.#children.collect());
  }

  /** Call this before a test file's own code runs, with its global object. */
  begin(realm: typeof globalThis, file: string): void {
    const { seen } = this;
    this.guarded(() => {
      cancel(this.#idle);
      const isRecorded = !this.settings.unrecorded.includes(file);
      seen.phaseOverride = isRecorded || !this.#traits.hasSandbox ? undefined : 'runner';
      if (!isRecorded) return;
      if (!seen.hasBegun) this.#watchStats();
      if (this.#traits.hasSandbox) {
        seen.test = new TestObservations();
        this.#nativeAtStart = loadedNativeModules();
        this.#network.forgetServers();
        this.#watchVariables(realm.process, seen.test);
      } else if (seen.hasBegun && seen.test) seen.test.reloads = true;
      seen.hasBegun = true;
      this.#watchFunctionText(realm);
      this.#functions.begin(this.settings.countsFunctions);
    });
  }

  /** Reports the test file that has just ended. */
  end(name: TestName): void {
    const { seen } = this;
    const { test } = seen;
    this.#network.settle();
    for (const release of this.#traits.hasSandbox ? this.#heldReads.splice(1) : this.#heldReads) release();
    this.guarded(() => {
      this.#children.collect(true);
      seen.phaseOverride = undefined;
      if (this.#traits.hasSandbox) seen.test = undefined;
      if (!test || this.settings.unrecorded.includes(name.path)) return;
      const isUsed = (module: string): boolean =>
        !this.#nativeAtStart.includes(module) ||
        [...test.scripts.values()].some((code) => code.includes(`node:${module}`));
      if (loadedNativeModules().some(isUsed)) test.unseen ??= { what: NATIVE_CODE, callers: [] };
      test.addDetails();
      test.addNamedVariables();
      test.settleOutputs();
      this.#ended.push([test, name]);
    });
    if (this.#functions.isDue) this.flush();
    else this.#idle = later(() => this.flush(), IDLE_MS).unref();
  }

  /** Records that the runner compiled this module for the running test file. */
  addModule(module: CompiledModule): void {
    this.guarded(() => this.seen.isInput(module.id) && this.seen.test?.addModule(module));
  }

  /** Runs the runner's own work, whose accesses count for no test file. */
  during<T>(phaseOverride: 'compiler' | 'runner', work: () => T): T {
    const before = this.seen.phaseOverride;
    this.seen.phaseOverride = phaseOverride;
    try {
      return work();
    } finally {
      this.seen.phaseOverride = before;
    }
  }

  /** Reports all that has been seen so far. Call it only while no test file runs in a sandbox. */
  flush(): void {
    this.guarded(() => {
      const { seen, reports } = this;
      const ended = this.#ended.splice(0);
      if (ended.length) reports.addLate(this.#functions.take(ended.map(([test]) => test)));
      // Node's module cache is shared by all later test files, whichever loaded a module first.
      if (this.#traits.hasSandbox && (ended.length || seen.phase === 'setup'))
        for (const file of Object.keys(loadedByNode))
          if (!seen.shared.has('load', file) && !seen.shared.has('manifest', file) && seen.isInput(file))
            seen.shared.use(file, 'load');
      if (!ended.length) reports.write({ shared: this.#inputsOf(seen.shared.take('new')) });
      for (const [test, name] of ended) {
        const modules = test.modules(({ id, code }) => reports.saveCode(id, code));
        const more = { reloads: test.reloads, modules, importers: [...test.importers], made: [...test.made] };
        reports.write({
          shared: this.#inputsOf(seen.shared.take('new')),
          test: { ...name, ...test.take('all'), ...more },
        });
      }
    });
  }

  /** Call this when the thread ends. Timers, fixtures and the environment's teardown may have run code since the last test file. */
  flushLate(): void {
    const { seen, reports } = this;
    if (this.#ended.length) this.flush();
    else
      this.guarded(() => {
        if (!seen.hasBegun) return;
        this.#children.collect(true);
        reports.addLate(this.#functions.take([]));
        reports.write({ shared: this.#inputsOf((seen.test ?? seen.shared).take('new')) });
      });
  }

  /** Runs the recorder's own work. Its calls are not recorded, and an error is reported as unseen work instead of thrown. */
  guarded(work: () => unknown): void {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      work();
    } catch (error) {
      const { test, shared } = this.seen;
      (test ?? shared).unseen ??= { what: `could not be recorded (${messageOf(error)})`, callers: [] };
    } finally {
      this.afterWork?.();
      this.#isBusy = false;
    }
  }

  /** Filters the inputs again, because the runner uses its caches before it reports their location. */
  #inputsOf({ inputs, unseen }: Observed): Observed {
    return { inputs: inputs.filter(([kind, name]) => kind.startsWith('variable') || this.seen.isInput(name)), unseen };
  }

  #onFile(access: FileAccess): undefined {
    if (this.#isBusy) return;
    if (this.#children.areOpen) this.collectChildren();
    if (this.divert) this.divert(access.use, access.file);
    else if (this.#accesses.isNew(access)) this.guarded(() => this.#accesses.add(access));
  }

  #onScript(name: string, script: string): string {
    const { test } = this.seen;
    let suffix = '';
    this.guarded(() => {
      if (test) suffix = this.#functions.addScript(test, name, script);
    });
    return suffix;
  }

  /** This is a method of its own, so that its listener does not keep the first sandbox alive. */
  #watchStats(): void {
    const { seen } = this;
    watchStats((what, inode) => seen.phaseOverride || this.guarded(() => seen.test?.details[what].add(inode)));
  }

  #watchFunctionText(realm: typeof globalThis): void {
    watchFunctionText(realm, (text) => this.seen.test?.functionTexts.add(text));
  }

  #watchVariables(owner: Pick<NodeJS.Process, 'env'>, test: TestObservations | undefined): void {
    const release = watchVariables(owner, {
      read: (name) => this.guarded(() => this.seen.variable(name, test, false)),
      list: () => this.guarded(() => this.seen.listing(test)),
    });
    this.#heldReads.push(release);
  }
}
