import fs from 'node:fs';
import type { Debugger as Protocol } from 'node:inspector';
import path from 'node:path';
import { secretsIn, type TextCleaner } from '@testwire/core/analysis';
import type { ProbeHooks, TestHost } from '@testwire/core/model';
import { createTextCleaner, secretsOfSetup } from '@testwire/core/system';
import { messageOf } from '@testwire/core/util';
import { formerIds, type NamedTest } from '@testwire/history';
import type { Entry, ProbePlan } from '../protocol.ts';
import { LIMITS } from '../protocol.ts';
import { Breakpoints } from './breakpoints.ts';
import { CallWatch } from './call-watch.ts';
import { Caught } from './caught.ts';
import { Debugger } from './debugger.ts';
import { FrameReader } from './frame-reader.ts';
import { FunctionCounts } from './function-counts.ts';
import { LineWatch } from './line-watch.ts';
import { Printer } from './printer.ts';
import { Promises } from './promises.ts';
import { RecursionWatch } from './recursion-watch.ts';
import { Responses } from './responses.ts';
import { Scripts } from './scripts.ts';
import { Throws } from './throws.ts';
import type { Tools, Watch } from './watch.ts';

// The probe runs in the thread of the test, and only under `testwire inspect`. Node loads it, and not the runner, so
// that it is neither compiled nor mocked.

// Tests may replace these functions later.
const { existsSync, openSync, readFileSync, realpathSync, writeSync } = fs;
const { stringify } = JSON;

const MESSAGE_LENGTH = 300;
const POLL_MS = 5;

/** Finds the test that is meant among the names of the file's tests, or returns -1. */
function positionOf({ namesake, formerNames = [] }: ProbePlan, names: string[]): number {
  const asTests = (list: string[]): NamedTest[] =>
    list.map((name) => ({ testId: name, suiteName: '', testName: name, status: 'passed' }));
  const former = formerIds(asTests(formerNames), asTests(names));
  const same = names.flatMap((name, at) => ((former.get(name) ?? name) === namesake?.name ? at : []));
  return same[namesake?.occurrence ?? 0] ?? -1;
}

class Probe implements ProbeHooks {
  readonly #tools: Tools;
  readonly #host: TestHost;
  readonly #cleaner: TextCleaner;
  readonly #watches: Watch[];
  readonly #throws: Throws;
  readonly #caught: Caught;
  #promises: Promises | undefined;
  readonly #calls: FunctionCounts;
  #errors: () => unknown[] = () => [];
  #wanted: unknown;
  #secrets = '';

  constructor(plan: ProbePlan, host: TestHost) {
    const journal = openSync(plan.journal, 'a');
    const session = new Debugger(host.global);
    this.#host = host;
    this.#cleaner = createTextCleaner(plan.cwd, plan.redact);
    // The test may lie in a package below, which has secrets of its own.
    this.#cleaner.addSecrets(secretsOfSetup(plan.cwd, path.dirname(plan.testFile), []));
    const printer = new Printer(this.#cleaner, (object) => session.hiddenFields(object), new Responses());
    const write = (entry: Entry): void => void writeSync(journal, `${stringify(entry)}\n`);
    const tools: Tools = {
      ...{ plan, session, printer, write, loading: true },
      scripts: new Scripts(session, plan, write),
      breakpoints: new Breakpoints(session),
      reader: new FrameReader(session, printer, plan),
    };
    this.#tools = tools;
    this.#watches = plan.targets.map((target, index) => {
      if (target.kind === 'stack' && plan.overflows) return new RecursionWatch(tools, index, target);
      if (target.kind !== 'calls') return new LineWatch(tools, index, target);
      this.#promises ??= new Promises(session, (work) => this.#shield(work));
      return new CallWatch(tools, index, target.start, this.#promises);
    });
    const clean = (text: string): string => this.#cleaner.clean(text, MESSAGE_LENGTH);
    this.#throws = new Throws(tools, this.#watches, clean);
    this.#caught = new Caught(tools, clean);
    this.#calls = new FunctionCounts(tools);
    tools.write({ type: 'started' });
    this.#learnSecrets();
    session.on<Protocol.ScriptParsedEventDataType>('Debugger.scriptParsed', (parsed) =>
      this.#shield(() => this.#onScript(parsed)),
    );
    session.on<Protocol.PausedEventDataType>('Debugger.paused', (pause) => {
      this.#shield(() => this.#onPause(pause));
      session.post(this.#caught.wantsStep ? 'Debugger.stepInto' : 'Debugger.resume');
    });
    session.post('Debugger.enable');
    if (plan.watchLoading || this.#promises) this.#throws.watch();
  }

  loaded<Test>(tests: { names: string[]; test: Test }[]): Test[] {
    const { plan, breakpoints, session } = this.#tools;
    this.#tools.loading = false;
    this.#shield(() => this.#throws.watch());
    this.#shield(() => this.#calls.reset());
    this.#shield(() => session.post('Debugger.setAsyncCallStackDepth', { maxDepth: LIMITS.asyncSteps }));
    const fullNames = tests.map(({ names }) => names.join(' > '));
    const wanted = tests[positionOf(plan, fullNames)];
    if (wanted && plan.amongOthers) [this.#wanted, breakpoints.muted] = [wanted.test, true];
    const skips = wanted ? !plan.amongOthers : plan.formerNames;
    return skips ? tests.filter((one) => one !== wanted).map(({ test }) => test) : [];
  }

  testStarted(test: unknown, errors: () => unknown[]): void {
    const { breakpoints } = this.#tools;
    const muted = this.#wanted !== undefined && test !== this.#wanted;
    if (muted !== breakpoints.muted) this.#shield(() => (muted ? this.#calls.report() : this.#calls.reset()));
    breakpoints.muted = muted;
    if (!muted) this.#errors = errors;
    this.#learnSecrets();
  }

  ended(): void {
    if (!this.#tools.breakpoints.muted) this.#shield(() => this.#calls.report());
    this.#shield(() => {
      this.#promises?.flush();
      this.#promises?.stop();
      this.#tools.session.post('Debugger.disable');
      for (const watch of this.#watches) watch.flush();
      const errors = this.#errors();
      if (errors.length) this.#throws.conclude(errors[0]);
      this.#caught.report(errors);
    });
  }

  #onScript(parsed: Protocol.ScriptParsedEventDataType): void {
    const { scripts, plan, write } = this.#tools;
    const file = scripts.add(parsed);
    for (const [target, watch] of file ? this.#watches.entries() : []) {
      if (plan.targets[target]?.file !== file) continue;
      const script = scripts.get(parsed.scriptId);
      write({ type: 'placed', target, line: (script && watch.place(script)) ?? null });
    }
  }

  #onPause(pause: Protocol.PausedEventDataType): void {
    const { breakpoints } = this.#tools;
    this.#caught.onStop(pause);
    if (breakpoints.muted) return;
    this.#learnSecrets();
    if (pause.reason === 'exception' || pause.reason === 'promiseRejection') {
      this.#throws.onThrow(pause);
      this.#caught.onThrow(pause);
    } else if (pause.hitBreakpoints?.length)
      this.#throws.onHit(breakpoints.onStop(pause.hitBreakpoints, pause.callFrames));
  }

  /** A test may put a secret into its own environment at any time. */
  #learnSecrets(): void {
    const secrets = secretsIn(this.#host.global.process?.env ?? {});
    if (secrets.join() !== this.#secrets) this.#cleaner.addSecrets(secrets);
    this.#secrets = secrets.join();
  }

  /** A fault of the probe must never fail the test. */
  #shield(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#tools.write({ type: 'fault', message: this.#cleaner.clean(messageOf(error), MESSAGE_LENGTH) });
    }
  }
}

/** The runner's setup file calls this before each test file. A runner may match more files than the one that was asked for. */
export function start(planFile: string, host: TestHost): ProbeHooks {
  // The command makes the plan while the runner starts, and may not have finished.
  while (!existsSync(planFile)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  const plan = JSON.parse(readFileSync(planFile, 'utf8')) as ProbePlan | null;
  if (plan && (!host.file || realpathSync(host.file) === plan.testFile)) return new Probe(plan, host);
  return { loaded: () => [], testStarted() {}, ended() {} };
}
