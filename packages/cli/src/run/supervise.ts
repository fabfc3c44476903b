import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { stderr, stdout } from '../../../core/src/io/writer.ts';
import { EVENTS_FD, SUPERVISOR_VARIABLE, type Supervisor } from '../../../core/src/reporter/supervisor.ts';
import type { RerunRecipe } from '../../../core/src/run/events.ts';
import type { RunSettings } from '../../../core/src/run/run.ts';
import { messageOf } from '../../../core/src/text.ts';
import type { Runner } from '../project.ts';
import { Child } from './child.ts';
import { type Exit, Relay } from './relay.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** How long a runner gets to act on a signal before it is killed. */
const GRACE_MS = 2000;
/** How long to read on after the runner's exit, while something that it started holds its pipes open. */
const DRAIN_MS = 500;

export interface Supervision {
  settings: RunSettings;
  runner: Runner;
  args: string[];
  /** `at` is on the clock of `performance.now()`. */
  timeout?: { text: string; at: number };
  rerun: (recipe: RerunRecipe) => RerunRecipe;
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
  createInterface({ input: child.process.stdio[EVENTS_FD] as Readable }).on('line', (line) => {
    try {
      relay.take(JSON.parse(line));
    } catch {
      // The runner was killed in the middle of an event.
    }
  });
  return child;
}

/** Runs the runner to its end, whatever that is, and returns the exit code. */
export async function supervise(supervision: Supervision): Promise<number> {
  const { settings, runner, timeout, rerun } = supervision;
  const relay = new Relay(settings, runner.launch, rerun);
  const notes = timeout && runner.launch.readNotes && realpathSync(mkdtempSync(path.join(tmpdir(), 'testwire-')));
  const child = start(supervision, relay, notes);
  const closed = once(child.process, 'close').catch(() => {});

  let stopped: Exit['stopped'];
  let received: NodeJS.Signals | undefined;
  const timers: NodeJS.Timeout[] = [];
  const onSignal = (signal: NodeJS.Signals): void => {
    child.signal(received ? 'SIGKILL' : signal);
    received = signal;
    stopped ??= { code: 'INTERRUPTED', cause: signal, signalled: true };
    timers.push(setTimeout(() => child.signal('SIGKILL'), GRACE_MS));
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  if (timeout) {
    const expire = (): void => {
      stopped ??= { code: 'TIMED_OUT', cause: `The limit of ${timeout.text} ran out` };
      child.signal('SIGKILL');
    };
    timers.push(setTimeout(expire, Math.max(0, timeout.at - performance.now())));
  }

  const [code, signal] = (await once(child.process, 'exit').catch((error: unknown) => {
    relay.printed(messageOf(error));
    return [1, null];
  })) as [Exit['code'], Exit['signal']];
  for (const timer of timers) clearTimeout(timer);
  if (stopped || signal) child.signal('SIGKILL');
  // The second wait lets pipes be read after a busy turn of the event loop has used up the first.
  await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false }).then(() => sleep(50))]);
  for (const stream of child.process.stdio) stream?.destroy();
  if (!relay.finishedByItself) child.signal('SIGKILL');
  child.release();
  for (const name of SIGNALS) process.off(name, onSignal);

  if (notes) {
    if (!relay.finishedByItself) relay.takeNotes(runner.launch.readNotes?.(notes) ?? []);
    rmSync(notes, { recursive: true, force: true });
  }
  const ok = relay.finish({ code, signal, stopped });
  const ender = received ?? (stopped ? null : signal);
  return ender ? 128 + constants.signals[ender] : code || Number(!ok);
}
