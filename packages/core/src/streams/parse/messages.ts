import type { Status } from '../../model/status.ts';
import { isOk, STATUSES } from '../../model/status.ts';
import { hashJson } from '../../util/hash.ts';
import type { CompleteMessage, Message } from '../../wire/messages.ts';
import { isBriefLine } from '../../wire/messages.ts';
import { isLegacyVersion } from '../../wire/versions.ts';
import type { Fragment } from './fragment.ts';
import { readLines, type Source } from './lines.ts';
import { type PieceAtLine, Scanner } from './scanner.ts';

export type Parsed = ({ message: Message } | { fragment: Fragment }) & { line: number };

type Value = Record<string, unknown>;

function typeOf(value: Value): Message['streamType'] | undefined {
  // A 1.0.0 document has no `streamType` unless it was streamed.
  const type = value.streamType ?? (value.outputType === 'test_results' ? 'complete' : undefined);
  if (type === 'error') return typeof (value.error as Value | undefined)?.code === 'string' ? type : undefined;
  return type === 'start' || type === 'progress' || type === 'complete' ? type : undefined;
}

/** Turns lines into messages, each with the id of its run, and into the fragments of those that are damaged. */
export class MessageParser {
  readonly #scanner = new Scanner();
  /** The ids of the 1.0.0 streams that have started and not ended. A message with no id belongs to the last of them. */
  readonly #openLegacy: string[] = [];
  #lastLegacy: string | undefined;

  take(line: string): Parsed[] {
    return this.#parseAll(this.#scanner.take(line));
  }

  end(): Parsed[] {
    return this.#parseAll(this.#scanner.end());
  }

  /** This runs for every line, and `flatMap` is several times slower. */
  #parseAll(all: PieceAtLine[]): Parsed[] {
    return all.map((found) => this.#parse(found)).filter((parsed) => parsed !== undefined);
  }

  #parse(found: PieceAtLine): Parsed | undefined {
    if ('fragment' in found) return found;
    const { value, line } = found;
    const streamType = typeOf(value);
    const executionId = streamType && this.#idOf(value, streamType);
    if (!executionId) return undefined;
    if (streamType === 'start' && isLegacyVersion(value.schemaVersion)) {
      this.#openLegacy.push(executionId);
      this.#lastLegacy = executionId;
    }
    if (streamType === 'complete') {
      const open = this.#openLegacy.lastIndexOf(executionId);
      if (open >= 0) this.#openLegacy.splice(open, 1);
      // An unknown status counts as a damaged message, never as a pass.
      if (!STATUSES.includes(value.status as Status))
        return { fragment: { streamType, executionId, red: false }, line };
    }
    const whole = value.streamType && value.executionId === executionId;
    return { message: (whole ? value : { streamType, ...value, executionId }) as Message, line };
  }

  #idOf(value: Value, streamType: Message['streamType']): string | undefined {
    if (typeof value.executionId === 'string') return value.executionId;
    const open = streamType === 'start' ? undefined : this.#openLegacy.at(-1);
    if (streamType === 'error') return open ?? this.#lastLegacy;
    return open ?? (isLegacyVersion(value.schemaVersion) ? `exec_${hashJson(value, 8)}` : undefined);
  }
}

/** A test can print a green `complete` of its own. So where runs have a `start`, a green one without it is ignored. */
export function needsStart(complete: CompleteMessage): boolean {
  return isOk(complete.status) && !isBriefLine(complete);
}

/** Yields each message of a stream as it arrives, skipping all other text and any green `complete` that lacks its `start`. */
export async function* readMessages(source: Source): AsyncGenerator<Message, void> {
  const parser = new MessageParser();
  const started = new Set<string>();
  for await (const lines of readLines(source))
    for (const line of lines)
      for (const parsed of parser.take(line)) {
        if (!('message' in parsed)) continue;
        const { message } = parsed;
        if (message.streamType === 'start') started.add(message.executionId);
        const unannounced = started.size > 0 && !started.has(message.executionId);
        if (!(unannounced && message.streamType === 'complete' && needsStart(message))) yield message;
      }
}
