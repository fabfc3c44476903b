import { writeSync } from 'node:fs';

// Tests that run in this process may mock or spy on these functions later, so the originals are saved here.
const write = writeSync;
const encoder = new TextEncoder();
const encode = encoder.encode.bind(encoder);
const sleeper = new Int32Array(new SharedArrayBuffer(4));
const RETRY_MS = 5;

/**
 * Writes to a descriptor directly. A stream would lose its backlog at exit, raise EPIPE in the runner,
 * and go through whatever tests and other reporters have put in its place.
 */
export class Writer {
  readonly #fd: number;
  #backlog: Uint8Array[] = [];
  #retry: NodeJS.Timeout | undefined;
  /** Says why nothing more is written, for example because the reader has left or the disk is full. */
  fault: Error | undefined;

  /** A Windows console takes bytes in its own code page, so text for it goes through Node's stream, which converts it. */
  readonly #console: NodeJS.WriteStream | undefined;

  constructor(fd: number) {
    this.#fd = fd;
    const stream = process.platform === 'win32' ? [undefined, process.stdout, process.stderr][fd] : undefined;
    if (stream?.isTTY) this.#console = { write: stream.write.bind(stream) } as NodeJS.WriteStream;
  }

  /** Writes as much as the pipe accepts now, and queues the rest. It never blocks, so signals are still handled. */
  write(text: string): void {
    if (this.fault) return;
    if (this.#console) return void this.#console.write(text);
    this.#backlog.push(encode(text));
    if (!this.#retry) this.#drainOrRetry();
  }

  /** Waits until everything is written, or nothing could be written for `timeout` milliseconds. */
  flush(timeout: number = Number.POSITIVE_INFINITY): void {
    for (let waited = 0; this.#backlog.length && waited < timeout; ) {
      if (this.#drain()) waited = 0;
      else {
        Atomics.wait(sleeper, 0, 0, RETRY_MS);
        waited += RETRY_MS;
      }
    }
  }

  #drainOrRetry(): void {
    this.#drain();
    this.#retry = this.#backlog.length ? setTimeout(() => this.#drainOrRetry(), RETRY_MS).unref() : undefined;
  }

  /** Returns true if any byte was written. */
  #drain(): boolean {
    const backlog = this.#backlog;
    let progressed = false;
    let done = 0;
    try {
      for (let bytes = backlog[done]; bytes; bytes = backlog[done]) {
        const written = write(this.#fd, bytes);
        progressed = true;
        if (written < bytes.length) backlog[done] = bytes.subarray(written);
        else done++;
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') {
        this.fault = error as Error;
        done = backlog.length;
      }
    }
    backlog.splice(0, done);
    return progressed;
  }
}

export const stdout: Writer = new Writer(1);
export const stderr: Writer = new Writer(2);

/** After a signal, the process waits at most this long for a blocked pipe. */
export const SHORT_PATIENCE_MS = 2000;

export function flushOutput(hurried = false): void {
  for (const writer of [stderr, stdout]) writer.flush(hurried ? SHORT_PATIENCE_MS : undefined);
}
