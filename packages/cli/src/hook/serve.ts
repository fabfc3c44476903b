import { parseArgs } from 'node:util';
import type { Options } from '@testwire/core/model';
import { SHORT_PATIENCE_MS, SIGNALS, stdout } from '@testwire/core/system';
import { attempt, bareMessageOf, oneLine } from '@testwire/core/util';
import type { Answer, Call, HookFlags } from '@testwire/hook/quick';
import { findProject, knownStateDir, readCall, replyTo, Turn, unchecked } from '@testwire/hook/quick';

// This file is loaded at each prompt and stop of an agent. Whatever a test run needs is loaded later, by `loadFull`.

/** After an abort, the run has this long to stop its processes. Then the hook answers without waiting for it. */
export const GRACE_MS = 3000;

/** The slow part of the hook, loaded only when the fast path cannot answer. `expire` is called if the time limit runs out. */
export type FullHook = (
  argv: string[],
  project: string,
  expire: (answer: Answer) => never,
) => {
  flags: HookFlags;
  findStateDir(): Promise<Options['stateDir']>;
  check(turn: Turn, signal: AbortSignal): Promise<Answer>;
};

/** Reads the flags that `init` writes. Returns undefined if there are others, which need the command's own parser. */
function parseCommonFlags(args: string[]): HookFlags | undefined {
  const text = { type: 'string' } as const;
  const parsed = attempt(() =>
    parseArgs({ args, options: { timeout: text, agent: text, script: text, command: text } }),
  );
  return parsed && { ...parsed.values, agent: parsed.values.agent?.toLowerCase() };
}

function finish(reply: string): never {
  stdout.write(`${reply}\n`);
  stdout.flush(SHORT_PATIENCE_MS);
  // Stdin may never close. Each process that was started has a watchdog, which ends it when this one is gone.
  process.exit(0);
}

const failed = (error: unknown): Answer => unchecked(`the hook failed: ${oneLine(bareMessageOf(error), 400)}`);

/** Lets the agent stop, and tells the person what went wrong. */
export function exitWithError(error: unknown): never {
  finish(replyTo(failed(error)));
}

/** Answers one call of an agent. Whatever happens, it prints an answer and exits with 0. */
export async function serveHook(argv: string[], loadFull: () => Promise<FullHook>): Promise<never> {
  let flags = parseCommonFlags(argv);
  let call: Call | undefined;
  // A prompt always gets an empty answer. If its state could not be saved, the stop hook runs the tests or says why it cannot.
  const answer = (given: Answer): never => finish(replyTo(call?.event === 'prompt' ? {} : given, flags?.agent, call));
  let interruption: AbortController | undefined;
  process.on('uncaughtException', (error) => answer(failed(error)));
  for (const signal of SIGNALS)
    process.on(signal, () => {
      interruption?.abort(signal);
      setTimeout(() => answer(unchecked(`the hook was stopped by ${signal}`)), interruption ? GRACE_MS : 0);
    });
  try {
    const read = await readCall(process.stdin);
    if (typeof read === 'string') return answer(unchecked(`the hook could not start: ${read}`));
    call = read;
    if (call.event === 'aside') return answer({});
    const project = findProject(process.cwd(), call.folders, process.env);
    if (!project) return answer(unchecked(`there is no package.json in or above ${process.cwd()}`));

    let loaded: ReturnType<FullHook> | undefined;
    const full = async (): Promise<ReturnType<FullHook>> => (loaded ??= (await loadFull())(argv, project, answer));
    const stateDir = flags && !process.env.TESTWIRE_STATE_DIR ? knownStateDir(project) : undefined;
    flags ??= (await full()).flags;
    const turn = new Turn(project, stateDir ?? (await (await full()).findStateDir()), call, flags);
    if (call.event === 'prompt') turn.begin();
    if (call.event === 'pause') turn.pause();
    const ready = call.event === 'stop' ? turn.answerAtOnce(turn.snapshot()) : {};
    if (ready) return answer(ready);
    const { check } = await full();
    interruption = new AbortController();
    return answer(await check(turn, interruption.signal));
  } catch (error) {
    return answer(failed(error));
  }
}
