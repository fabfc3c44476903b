import type { RunEvent } from '@testwire/core/model/events';
import type { TestModule, Vitest } from 'vitest/node';
import { entityOf } from './internals.ts';
import type { ModuleRun } from './modules.ts';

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
    const event: RunEvent = { type: 'log', file: run?.ref, test: entity && run?.testRef(entity.id), text: content };
    if (silent !== 'passed-only') return event;
    if (entity) this.#waiting.push({ event, failed: () => !entity.ok() });
    return undefined;
  }

  /** At the end of the run. */
  ofFailures(): RunEvent[] {
    return this.#waiting.splice(0).flatMap(({ event, failed }) => (failed() ? [event] : []));
  }
}
