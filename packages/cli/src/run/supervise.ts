import { existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { stderr, stdout } from '../../../core/src/io/writer.ts';
import { SIGNALS } from '../../../core/src/reporter/process.ts';
import { EVENTS_FD, SUPERVISOR_VARIABLE, type Supervisor } from '../../../core/src/reporter/supervisor.ts';
import type { RerunRecipe } from '../../../core/src/run/events.ts';
import type { RunSettings } from '../../../core/src/run/run.ts';
import { messageOf } from '../../../core/src/text.ts';
import type { Runner } from '../project.ts';
import { Child } from './child.ts';
import { type Exit, Relay } from './relay.ts';

/** How long a runner gets to act on a signal before it is killed. */
const GRACE_MS = 2000;

interface Supervision {
  settings: RunSettings;
  runner: Runner;
  args: string[];
  /** `at` is on the clock of `performance.now()`. */
  timeout?: { text: string; at: number };
  rerun: (recipe: RerunRecipe) => RerunRecipe;
  /** A signal that came before the runner could be started. */
  interrupted?: NodeJS.Signals;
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

/** Runs the runner to its end, whatever that is, and returns the exit code. */
export async function supervise(supervision: Supervision): Promise<number> {
  const { settings, runner, timeout, rerun, interrupted } = supervision;
  const relay = new Relay(settings, runner.launch, rerun);
  if (interrupted) {
    relay.finish({ code: null, signal: null, stopped: { code: 'INTERRUPTED', cause: interrupted, signalled: true } });
    return 128 + constants.signals[interrupted];
  }
  const notes = timeout && runner.launch.readNotes && makeNotesFolder();
  const child = start(supervision, relay, notes);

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

  const [code, signal] = await child.exited.catch((error: unknown) => {
    relay.printed(messageOf(error));
    return [1, null] as const;
  });
  for (const timer of timers) clearTimeout(timer);
  if (stopped || signal) child.signal('SIGKILL');
  await child.ended();
  if (!relay.finishedByItself) child.signal('SIGKILL');
  child.release();
  for (const name of SIGNALS) process.off(name, onSignal);

  if (notes) {
    if (!relay.finishedByItself && existsSync(notes)) relay.takeNotes(runner.launch.readNotes?.(notes) ?? []);
    rmSync(notes, { recursive: true, force: true });
  }
  const ok = relay.finish({ code, signal, stopped });
  const ender = received ?? (stopped ? null : signal);
  return ender ? 128 + constants.signals[ender] : code || Number(!ok);
}
