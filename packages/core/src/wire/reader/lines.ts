import { TextDecoder } from 'node:util';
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

/**
 * Chooses the encoding by the byte-order mark or, without one, by the zero byte that UTF-16 gives an ASCII character.
 * TextDecoder does the decoding, but it has to be told the encoding. The libraries that choose one do not cover what we
 * read: whatwg-encoding needs the mark, and iconv-lite tells the two byte orders apart but not UTF-16 from UTF-8.
 */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? 'utf-16be' : 'utf-8';
}

async function* decode(source: Source): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let start: Uint8Array = new Uint8Array();
  for await (const chunk of typeof source === 'string' || source instanceof Uint8Array ? [source] : source) {
    if (typeof chunk === 'string') yield chunk;
    else if (decoder) yield decoder.decode(chunk, { stream: true });
    else {
      start = Buffer.concat([start, chunk]);
      if (start.length < 2) continue;
      decoder = new TextDecoder(encodingOf(start));
      yield decoder.decode(start, { stream: true });
    }
  }
  yield decoder ? decoder.decode() : new TextDecoder().decode(start);
}

/** Yields the lines of a source, whatever its encoding and line ends, in one batch for each piece that arrives. */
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
