import type { RunEvent } from '@testwire/core/model';
import { detectAgent, REPORTER_OPTIONS } from '@testwire/core/system';
import { attempt } from '@testwire/core/util';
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

/** Says whether this configured reporter prints the logs of passing tests. In human mode ours does, by adding the default reporter. */
function printsLogs(entry: Vitest['config']['reporters'][number]): boolean {
  const name = Array.isArray(entry) ? String(entry[0]) : '';
  const isOurs = name.includes('testwire') || REPORTER_OPTIONS in Object(entry);
  return isOurs ? !detectAgent() : /^(default|basic|verbose|dot|tree)$/.test(name);
}

/**
 * Vitest hands every log to a custom reporter; `silent` and `onConsoleLog` are for the reporter to apply.
 * A project may throw from `onConsoleLog` to fail the run, so this throws wherever Vitest's own reporter would.
 */
export function isShown(vitest: Vitest, { content, type, taskId }: ConsoleLog): boolean {
  const { silent, onConsoleLog, reporters } = vitest.config;
  if (silent === true || !onConsoleLog) return silent !== true;
  const ask = (): boolean =>
    onConsoleLog(
      content,
      type,
      attempt(() => entityOf(vitest, taskId)),
    ) !== false;
  return !silent && reporters.some(printsLogs) ? ask() : (attempt(ask) ?? true);
}

/** Turns the logs that are shown into events. */
export class ConsoleLogs {
  readonly #vitest: Vitest;
  /** With `silent: 'passed-only'`, logs wait until their test has ended. */
  #waiting: { event: RunEvent; failed: () => boolean }[] = [];

  constructor(vitest: Vitest) {
    this.#vitest = vitest;
  }

  translate({ content, taskId }: ConsoleLog, runOf: (module: TestModule) => ModuleRun): RunEvent | undefined {
    const entity = entityOf(this.#vitest, taskId);
    const { silent } = this.#vitest.config;
    const run = entity && runOf(entity.type === 'module' ? entity : entity.module);
    const test = entity && run?.testThatLogged(entity.id);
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
