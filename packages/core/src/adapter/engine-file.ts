import type { RunSettings } from '../engine/run.ts';
import type { RunEvent, RunInfo } from '../model/events.ts';
import { requireBundled } from '../system/bundled-code.ts';

// The engine is most of a reporter's code, and the runner need not wait for it. Under `testwire run` it is not
// needed at all. So it is built into a file of its own, as CommonJS, because a run that is ending must load it at once.

export type EngineSettings = Pick<RunSettings, 'cwd' | 'options' | 'mode' | 'began'>;

export interface EventHandler {
  handle(event: RunEvent): void;
}

/** Starts a run with the standard sinks. */
export type Engine = (settings: EngineSettings, info: RunInfo) => EventHandler;

/** Returns the name of the engine file, which lies beside the reporter's own. */
export function engineFile(runner: string): string {
  return `${runner}-engine.cjs`;
}

export function loadEngine(runner: string): Engine {
  return requireBundled<{ engine: Engine }>(engineFile(runner)).engine;
}
