import { existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import path from 'node:path';
import type { Readable } from 'node:stream';
import type { Supervisor } from '@testwire/core/adapter/supervisor';
import { EVENTS_FD, SUPERVISOR_VARIABLE } from '@testwire/core/adapter/supervisor';
import type { RunSettings } from '@testwire/core/engine/run';
import type { RerunRecipe } from '@testwire/core/model/events';
import type { RunResult } from '@testwire/core/model/result';
import { isOk } from '@testwire/core/model/status';
import { stderr, stdout } from '@testwire/core/system/writer';
import { messageOf } from '@testwire/core/util/errors';
import type { Runner } from '../project/installed.ts';
import { Child } from './child.ts';
import { type Exit, Relay } from './relay.ts';

/** How long a runner gets to act on a signal before it is killed. */
const GRACE_MS = 2000;

interface Supervision {
  settings: Omit<RunSettings, 'runner'>;
  runner: Runner;
  args: string[];
  /** `at` is on the clock of `performance.now()`. */
  timeout?: { text: string; at: number };
  rerun: (recipe: RerunRecipe) => RerunRecipe;
  /** Aborting it ends the run. Its reason may name the signal to send to the runner. */
  signal?: AbortSignal;
}

/** Without one, a time-out names the file and not the test. */
function makeNotesFolder(): string | undefined {
  try {
    return realpathSync(mkdtempSync(path.join(tmpdir(), 'testwire-')));
  } catch {
    return undefined;
  }
}

function start({ settings: { cwd, mode }, runner, args }: Supervision, relay: Relay, notes: string | undefined): Child {
  const supervisor: Supervisor = { pid: process.pid, mode, notes };
  // A person's terminal is handed to the runner, for its colours and live status.
  const outputs = [process.stdout, process.stderr].map(({ isTTY }) => (mode !== 'ai' && isTTY ? 'inherit' : 'pipe'));
  const env = { ...process.env, [SUPERVISOR_VARIABLE]: JSON.stringify(supervisor) };
  const child = new Child([runner.bin, ...args], { cwd, env, stdio: ['ignore', ...outputs, 'pipe'] });
  for (const [stream, writer] of [
    [child.process.stdout, stdout],
    [child.process.stderr, stderr],
  ] as const) {
    stream?.setEncoding('utf8').on('data', (text: string) => {
      if (mode !== 'ai') writer.write(text);
      relay.printed(text);
    });
  }
  // Not readline: in newer versions of Node it also ends a line at U+2028, which JSON leaves as it is.
  let open = '';
  (child.process.stdio[EVENTS_FD] as Readable | null)?.setEncoding('utf8').on('data', (text: string) => {
    const lines = text.split('\n');
    lines[0] = open + lines[0];
    open = lines.pop() as string;
    for (const line of lines) {
      try {
        relay.take(JSON.parse(line));
      } catch {
        // Something else in the runner wrote to this descriptor.
      }
    }
  });
  return child;
}

/** Runs the runner to its end, whatever that is, and returns the result with an exit code. */
export async function supervise(supervision: Supervision): Promise<RunResult> {
  const { settings, runner, timeout, rerun, signal: abort } = supervision;
  const relay = new Relay({ ...settings, runner: runner.definition }, rerun);
  const cause = (): NodeJS.Signals =>
    Object.hasOwn(constants.signals, String(abort?.reason)) ? abort?.reason : 'SIGTERM';
  if (abort?.aborted) {
    const result = relay.finish({
      code: null,
      signal: null,
      stopped: { code: 'INTERRUPTED', cause: cause(), signalled: true },
    });
    return { ...result, exitCode: 128 + constants.signals[cause()] };
  }
  const notes = timeout && runner.definition.readNotes && makeNotesFolder();
  const child = start(supervision, relay, notes);

  let stopped: Exit['stopped'];
  let received: NodeJS.Signals | undefined;
  const timers: NodeJS.Timeout[] = [];
  const onAbort = (): void => {
    received = cause();
    child.signal(received);
    stopped ??= { code: 'INTERRUPTED', cause: received, signalled: true };
    timers.push(setTimeout(() => child.signal('SIGKILL'), GRACE_MS));
  };
  abort?.addEventListener('abort', onAbort);
  if (timeout) {
    const expire = (): void => {
      stopped ??= { code: 'TIMED_OUT', cause: `The limit of ${timeout.text} ran out` };
      child.signal('SIGKILL');
    };
    timers.push(setTimeout(expire, Math.max(0, timeout.at - performance.now())));
  }

  const [code, signal] = await child.exited.catch((error: unknown) => {
    relay.printed(messageOf(error));
    return [1, null] as const;
  });
  for (const timer of timers) clearTimeout(timer);
  if (stopped || signal) child.signal('SIGKILL');
  await child.ended();
  if (!relay.finishedByItself) child.signal('SIGKILL');
  child.release();
  abort?.removeEventListener('abort', onAbort);

  if (notes) {
    if (!relay.finishedByItself && existsSync(notes)) relay.takeNotes(runner.definition.readNotes?.(notes) ?? []);
    rmSync(notes, { recursive: true, force: true });
  }
  const result = relay.finish({ code, signal, stopped });
  const ender = received ?? (stopped ? null : signal);
  return { ...result, exitCode: ender ? 128 + constants.signals[ender] : code || Number(!isOk(result.status)) };
}
