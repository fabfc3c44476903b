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
import { CaughtErrors } from './caught.ts';
import { Debugger } from './debugger.ts';
import { FrameReader } from './frame-reader.ts';
import { FunctionCounts } from './function-counts.ts';
import { LineWatch } from './line-watch.ts';
import { Printer } from './printer.ts';
import { PromiseWatch } from './promises.ts';
import { RecursionWatch } from './recursion-watch.ts';
import { Responses } from './responses.ts';
import { Scripts } from './scripts.ts';
import { ThrowWatch } from './throws.ts';
import type { ProbeContext, Watch } from './watch.ts';

// The probe runs in the thread of the test, and only under `testwire inspect`. Node loads it, and not the runner, so
// that it is neither compiled nor mocked.

// Tests may replace these functions later.
const { existsSync, openSync, readFileSync, realpathSync, writeSync } = fs;
const { stringify } = JSON;

const MESSAGE_LENGTH = 300;
const POLL_MS = 5;

/** Returns the index of the wanted test among the file's test names, or -1. */
function positionOf({ wantedTest, formerNames = [] }: ProbePlan, names: string[]): number {
  const asTests = (list: string[]): NamedTest[] =>
    list.map((name) => ({ testId: name, suiteName: '', testName: name, status: 'passed' }));
  const former = formerIds(asTests(formerNames), asTests(names));
  const same = names.flatMap((name, at) => ((former.get(name) ?? name) === wantedTest?.name ? at : []));
  return same[wantedTest?.occurrence ?? 0] ?? -1;
}

class Probe implements ProbeHooks {
  readonly #context: ProbeContext;
  readonly #host: TestHost;
  readonly #cleaner: TextCleaner;
  readonly #watches: Watch[];
  readonly #throws: ThrowWatch;
  readonly #caught: CaughtErrors;
  #promises: PromiseWatch | undefined;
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
    const context: ProbeContext = {
      ...{ plan, session, printer, write, loading: true },
      scripts: new Scripts(session, plan, write, host.sourceMapOf),
      breakpoints: new Breakpoints(session),
      reader: new FrameReader(session, printer, plan),
    };
    this.#context = context;
    this.#watches = plan.targets.map((target, index) => {
      if (target.kind === 'stack' && plan.overflows) return new RecursionWatch(context, index, target);
      if (target.kind !== 'calls') return new LineWatch(context, index, target);
      this.#promises ??= new PromiseWatch(session, (work) => this.#guard(work));
      return new CallWatch(context, index, target.start, this.#promises);
    });
    const clean = (text: string): string => this.#cleaner.clean(text, MESSAGE_LENGTH);
    this.#throws = new ThrowWatch(context, this.#watches, clean);
    this.#caught = new CaughtErrors(context, clean);
    this.#calls = new FunctionCounts(context);
    context.write({ type: 'started' });
    this.#learnSecrets();
    session.on<Protocol.ScriptParsedEventDataType>('Debugger.scriptParsed', (parsed) =>
      this.#guard(() => this.#onScript(parsed)),
    );
    session.on<Protocol.PausedEventDataType>('Debugger.paused', (pause) => {
      this.#guard(() => this.#onPause(pause));
      session.post(this.#caught.wantsStep ? 'Debugger.stepInto' : 'Debugger.resume');
    });
    session.post('Debugger.enable');
    if (plan.watchLoading || this.#promises) this.#throws.watch();
  }

  loaded<Test>(tests: { names: string[]; test: Test }[]): Test[] {
    const { plan, breakpoints, session } = this.#context;
    this.#context.loading = false;
    this.#guard(() => this.#throws.watch());
    this.#guard(() => this.#calls.reset());
    this.#guard(() => session.post('Debugger.setAsyncCallStackDepth', { maxDepth: LIMITS.asyncSteps }));
    const fullNames = tests.map(({ names }) => names.join(' > '));
    const wanted = tests[positionOf(plan, fullNames)];
    if (wanted && plan.runsOtherTests) [this.#wanted, breakpoints.muted] = [wanted.test, true];
    const skips = wanted ? !plan.runsOtherTests : plan.formerNames;
    return skips ? tests.filter((one) => one !== wanted).map(({ test }) => test) : [];
  }

  testStarted(test: unknown, errors: () => unknown[]): void {
    const { breakpoints } = this.#context;
    const muted = this.#wanted !== undefined && test !== this.#wanted;
    if (muted !== breakpoints.muted) this.#guard(() => (muted ? this.#calls.report() : this.#calls.reset()));
    breakpoints.muted = muted;
    if (!muted) this.#errors = errors;
    this.#learnSecrets();
  }

  ended(): void {
    if (!this.#context.breakpoints.muted) this.#guard(() => this.#calls.report());
    this.#guard(() => {
      this.#promises?.flush();
      this.#promises?.stop();
      this.#context.session.post('Debugger.disable');
      for (const watch of this.#watches) watch.flush();
      const errors = this.#errors();
      if (errors.length) this.#throws.conclude(errors[0]);
      this.#caught.report(errors);
    });
  }

  #onScript(parsed: Protocol.ScriptParsedEventDataType): void {
    const { scripts, plan, write } = this.#context;
    const file = scripts.add(parsed);
    for (const [target, watch] of file ? this.#watches.entries() : []) {
      if (plan.targets[target]?.file !== file) continue;
      const script = scripts.get(parsed.scriptId);
      write({ type: 'placed', target, line: (script && watch.place(script)) ?? null });
    }
  }

  #onPause(pause: Protocol.PausedEventDataType): void {
    const { breakpoints } = this.#context;
    this.#caught.onPause(pause);
    if (breakpoints.muted) return;
    this.#learnSecrets();
    if (pause.reason === 'exception' || pause.reason === 'promiseRejection') {
      this.#throws.onThrow(pause);
      this.#caught.onThrow(pause);
    } else if (pause.hitBreakpoints?.length)
      this.#throws.onHit(breakpoints.onPause(pause.hitBreakpoints, pause.callFrames));
  }

  /** A test may put a secret into its own environment at any time. */
  #learnSecrets(): void {
    const secrets = secretsIn(this.#host.global.process?.env ?? {});
    if (secrets.join() !== this.#secrets) this.#cleaner.addSecrets(secrets);
    this.#secrets = secrets.join();
  }

  /** An error in the probe must never fail the test. */
  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#context.write({ type: 'fault', message: this.#cleaner.clean(messageOf(error), MESSAGE_LENGTH) });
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
