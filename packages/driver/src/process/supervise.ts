import type { SpawnOptions } from 'node:child_process';
import { existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { isatty } from 'node:tty';
import type { Relayed, Supervisor } from '@testwire/core/adapter/supervisor';
import { EVENTS_FD, SUPERVISOR_VARIABLE } from '@testwire/core/adapter/supervisor';
import { stderr, stdout } from '@testwire/core/system/writer';
import { messageOf, UsageError } from '@testwire/core/util/errors';
import { quote } from '@testwire/core/util/shell';
import { clip } from '@testwire/core/util/text';
import { parse } from 'shell-quote';
import { builtFile } from '../built-file.ts';
import type { Runner } from '../project/installed.ts';
import { Child } from './child.ts';
import type { Exit, Limits } from './limits.ts';
import { waitWithin } from './limits.ts';
import type { Relay } from './relay.ts';
import { onLines } from './shell.ts';

/** One call of a runner. Its words are shell text, as they would stand in a script. */
export interface RunnerCall {
  runner: Runner;
  cwd: string;
  /** Variables, or commands such as `export`, that go in front of the call. */
  prefix?: string;
  nodeFlags: string[];
  args: string[];
  env: NodeJS.ProcessEnv;
}

export interface Supervision extends Limits, Pick<Supervisor, 'mode' | 'trial' | 'setupFiles'> {
  call: RunnerCall;
  relay: Relay;
  /** A person may be watching, so the runner gets the terminal for its colours and live status. */
  attended: boolean;
}

/** Without such a folder, a time-out names the file and not the test. */
function makeNotesFolder(): string | undefined {
  try {
    return realpathSync(mkdtempSync(path.join(tmpdir(), 'testwire-')));
  } catch {
    return undefined;
  }
}

function spawnRunner(
  { runner, prefix = '', nodeFlags, args, ...call }: RunnerCall,
  stdio: SpawnOptions['stdio'],
): Child {
  const script = builtFile(`${runner.definition.name}-start.js`);
  const words = [...nodeFlags, quote(script), quote(runner.bin), ...runner.definition.args(args)];
  if (process.platform !== 'win32') {
    // A shell expands the words as it would in the script. `exec` then leaves the runner as our own child.
    return new Child('/bin/sh', ['-c', `${prefix} exec ${quote(process.execPath)} ${words.join(' ')}`], {
      ...call,
      stdio,
    });
  }
  const expand = (text: string): string[] =>
    parse(text, call.env).map((word) => (typeof word === 'string' ? word : 'pattern' in word ? word.pattern : ''));
  const variables = expand(prefix).flatMap((word) => (word.includes('=') ? [word.split(/=(.*)/s, 2)] : []));
  return new Child(process.execPath, expand(words.join(' ')), {
    ...call,
    env: { ...call.env, ...Object.fromEntries(variables) },
    stdio,
  });
}

function parseEvent(line: string): Relayed | undefined {
  try {
    const event = JSON.parse(line);
    return typeof event?.type === 'string' ? event : undefined;
  } catch {
    // Something else in the runner wrote to this descriptor.
    return undefined;
  }
}

/** Runs the runner to its end, whatever that is, and gives its events to the relay. It throws for a bad option in the config. */
export async function supervise({
  call,
  relay,
  attended,
  mode,
  trial,
  setupFiles,
  ...limits
}: Supervision): Promise<Exit> {
  const notes = limits.timeout && !trial && call.runner.definition.readNotes ? makeNotesFolder() : undefined;
  const supervisor: Supervisor = { pid: process.pid, mode, notes, trial, setupFiles };
  const env = { ...call.env, [SUPERVISOR_VARIABLE]: JSON.stringify(supervisor) };
  const outputs = [1, 2].map((fd) => (attended && isatty(fd) ? 'inherit' : 'pipe'));
  const child = spawnRunner({ ...call, env }, ['ignore', ...outputs, 'pipe']);
  child.process.stdout?.setEncoding('utf8').on('data', (text: string) => relay.printed(text, stdout));
  child.process.stderr?.setEncoding('utf8').on('data', (text: string) => relay.printed(text, stderr));
  let refusal: UsageError | undefined;
  onLines(child.process.stdio[EVENTS_FD] as Readable | null, (line) => {
    const event = refusal ? undefined : parseEvent(line);
    try {
      if (event) relay.take(event);
    } catch (error) {
      if (error instanceof UsageError) {
        refusal = error;
        child.signal('SIGKILL');
      } else
        relay.take({
          type: 'warning',
          code: 'REPORTER_FAULT',
          message: `testwire failed at ${event?.type}: ${clip(messageOf(error), 200)}`,
        });
    }
  });

  const exit = await waitWithin(child, limits);
  if (exit.fault) relay.printed(exit.fault, stderr);
  if (trial || !relay.finishedByItself) child.signal('SIGKILL');
  child.release();
  if (notes) {
    if (!relay.finishedByItself && existsSync(notes)) relay.takeNotes(call.runner.definition.readNotes?.(notes) ?? []);
    rmSync(notes, { recursive: true, force: true });
  }
  if (refusal) throw refusal;
  return exit;
}
