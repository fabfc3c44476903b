import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, vi } from 'vitest';
import { expectValid } from './schema.js';

export const codes = (notices) => notices.map(({ code }) => code);

export function accounted({ failures, more = [], omitted = 0 }) {
  return [...failures, ...more].reduce((sum, { count = 1 }) => sum + count, omitted);
}

/**
 * For tests of a time limit. On a busy machine the limit may run out before the run has reached the place where it
 * hangs, so this calls `run` with ever longer limits until `reached` accepts its result.
 */
export async function withRisingLimit(run, reached, limits = ['1s', '5s', '20s', '60s']) {
  for (const limit of limits) {
    const result = await run(limit);
    if (reached(result) || limit === limits.at(-1)) return result;
  }
}

/** A process in a group of its own, with what it has printed so far. `await child.exited` gives it back once it has ended. */
export class Child {
  stdout = '';
  stderr = '';

  constructor(command, args, { input = '', ...options }) {
    this.process = spawn(command, args, { ...options, detached: true });
    this.process.stdin.on('error', () => {});
    if (input !== null) this.process.stdin.end(input);
    for (const name of ['stdout', 'stderr'])
      this.process[name].setEncoding('utf8').on('data', (text) => {
        this[name] += text;
      });
    const closed = new Promise((resolve) => this.process.on('close', resolve));
    this.exited = new Promise((resolve, reject) => {
      this.process.on('error', reject).on('exit', async (code, signal) => {
        await Promise.race([closed, sleep(2000)]);
        resolve(Object.assign(this, { code, signal, ended: true }));
      });
    });
  }

  get lines() {
    return this.stdout.split('\n').slice(0, -1);
  }

  get messages() {
    return this.lines
      .filter((line) => line.includes('{"streamType"'))
      .map((line) => JSON.parse(line.slice(line.indexOf('{"streamType"'))));
  }

  /** All of stdout as one document, checked against the schema. */
  get document() {
    expect(this.stdout, this.stderr).not.toBe('');
    return expectValid(JSON.parse(this.stdout));
  }

  /** Waits for a condition. The limit only ends a test that has gone wrong, so it is far above what a busy machine needs. */
  async until(condition) {
    const check = () => expect(Boolean(condition(this)), String(condition)).toBe(true);
    await vi.waitFor(check, { timeout: 180_000, interval: 25 });
  }

  /**
   * Checks what every stream guarantees, and returns its `complete`.
   * `pure: false` allows other text on stdout; `exit: false`, an exit code that disagrees with the verdict.
   */
  complete({ pure = true, exit = true, size = 8000 } = {}) {
    const { messages, lines } = this;
    expect(messages.map(({ streamType }) => streamType).join(' '), this.stdout + this.stderr).toMatch(
      /^start( progress| error)* complete$/,
    );
    if (pure) expect(lines.filter((line) => !line.startsWith('{"streamType"'))).toEqual([]);
    for (const message of messages) expect(expectValid(message).executionId).toBe(messages[0].executionId);
    const text = messages.map((message) => `${JSON.stringify(message)}\n`).join('');
    expect(text.length).toBeLessThanOrEqual(size);
    expect(text).not.toMatch(/(?<!\\)\\u001b|(?<!\\)\\ud[89a-f]/);
    const counts = messages.flatMap(({ completed }) => completed ?? []);
    expect(counts).toEqual(counts.toSorted((a, b) => a - b));
    const done = messages.at(-1);
    expect(accounted(done.data)).toBe(done.data.summary.problems ?? 0);
    if (exit) expect(done.ok, done.headline).toBe(this.code === 0);
    return done;
  }

  kill() {
    try {
      process.kill(-this.process.pid, 'SIGKILL');
    } catch {}
  }
}
