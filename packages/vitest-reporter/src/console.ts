import type { RunEvent } from '@testwire/core/model';
import type { TestModule, Vitest } from 'vitest/node';
import { entityOf } from './internals.ts';
import type { ModuleRun } from './modules.ts';

/** Vitest says only through its logger that it could not instrument a file. */
export const NOT_INSTRUMENTED = /^Failed to parse (.+)\. Excluding it from coverage\.$/gm;

export interface ConsoleLog {
  content: string;
  type: 'stdout' | 'stderr';
  taskId?: string;
}

/** Vitest hands every log to a custom reporter; `silent` and `onConsoleLog` are for the reporter to apply. */
export class ConsoleLogs {
  readonly #vitest: Vitest;
  /** With `silent: 'passed-only'`, logs wait until their test has ended. */
  #waiting: { event: RunEvent; failed: () => boolean }[] = [];

  constructor(vitest: Vitest) {
    this.#vitest = vitest;
  }

  translate({ content, type, taskId }: ConsoleLog, runOf: (module: TestModule) => ModuleRun): RunEvent | undefined {
    const entity = entityOf(this.#vitest, taskId);
    const { silent, onConsoleLog } = this.#vitest.config;
    if (silent === true || onConsoleLog?.(content, type, entity) === false) return undefined;
    const run = entity && runOf(entity.type === 'module' ? entity : entity.module);
    const test = entity && run?.authorOf(entity.id);
    const event: RunEvent = { type: 'log', file: run?.ref, test, text: content };
    if (silent !== 'passed-only') return event;
    const owner = entity?.type === 'test' && !test ? entity.module : entity;
    if (owner) this.#waiting.push({ event, failed: () => !owner.ok() });
    return undefined;
  }

  /** Returns the logs that waited and whose test failed. Call it at the end of the run. */
  ofFailures(): RunEvent[] {
    return this.#waiting.splice(0).flatMap(({ event, failed }) => (failed() ? [event] : []));
  }
}
