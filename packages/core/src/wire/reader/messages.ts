import type { Status } from '../../model/status.ts';
import { STATUSES } from '../../model/status.ts';
import type { Message } from '../messages.ts';
import { readLines, type Source } from './lines.ts';
import { type Found, Scanner } from './scanner.ts';

function toMessage(value: Found['value']): Message | undefined {
  if (typeof value.executionId !== 'string') return undefined;
  // A 1.0.0 document has no `streamType` unless it was streamed.
  const type = value.streamType ?? (value.outputType === 'test_results' ? 'complete' : undefined);
  if (type === 'complete')
    return STATUSES.includes(value.status as Status) ? ({ streamType: type, ...value } as Message) : undefined;
  if (type === 'error')
    return typeof (value.error as { code?: unknown } | undefined)?.code === 'string' ? (value as Message) : undefined;
  return type === 'start' || type === 'progress' ? (value as Message) : undefined;
}

/** Picks the messages out of lines. Once a `start` has been seen, only those of started runs count. */
export class MessageFilter {
  readonly scanner = new Scanner();
  readonly #started = new Set<string>();

  take(line: string): { message: Message; line: number } | undefined {
    const found = this.scanner.take(line);
    const message = found && toMessage(found.value);
    if (!message) return undefined;
    if (message.streamType === 'start') this.#started.add(message.executionId);
    return !this.#started.size || this.#started.has(message.executionId) ? { message, line: found.line } : undefined;
  }
}

/** Yields each message of a stream as it arrives, skipping all other text. */
export async function* readMessages(source: Source): AsyncGenerator<Message, void> {
  const filter = new MessageFilter();
  for await (const lines of readLines(source)) {
    for (const line of lines) {
      const found = filter.take(line);
      if (found) yield found.message;
    }
  }
}
