import type { FileRef, Problem, RawError, RunEvent, TestOutcome, TestRef } from '@testwire/core/model';
import type { TestCase, TestModule, TestResult, TestSuite } from 'vitest/node';
import { type ErrorContext, toRawError } from './errors.ts';
import { browserFrames, hasSkippedItself, isTypeTest } from './internals.ts';
import { projectFlags } from './syntax.ts';

const OBSOLETE = /^Obsolete snapshots/;

interface CollectedTest extends TestRef {
  /** The tests of one name share this object. */
  namesakes: { count: number };
}

function fileRef(module: TestModule): FileRef {
  const project = module.project.name || undefined;
  const typecheck = isTypeTest(module);
  const rerunFlags = [...(project ? projectFlags(project) : []), ...(typecheck ? ['--typecheck'] : [])];
  return { path: module.moduleId, project, variant: typecheck ? 'typecheck' : undefined, rerunFlags };
}

/** A test holds the errors of all its attempts, also when the last one passed. Nothing marks which attempt an error belongs to. */
function lastAttempt({ state, errors = [] }: TestResult, retries = 0): readonly unknown[] {
  const each = errors.length / (retries + Number(state === 'failed'));
  return Number.isInteger(each) ? errors.slice(-each) : errors;
}

function isShuffled(parent: TestSuite | TestModule): boolean {
  return parent.type === 'suite' && (parent.options.shuffle === true || isShuffled(parent.parent));
}

/** Tracks one test file in Vitest. */
export class ModuleRun {
  readonly ref: FileRef;
  #module: TestModule;
  /** The key is Vitest's id for the test. The map is dropped when the file ends, to save memory, and rebuilt if needed. */
  #tests: Map<string, CollectedTest> | undefined;
  /** A digest of the results last reported, to tell whether the final ones differ. */
  #reported: string | undefined;
  /** The ids of the tests that run at the same time as others. */
  #overlapping = new Set<string>();
  readonly #errorContext: ErrorContext;

  constructor(module: TestModule, errorContext: ErrorContext) {
    this.ref = fileRef(module);
    this.#module = module;
    this.#errorContext = {
      root: module.project.config.root,
      parse: (code) => errorContext.parse?.(code),
      frames: (error) => browserFrames(module.project, error),
    };
  }

  /** Learns the names of the file's tests. */
  collect(module: TestModule): Map<string, CollectedTest> {
    const tests = new Map<string, CollectedTest>();
    const byName = new Map<string, CollectedTest['namesakes']>();
    const concurrent = new Set<string>();
    const visit = (parent: TestModule | TestSuite, suites: string[], inConcurrent: boolean): void => {
      const prefix = `${suites.join('\0')}\0`;
      for (const child of parent.children) {
        const isConcurrent = inConcurrent || child.options.concurrent === true;
        if (child.type === 'suite') {
          visit(child, [...suites, child.name], isConcurrent);
          continue;
        }
        if (isConcurrent && ['run', 'only'].includes(child.options.mode)) concurrent.add(child.id);
        const namesakes = byName.get(prefix + child.name) ?? { count: 0 };
        if (!namesakes.count) byName.set(prefix + child.name, namesakes);
        tests.set(child.id, { suites, name: child.name, occurrence: namesakes.count++, namesakes });
      }
    };
    visit(module, [], false);
    this.#overlapping = concurrent.size > 1 ? concurrent : new Set();
    [this.#module, this.#tests] = [module, tests];
    return tests;
  }

  get #known(): Map<string, CollectedTest> {
    return this.#tests ?? this.collect(this.#module);
  }

  testRef(id: string): TestRef | undefined {
    const known = this.#known.get(id);
    return known && { suites: known.suites, name: known.name, occurrence: known.occurrence };
  }

  /** Vitest attributes a log to the test that started last, so while tests overlap it cannot tell which one wrote it. */
  testThatLogged(taskId: string): TestRef | undefined {
    const test = this.testRef(taskId);
    return this.#overlapping.has(taskId) ? undefined : test;
  }

  /** Returns the test with this name, if only one has it. */
  named(name: string): TestRef | undefined {
    const found = [...this.#known.values()].filter(
      (test) => test.name === name || [...test.suites, test.name].join(' > ') === name,
    );
    return found.length === 1 ? found[0] : undefined;
  }

  outcome(test: TestCase): TestOutcome {
    const known = this.#tests?.get(test.id) ?? this.collect(test.module).get(test.id);
    const { suites, name, occurrence, namesakes } = known as CollectedTest;
    const result = test.result();
    if (result.state === 'passed' || result.state === 'failed') {
      const diagnostic = test.diagnostic();
      const outcome: TestOutcome = {
        suites,
        name,
        occurrence,
        status: result.state,
        duration: diagnostic?.duration ?? 0,
        retries: diagnostic?.retryCount,
      };
      const errors = (result.state === 'failed' || outcome.retries) && lastAttempt(result, outcome.retries);
      if (errors) outcome.errors = this.#errors(errors);
      if (errors && namesakes.count > 1) outcome.namesakes = namesakes.count;
      if (errors && isShuffled(test.parent)) outcome.shuffled = true;
      return outcome;
    }
    const { mode } = test.options;
    const status = mode === 'todo' ? 'todo' : 'skipped';
    const notRun =
      (mode === 'run' || mode === 'only') &&
      (result.state === 'pending' || !(test.diagnostic() || hasSkippedItself(test)));
    return { suites, name, occurrence, status, duration: 0, notRun };
  }

  /** Returns the file's result, unless the same result has been reported already. */
  finish(module: TestModule, crash?: RawError): RunEvent | undefined {
    const tests = [...module.children.allTests()];
    const problems = this.#problems(module, tests.length > 0);
    if (crash) problems.push({ kind: 'crash', errors: [crash] });
    const digest = problems.length + tests.map((test) => test.result().state[2]).join('');
    if (digest === this.#reported) return undefined;
    this.#reported = digest;
    const outcomes = tests.map((test) => this.outcome(test));
    this.#tests = undefined;
    const { duration, environmentSetupDuration, prepareDuration, setupDuration, collectDuration } = module.diagnostic();
    const preparation = environmentSetupDuration + prepareDuration + setupDuration + collectDuration;
    return { type: 'fileFinished', file: this.ref, tests: outcomes, problems, duration, preparation };
  }

  #errors(errors: readonly unknown[]): RawError[] {
    return errors.map((error) => toRawError(error, this.#errorContext));
  }

  #problems(module: TestModule, loaded: boolean): Problem[] {
    const own = module.errors().filter(({ message }) => !OBSOLETE.test(message));
    const problems: Problem[] = own.length ? [{ kind: loaded ? 'hook' : 'load', errors: this.#errors(own) }] : [];
    for (const suite of module.children.allSuites()) {
      const errors = suite.errors();
      if (!errors.length) continue;
      const suites: string[] = [];
      for (let node: TestSuite | TestModule = suite; node.type === 'suite'; node = node.parent)
        suites.unshift(node.name);
      problems.push({ kind: suite.children.size ? 'hook' : 'test', errors: this.#errors(errors), suites });
    }
    return problems;
  }
}

/** Vitest 4 and 5 fail a file for obsolete snapshots in CI, by an error on its module. */
export function failsForObsoleteSnapshots(module: TestModule): boolean {
  return module.errors().some(({ message }) => OBSOLETE.test(message));
}
