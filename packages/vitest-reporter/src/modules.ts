import type { TestCase, TestModule, TestResult, TestSuite } from 'vitest/node';
import type { FileRef, Problem, RawError, RunEvent, TestOutcome, TestRef } from '../../core/src/run/events.ts';
import { type Translation, toRawError } from './errors.ts';
import { browserFrames } from './internals.ts';

const OBSOLETE = /^Obsolete snapshots/;

interface Known extends TestRef {
  namesakes: TestRef[];
}

function fileRef(module: TestModule): FileRef {
  const project = module.project.name || undefined;
  const typecheck = (module.meta?.() as { typecheck?: boolean } | undefined)?.typecheck;
  // Vitest crashes on a project name that is a number, but takes it as a pattern.
  const rerunFlags = [
    ...(project ? [`--project=${project}${/^\d+$/.test(project) ? '*' : ''}`] : []),
    ...(typecheck ? ['--typecheck'] : []),
  ];
  return { path: module.moduleId, project, variant: typecheck ? 'typecheck' : undefined, rerunFlags };
}

/** A test holds the errors of all its attempts, also when the last one passed. Nothing marks where each attempt's begin. */
function lastAttempt({ state, errors = [] }: TestResult, retries = 0): readonly unknown[] {
  const each = errors.length / (retries + Number(state === 'failed'));
  return Number.isInteger(each) ? errors.slice(-each) : errors;
}

/** One test file's way through Vitest. */
export class ModuleRun {
  readonly ref: FileRef;
  /** By Vitest's id for the test. */
  readonly #tests = new Map<string, Known>();
  /** A digest of the results last reported, to tell whether the final ones differ. */
  #reported: string | undefined;
  readonly #how: Translation;

  constructor(module: TestModule, how: Translation) {
    this.ref = fileRef(module);
    this.#how = {
      root: module.project.config.root,
      parse: (code) => how.parse?.(code),
      frames: (error) => browserFrames(module.project, error),
    };
  }

  get ended(): boolean {
    return this.#reported !== undefined;
  }

  /** Learns the names of the file's tests, and returns their number. */
  collect(module: TestModule): number {
    const byName = new Map<string, TestRef[]>();
    const visit = (parent: TestModule | TestSuite, suites: string[]): void => {
      const prefix = `${suites.join('\0')}\0`;
      for (const child of parent.children) {
        if (child.type === 'suite') {
          visit(child, [...suites, child.name]);
          continue;
        }
        const namesakes = byName.get(prefix + child.name) ?? [];
        if (!namesakes.length) byName.set(prefix + child.name, namesakes);
        const known = { suites, name: child.name, occurrence: namesakes.length, namesakes };
        namesakes.push(known);
        this.#tests.set(child.id, known);
      }
    };
    visit(module, []);
    return this.#tests.size;
  }

  testRef(id: string): TestRef | undefined {
    const known = this.#tests.get(id);
    return known && { suites: known.suites, name: known.name, occurrence: known.occurrence };
  }

  /** The test with this name, if only one has it. */
  named(name: string): TestRef | undefined {
    const found = [...this.#tests.values()].filter(
      (test) => test.name === name || [...test.suites, test.name].join(' > ') === name,
    );
    return found.length === 1 ? found[0] : undefined;
  }

  outcome(test: TestCase): TestOutcome {
    if (!this.#tests.has(test.id)) this.collect(test.module);
    const { suites, name, occurrence, namesakes } = this.#tests.get(test.id) as Known;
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
      if (errors && namesakes.length > 1) outcome.namesakes = namesakes.length;
      return outcome;
    }
    const { mode } = test.options;
    const status = mode === 'todo' ? 'todo' : 'skipped';
    // A test that skipped itself has run, and has a diagnostic.
    const notRun = (mode === 'run' || mode === 'only') && (result.state === 'pending' || !test.diagnostic());
    return { suites, name, occurrence, status, duration: 0, notRun };
  }

  /** The file's result; undefined if it has been reported as it is. */
  finish(module: TestModule, crash?: RawError): RunEvent | undefined {
    const tests = [...module.children.allTests()];
    const problems = this.#problems(module, tests.length > 0);
    if (crash) problems.push({ kind: 'crash', errors: [crash] });
    const digest = problems.length + tests.map((test) => test.result().state[2]).join('');
    if (digest === this.#reported) return undefined;
    this.#reported = digest;
    return {
      type: 'fileFinished',
      file: this.ref,
      tests: tests.map((test) => this.outcome(test)),
      problems,
      duration: module.diagnostic().duration,
    };
  }

  #errors(errors: readonly unknown[]): RawError[] {
    return errors.map((error) => toRawError(error, this.#how));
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
