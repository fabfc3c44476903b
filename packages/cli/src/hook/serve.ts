import { SHORT_PATIENCE_MS, SIGNALS, stdout } from '@testwire/core/system';
import { bareMessageOf, oneLine } from '@testwire/core/util';
import type { Answer } from '@testwire/diagnosis/hook';
import { findProject, mayStopAtOnce, readStop, toJson, unchecked } from '@testwire/diagnosis/hook';

// This file is loaded each time an agent stops. Whatever a test run needs is loaded later, by `loadCheck`.

/** A run that is told to end gets this long to end its processes. After that, the answer is given without it. */
export const GRACE_MS = 3000;
/** These are the flags that `init` writes. Any others need the parser, and with it the full check. */
const USUAL_FLAGS = /^( --timeout[ =][1-9]\d*(ms|s|m|h)?| --agent[ =]cursor)*$/;

interface HookCall {
  argv: string[];
  project: string;
  conversation: string;
  signal: AbortSignal;
  /** Prints the answer and ends the process. */
  finish(answer: Answer, agent?: string): never;
}

export type FullCheck = (call: HookCall) => Promise<never>;

function finish(answer: Answer, agent?: string): never {
  stdout.write(`${toJson(answer, agent)}\n`);
  stdout.flush(SHORT_PATIENCE_MS);
  // Stdin may never close. Each process that was started has a watchdog, which ends it when this one is gone.
  process.exit(0);
}

/** Lets the agent stop, and tells the person what went wrong. */
export function giveUp(error: unknown): never {
  finish(unchecked(`the hook failed: ${oneLine(bareMessageOf(error), 400)}`));
}

/** Answers one stop of an agent. Whatever happens, it prints one JSON object and exits with 0. */
export async function serveHook(argv: string[], loadCheck: () => Promise<FullCheck>): Promise<never> {
  let interruption: AbortController | undefined;
  process.on('uncaughtException', giveUp);
  for (const signal of SIGNALS)
    process.on(signal, () => {
      interruption?.abort(signal);
      setTimeout(() => finish(unchecked(`the hook was stopped by ${signal}`)), interruption ? GRACE_MS : 0);
    });
  try {
    const stop = await readStop(process.stdin);
    if (typeof stop === 'string') finish(unchecked(`the hook could not start: ${stop}`));
    if (stop.abandoned) finish({});
    const { conversation, folders } = stop;
    const project = findProject(process.cwd(), folders, process.env);
    if (!project) finish(unchecked(`there is no package.json in or above ${process.cwd()}`));
    const isUsual = USUAL_FLAGS.test(['', ...argv].join(' ')) && !process.env.TESTWIRE_STATE_DIR;
    if (isUsual && mayStopAtOnce(project, conversation)) finish({});
    const check = await loadCheck();
    interruption = new AbortController();
    return await check({ argv, project, conversation, signal: interruption.signal, finish });
  } catch (error) {
    giveUp(error);
  }
}
