import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { groupBy } from '@testwire/core/util/collections';

const WINDOWS = process.platform === 'win32';
/** After a process exits, its pipes are read for this long, since something that it started may hold them open. */
const DRAIN_MS = 500;

/** Lists every process with its parent. */
function processTable(): [pid: number, parent: number][] {
  if (process.platform !== 'linux') {
    const rows = spawnSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' }).stdout?.trim().split('\n') ?? [];
    return rows.map((row) => row.trim().split(/\s+/).map(Number) as [number, number]);
  }
  return readdirSync('/proc').flatMap((name) => {
    try {
      return /^\d+$/.test(name)
        ? [[Number(name), Number(readFileSync(`/proc/${name}/stat`, 'latin1').replace(/.*\) /s, '').split(' ')[1])]]
        : [];
    } catch {
      return [];
    }
  });
}

function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}

/** A process in a group of its own, so that it can be ended with all that it started. */
export class Child {
  readonly process: ChildProcess;
  /** Rejects if it could not be started. */
  readonly exited: Promise<[code: number | null, signal: NodeJS.Signals | null]>;
  readonly #closed: Promise<unknown>;
  readonly #watchdog: ChildProcess | undefined;
  readonly #descendants = new Set<number>();

  constructor(command: string, args: string[], options: SpawnOptions) {
    this.process = spawn(command, args, { ...options, detached: !WINDOWS });
    this.exited = once(this.process, 'exit') as Child['exited'];
    this.#closed = once(this.process, 'close').catch(() => {});
    if (WINDOWS || !this.process.pid) return;
    // A signal to our group does not reach the child's group. So this shell kills that group if we die and our pipe closes without a word.
    const script = 'read -r released || kill -s KILL -- "-$1"';
    this.#watchdog = spawn('/bin/sh', ['-c', script, 'testwire-watchdog', String(this.process.pid)], {
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    this.#watchdog.on('error', () => {}).unref();
    this.#watchdog.stdin?.on('error', () => {});
  }

  signal(signal: NodeJS.Signals): void {
    const { pid } = this.process;
    if (!pid) return;
    const running = this.process.exitCode === null && this.process.signalCode === null;
    if (WINDOWS) {
      // Once the process has ended, Windows may give its id to another one.
      if (running) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      return;
    }
    // A test may have started a process in a group of its own. It can be found only while its parents live.
    const children = groupBy(running ? processTable() : [], ([, parent]) => parent);
    const family = [pid];
    for (const member of family) family.push(...(children.get(member)?.map(([child]) => child) ?? []));
    for (const member of family.slice(1)) this.#descendants.add(member);
    send(-pid, signal);
    if (signal === 'SIGKILL') for (const member of this.#descendants) send(member, signal);
  }

  /** Waits for its exit, and for the rest of what it wrote. */
  async ended(): Promise<void> {
    await this.exited.catch(() => {});
    // The second wait lets pipes be read after a busy turn of the event loop has used up the first.
    await Promise.race([this.#closed, sleep(DRAIN_MS, undefined, { ref: false }).then(() => sleep(50))]);
    for (const stream of this.process.stdio) stream?.destroy();
  }

  /** Stops watching the process, and lets whatever is still running go on. */
  release(): void {
    this.#watchdog?.stdin?.end('\n');
  }
}
