import { LIMITS } from '../../util/limits.ts';

/** A source is text or bytes, whole or in pieces: a string, a buffer, a Node or web stream, or any async iterable. */
export type Source = string | Uint8Array | AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>;

/** This error says that the input cannot be read, and at which line that became clear. */
export class ReadError extends Error {
  readonly line: number;

  constructor(line: number, message: string) {
    super(message);
    this.line = line;
  }
}

export function tooLong(line: number): ReadError {
  return new ReadError(line, `a message is over the limit of ${LIMITS.readMessage} characters`);
}

/** Decodes bytes as UTF-8, or as UTF-16 if they start with its byte-order mark. */
async function* decode(source: Source): AsyncGenerator<string> {
  // The library is large, so it is loaded only when something is read.
  const { DecodeStream } = await import('encoding-sniffer');
  // Three bytes hold any mark. With more, the library would also obey an HTML charset declaration.
  const decoder = new DecodeStream({ defaultEncoding: 'utf-8', maxBytes: 3 });
  for await (const chunk of typeof source === 'string' || source instanceof Uint8Array ? [source] : source) {
    if (typeof chunk === 'string') yield chunk;
    else {
      decoder.write(chunk);
      yield decoder.read() ?? '';
    }
  }
  yield* decoder.end();
}

/** Yields the lines of a source, whatever its line ends, in one batch for each piece that arrives. */
export async function* readLines(source: Source): AsyncGenerator<string[]> {
  let partial = '';
  let count = 0;
  let afterReturn = false;
  for await (const piece of decode(source)) {
    if (!piece) continue;
    const lines = piece.slice(Number(afterReturn && piece[0] === '\n')).split(/\r\n?|\n/);
    afterReturn = piece.endsWith('\r');
    lines[0] = partial + lines[0];
    const long = lines.findIndex((line) => line.length > LIMITS.readMessage);
    if (long >= 0) throw tooLong(count + long + 1);
    partial = lines.pop() as string;
    count += lines.length;
    if (lines.length) yield lines;
  }
  if (partial) yield [partial];
}
