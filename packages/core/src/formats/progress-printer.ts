import { at, errorLine, fullName } from '../analysis/errors/describe.ts';
import type { Failure, TestResult } from '../model/failure.ts';
import { EARLY_HEARTBEATS } from '../model/heartbeat.ts';
import type { Options } from '../model/options.ts';
import type { RunningItem } from '../model/progress.ts';
import { clip, oneLine } from '../util/text.ts';
import type { ErrorMessage, InterimMessage, ProgressMessage, StartMessage } from '../wire/messages.ts';
import { Fitter, jsonSize } from './budget/fitter.ts';
import { renderMessage } from './render.ts';

/** The messages before `complete` share this many characters. With the 6,000 of `complete`, a run then stays within 8,000. */
const SHARED_CHARACTERS = 2000;
/** This many characters are reserved for messages that may still come: a heartbeat that names one file, the first failure, and an error. */
const RESERVED = { heartbeat: 280, failure: 330, error: 200 };
const SLOW_MS = 4000;
const SMALLEST_ROOM = 30;
const ROOMS = [200, 120, 80, 50];

const lineSize = (message: InterimMessage): number => jsonSize(message) + 1;

/** Decides which messages stdout gets before `complete`, and shrinks them to fit. */
export class ProgressPrinter {
  readonly #options: Options;
  readonly #write: (text: string) => void;
  readonly #progress: () => ProgressMessage;
  #left = SHARED_CHARACTERS;
  #heartbeats = 0;
  #sawFile = false;
  #sawFailure = false;

  constructor(options: Options, write: (text: string) => void, progress: () => ProgressMessage) {
    this.#options = options;
    this.#write = write;
    this.#progress = progress;
  }

  start(message: StartMessage): void {
    const long = jsonSize(message) > SHARED_CHARACTERS / 4;
    this.#left -= this.#print(long ? { ...message, metadata: { ...message.metadata, record: undefined } } : message);
  }

  test(result: TestResult): void {
    if (this.#options.progress !== 'test') return;
    const { testId, testName, suiteName, file, status, duration, error } = result;
    this.#print({ ...this.#progress(), result: { testId, testName, suiteName, file, status, duration, error } });
  }

  failure(failure: Failure): void {
    if (this.#sawFailure || this.#options.progress !== 'auto') return;
    this.#sawFailure = true;
    const progress = this.#progress();
    this.#printWithin(560, (room) => ({
      ...progress,
      failure: {
        at: clip(at(failure), room * 2),
        test: oneLine(fullName(failure), room),
        message: errorLine(failure.error, room),
      },
    }));
  }

  file(): void {
    const { progress } = this.#options;
    if (progress === 'file') this.#print(this.#progress());
    else if (progress === 'auto' && !this.#sawFile) this.#printWithin(200, this.#progress);
    this.#sawFile = true;
  }

  error(message: ErrorMessage): void {
    const { code, message: text } = message.error;
    this.#printWithin(400, (room) => ({ ...message, error: { code, message: oneLine(text, room) } }), true);
  }

  /** `number` counts from 0. */
  heartbeat(number: number, all: RunningItem[]): void {
    if (this.#options.progress === 'none') return;
    this.#heartbeats = number + 1;
    const progress = this.#progress();
    const slow = all.filter((item) => item.elapsed > SLOW_MS);
    const make = (room: number): ProgressMessage => ({
      ...progress,
      running: slow.slice(0, room > 50 ? 3 : room > 30 ? 2 : 1).map(({ file, test, elapsed }) => ({
        file: clip(file, room * 4),
        test: test && oneLine(test, room),
        elapsed,
      })),
    });
    if (number >= EARLY_HEARTBEATS) this.#print(make(120));
    else this.#printWithin(500, make);
  }

  /** Returns the number of characters that it printed. */
  #print(message: InterimMessage): number {
    if (!this.#options.stream) return 0;
    this.#write(renderMessage(message, this.#options));
    return lineSize(message);
  }

  /** Prints the longest form that fits both `cap` and the remaining budget. Unless `urgent`, it respects the reserve for later messages. */
  #printWithin(cap: number, make: (room: number) => InterimMessage, urgent = false): void {
    const heartbeats = Math.max(0, EARLY_HEARTBEATS - this.#heartbeats);
    const reserved = urgent
      ? 0
      : heartbeats * RESERVED.heartbeat + (this.#sawFailure ? 0 : RESERVED.failure) + RESERVED.error;
    const allowed = Math.min(cap, this.#left - reserved);
    const fitter = new Fitter(allowed, { room: SMALLEST_ROOM }, ({ room }) => make(room), lineSize);
    fitter.take(...ROOMS.map((room) => ({ room })));
    const message = fitter.output();
    if (lineSize(message) <= this.#left) this.#left -= this.#print(message);
  }
}
