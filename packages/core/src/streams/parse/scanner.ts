import { LIMITS } from '../../util/limits.ts';
import { escapeRegExp, plain } from '../../util/text.ts';
import { tailIn } from './fragment.ts';
import { tooLong } from './lines.ts';
import { type Piece, piecesIn } from './objects.ts';

const MAX_BLOCKS = 32;
const LONGEST_PREFIX = 300;
const TIME = /(?:\d{4}-\d\d-\d\d[T ])?(?:\d{1,9}[:.,]){1,3}\d{1,9}/;
const JSON_LINE = /^\s+([[\]{}"]|(-?[\d.e+-]+|true|false|null),?\s*$)/;

/** `line` is where the piece starts, counted from 1. */
export type PieceAtLine = Piece & { line: number };

/** A block is an indented object that is still being read. Each of its lines has the same prefix as its opening brace, such as a task's name. */
interface Block {
  prefix: RegExp;
  line: number;
  text: string;
}

function foundIn(text: string, line: number, pieces: Piece[] = piecesIn(text)): PieceAtLine[] {
  const fragment = pieces.length ? undefined : tailIn(text);
  // With `line` after the spread, V8 takes a slow path for every line.
  return fragment ? [{ fragment, line }] : pieces.map((piece) => ({ line, ...piece }));
}

/** Finds the JSON objects in lines of a log, among other text and behind timestamps, task names and colours. */
export class Scanner {
  #line = 0;
  readonly #blocks = new Map<string, Block>();

  /** Returns what this line holds, and the indented objects that it ends. */
  take(raw: string): PieceAtLine[] {
    this.#line++;
    const text = raw.includes('\u001b') ? plain(raw) : raw;
    const pieces = piecesIn(text);
    const ended = pieces.length ? undefined : this.#continue(text);
    if (ended === true) return [];
    const found = ended ?? foundIn(text, this.#line, pieces);
    const brace = text.trimEnd().length - 1;
    if (text[brace] !== '{') return found;
    // The text before the brace may be a prefix of every line, or unrelated output with no line break. Both are tried.
    const prefixes = ['', text.slice(0, brace).replace(/^\ufeff/, '')];
    return [...found, ...prefixes.flatMap((prefix) => this.#open(prefix))];
  }

  /** Returns what is left of the indented objects that the source never closed. */
  end(): PieceAtLine[] {
    return [...this.#blocks.keys()].flatMap((key) => this.#close(key));
  }

  /** Appends the line to the block that it belongs to. Returns true if the block continues, or its content if it ends here. */
  #continue(text: string): PieceAtLine[] | true | undefined {
    for (const [key, block] of [...this.#blocks].sort(([a], [b]) => b.length - a.length)) {
      const prefix = block.prefix.exec(text);
      const rest = prefix && text.slice(prefix[0].length);
      // A comma follows the brace when the object is an item of an array.
      if (rest?.startsWith('}')) return this.#close(key, '}');
      if (!rest || !JSON_LINE.test(rest.slice(0, 500))) continue;
      if (block.text === '{' && !/^\s+"/.test(rest)) {
        // The text turned out not to be a JSON object.
        this.#blocks.delete(key);
        continue;
      }
      block.text += rest;
      if (block.text.length > LIMITS.readMessage) throw tooLong(block.line);
      return true;
    }
    return undefined;
  }

  #close(key: string, ending = ''): PieceAtLine[] {
    const block = this.#blocks.get(key);
    this.#blocks.delete(key);
    return block ? foundIn(block.text + ending, block.line) : [];
  }

  /** Returns what is left of the blocks that the new one replaces. */
  #open(prefix: string): PieceAtLine[] {
    if (prefix.length > LONGEST_PREFIX) return [];
    // Timestamps differ from line to line.
    const pattern = prefix.split(TIME).map(escapeRegExp).join(TIME.source);
    const replaced = this.#close(pattern);
    this.#blocks.set(pattern, { prefix: new RegExp(`^${pattern}`), line: this.#line, text: '{' });
    return this.#blocks.size > MAX_BLOCKS ? this.#close(this.#blocks.keys().next().value as string) : replaced;
  }
}
