import { existsSync } from 'node:fs';
import { createRequire, syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { clearTimeout, setTimeout } from 'node:timers';
import vm from 'node:vm';
import type { Places } from '@testwire/core/model';
import { messageOf } from '@testwire/core/util';
import type { FileAccess, Use } from '@testwire/intercept';
import { interceptFiles } from '@testwire/intercept';
import { Attribution } from './attribution.ts';
import { loadedNativeModules, NATIVE_CODE, watchChildren } from './children.ts';
import { Coverage } from './coverage.ts';
import type { RunnerTraits } from './exceptions.ts';
import { Network } from './network.ts';
import { isInstalled } from './paths.ts';
import type { Observed, TestReport } from './report.ts';
import { ReportWriter } from './reports.ts';
import { watchRequires } from './requires.ts';
import { watchFunctionText, watchScripts } from './scripts.ts';
import { watchStats } from './stats.ts';
import type { CompiledModule } from './test-file.ts';
import { TestObservations } from './test-file.ts';
import { keepVariablesCloneable, watchNativeReads, watchVariables } from './variables.ts';

// Tests may spy on these functions later, so they are taken now.
const [exists, cwd, later, cancel] = [existsSync, process.cwd, setTimeout, clearTimeout];
const { cache: loadedByNode } = createRequire(__filename);

/** The global object of the runner. The recorder has one of its own. */
export const HOST: typeof globalThis = vm.runInThisContext('globalThis');

/** Asking V8 what has run takes longer with each sandbox, so quick test files share one answer. It may take this share of the time. */
const COVERAGE_SHARE = 0.02;
const MOST_WAIT_MS = 1000;
const IDLE_MS = 10;

export interface RecorderSettings extends Places {
  /** Reports go into this folder. */
  folder: string;
  ignored: string[];
  /** V8 has one set of counters, so functions are not counted while the runner collects coverage. */
  countsFunctions: boolean;
  /** The test files that run without being recorded. */
  unrecorded: string[];
}

type TestName = Pick<TestReport, 'path' | 'project' | 'scope'>;

/** Watches one thread of a runner, and reports what each test file in it depends on. */
export class Recorder {
  readonly settings: RecorderSettings;
  readonly seen: Attribution;
  readonly reports: ReportWriter;
  /** The runner's workers load these files. */
  preload: string[] = [];
  /** During the self-test, this gets the file accesses. */
  divert: ((access: FileAccess) => void) | undefined;
  readonly #traits: RunnerTraits;
  readonly #network: Network;
  /** For each path as it was given, the uses that can add nothing more, while the observations and the folder stay. */
  readonly #settled = new Map<string, Use[]>();
  #settledIn = '';
  readonly #heldReads: (() => void)[] = [];
  /** The test files that have ended, and wait for V8's answer. */
  #ended: [TestObservations, TestName][] = [];
  #settledFor: object | undefined;
  #coverage: Coverage | undefined;
  #nextTake = 0;
  #idle: NodeJS.Timeout | undefined;
  #nativeAtStart: string[] = [];
  #begun = 0;
  #isBusy = false;

  constructor(settings: RecorderSettings, traits: RunnerTraits, isWorker: boolean) {
    this.settings = settings;
    this.#traits = traits;
    this.reports = new ReportWriter(settings, settings.folder);
    const seen = new Attribution(settings, traits, isWorker ? 'between' : 'setup', (file) =>
      this.reports.addCompilerRead(file),
    );
    this.seen = seen;
    if (isWorker && !traits.hasSandbox) seen.test = new TestObservations();
    const onUnseen = (what: string, addon = ''): void =>
      this.guarded(() => traits.ownFiles.test(addon) || seen.unseen(what));
    this.#network = new Network(onUnseen);
    watchChildren(onUnseen, (script) =>
      !seen.test && traits.worker.test(path.normalize(script)) ? this.preload : undefined,
    );
    interceptFiles((access) => void (this.#isBusy || this.#onFile(access)));
    watchRequires((kind, file) => this.guarded(() => seen.input(kind, file)));
    watchScripts((name, code) => this.#onScript(name, code));
    watchNativeReads((name) => this.guarded(() => seen.variable(name, seen.interlude ? undefined : seen.test, true)));
    keepVariablesCloneable(HOST);
    this.#watchFunctionText(HOST);
    this.#watchVariables(process, undefined);
    syncBuiltinESMExports();
    if (traits.hasSandbox) process.on('exit', () => this.flush());
  }

  /** Call this before a test file's own code runs, with its global object. */
  begin(realm: typeof globalThis, file: string): void {
    const { seen } = this;
    this.guarded(() => {
      cancel(this.#idle);
      const isRecorded = !this.settings.unrecorded.includes(file);
      seen.interlude = isRecorded || !this.#traits.hasSandbox ? undefined : 'runner';
      if (!isRecorded) return;
      if (!this.#begun++) this.#watchStats();
      if (this.#traits.hasSandbox) {
        seen.test = new TestObservations();
        this.#nativeAtStart = loadedNativeModules();
        this.#network.forgetServers();
        this.#watchVariables(realm.process, seen.test);
      }
      seen.hasBegun = true;
      this.#watchFunctionText(realm);
      if (this.settings.countsFunctions) this.#coverage ??= new Coverage();
    });
  }

  /** Reports the test file that has just ended. */
  end(name: TestName): void {
    const { seen } = this;
    const { test } = seen;
    this.#network.settle();
    for (const release of this.#traits.hasSandbox ? this.#heldReads.splice(1) : this.#heldReads) release();
    this.guarded(() => {
      seen.interlude = undefined;
      if (this.#traits.hasSandbox) seen.test = undefined;
      if (!test || this.settings.unrecorded.includes(name.path)) return;
      const isUsed = (module: string): boolean =>
        !this.#nativeAtStart.includes(module) ||
        [...test.scripts.values()].some((code) => code.includes(`node:${module}`));
      if (loadedNativeModules().some(isUsed)) test.unseen ??= { what: NATIVE_CODE, callers: [] };
      for (const kind of ['file', 'time'] as const) test.addDetails(kind, test.details[kind]);
      this.#ended.push([test, name]);
    });
    if (!this.#traits.hasSandbox || Date.now() >= this.#nextTake) this.flush();
    else this.#idle = later(() => this.flush(), IDLE_MS).unref();
  }

  /** Says that the running test file has got this module from the runner's compiler. */
  addModule(module: CompiledModule): void {
    this.guarded(() => this.seen.isInput(module.id) && this.seen.test?.addModule(module));
  }

  /** Runs work of the runner's that counts for no test file. */
  during<T>(interlude: 'compiler' | 'runner', work: () => T): T {
    const before = this.seen.interlude;
    this.seen.interlude = interlude;
    try {
      return work();
    } finally {
      this.seen.interlude = before;
    }
  }

  /** Reports all that has been seen so far. Call it only while no test file runs in a sandbox. */
  flush(): void {
    this.guarded(() => {
      const { seen, reports } = this;
      const ended = this.#ended.splice(0);
      if (ended.length) this.#takeCoverage(ended.map(([test]) => test));
      // Node's loader keeps its modules for all that follows, whoever has asked for them.
      if (this.#traits.hasSandbox && (ended.length || seen.phase === 'setup'))
        for (const file of Object.keys(loadedByNode))
          if (!seen.shared.has('load', file) && !seen.shared.has('manifest', file) && seen.isInput(file))
            seen.shared.use(file, 'load');
      // The runner uses its caches before it can say where they are.
      const inputsOf = ({ inputs, unseen }: Observed): Observed => ({
        inputs: inputs.filter(([kind, name]) => kind.startsWith('variable') || seen.isInput(name)),
        unseen,
      });
      if (!ended.length) reports.write({ shared: inputsOf(seen.shared.take('new')) });
      for (const [test, name] of ended) {
        const modules = test.modules(({ id, code }) => reports.keepCode(id, code));
        const more = { started: test.started, modules, importers: [...test.importers], made: [...test.made] };
        reports.write({ shared: inputsOf(seen.shared.take('new')), test: { ...name, ...test.take('all'), ...more } });
      }
    });
  }

  /** The recorder must not see its own calls, nor throw into a test. */
  guarded(work: () => unknown): void {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      work();
    } catch (error) {
      const { test, shared } = this.seen;
      (test ?? shared).unseen ??= { what: `could not be recorded (${messageOf(error)})`, callers: [] };
    } finally {
      this.#isBusy = false;
    }
  }

  #takeCoverage(tests: TestObservations[]): void {
    const { hasSandbox } = this.#traits;
    const began = Date.now();
    for (const run of this.#coverage?.take() ?? [])
      for (const test of tests) {
        // A loader that works in another thread reads its files unseen.
        const isUnknown = !test.addRun(run, hasSandbox) && !hasSandbox && !test.scripts.has(run.name);
        if (isUnknown && path.isAbsolute(run.name) && !test.has('load', run.name)) this.#addUnknown(test, run.name);
      }
    this.#nextTake = Date.now() + Math.min(MOST_WAIT_MS, (Date.now() - began) / COVERAGE_SHARE);
    if (hasSandbox) this.#coverage?.limitMemory();
  }

  #onFile(access: FileAccess): void {
    const { seen } = this;
    const { current } = seen;
    const { use, file } = access;
    if (this.divert) this.divert(access);
    if (this.divert || (current ? current.isFull : !seen.isCompiling) || use === 'touchOpen') return;
    // Where the loader finds a package follows from which packages are installed.
    if (use === 'probe' && file.includes('node_modules')) return;
    const folder = cwd();
    if (this.#settledFor !== current || this.#settledIn !== folder) {
      this.#settled.clear();
      [this.#settledFor, this.#settledIn] = [current, folder];
    }
    const settled = this.#settled.get(file);
    if (settled?.includes(use)) return;
    this.guarded(() => {
      // A temporary name may start right after a separator.
      const whole = use === 'temporary' ? path.resolve(folder, `${file}X`).slice(0, -1) : path.resolve(folder, file);
      if (seen.file(whole, use) && !/^(temporary|create|makeFolder)$/.test(use))
        this.#settled.set(file, [...(settled ?? []), use]);
    });
  }

  #onScript(name: string, script: string): string {
    const { test } = this.seen;
    let suffix = '';
    this.guarded(() => {
      if (!test) return;
      const { hasSandbox, moduleIn } = this.#traits;
      test.scripts.set(name, script);
      if (!this.seen.isInput(name)) return;
      const found = this.seen.hasBegun ? moduleIn?.(name, script) : undefined;
      const file = hasSandbox || exists(name) ? name : name.replace(/\?.*/s, '');
      if (!hasSandbox) test.importers.add(file);
      if (found) test.addModule({ ...found, id: name, file: path.isAbsolute(file) && exists(file) ? file : undefined });
      else if (!hasSandbox && path.isAbsolute(file)) this.#addUnknown(test, file);
      // V8 shares the functions of equal scripts, and would report them only for the first test file. The length tells whose a script is.
      const mark = hasSandbox ? `\n//${this.#begun.toString(36).padEnd(8 + this.#ended.length)}` : '';
      if (test.addScript(name, script, mark) && this.#coverage) suffix = mark;
    });
    return suffix;
  }

  /** A file has run as a script in some other way than as one of the runner's modules. */
  #addUnknown(test: TestObservations, file: string): void {
    if (!this.seen.isInput(file) || !exists(file)) return;
    test.use(file, 'load');
    if (!isInstalled(file)) test.use(file, 'read');
  }

  /** This is a method of its own, so that its listener does not keep the first sandbox alive. */
  #watchStats(): void {
    const { seen } = this;
    watchStats((what, inode) => this.#isBusy || seen.interlude || seen.test?.details[what].add(inode));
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
