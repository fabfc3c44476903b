import { LIMITS } from '../../util/limits.ts';
import { plain } from '../../util/text.ts';
import { tooLong } from './lines.ts';

const MESSAGE_START = '{"streamType"';
const MOST_TRIES = 8;
const MOST_BLOCKS = 32;
const LONGEST_PREFIX = 300;
const TIME = /(?:\d{4}-\d\d-\d\d[T ])?(?:\d{1,9}[:.,]){1,3}\d{1,9}/;

export interface Found {
  value: Record<string, unknown>;
  /** Where it starts, counted from 1. */
  line: number;
}

/** An indented object under way. Each of its lines starts with what stood before its opening brace. */
interface Block {
  prefix: RegExp;
  line: number;
  text: string;
}

function parseObject(text: string): Found['value'] | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parseInLine(text: string): Found['value'] | undefined {
  const end = text.lastIndexOf('}') + 1;
  let start = text.indexOf(MESSAGE_START);
  // A 1.0.0 document, or one whose keys a tool has sorted or spaced, does not start that way.
  if (start < 0)
    return text.includes('"executionId"') ? parseObject(text.slice(text.search(/\{\s{0,8}"/), end)) : undefined;
  // Only the last item of an array would be found, and could hide a red run.
  if (text[start - 1] === '[' && text[end] === ']') return undefined;
  for (let tries = 0; start >= 0 && tries < MOST_TRIES; tries++) {
    const value = parseObject(text.slice(start, end));
    if (value) return value;
    start = text.indexOf(MESSAGE_START, start + 1);
  }
  return undefined;
}

/** Finds the JSON objects in lines of a log, among other text and behind timestamps, task names and colours. */
export class Scanner {
  /** The number of the last line taken. */
  line = 0;
  /** The last line that began like a message and did not parse. */
  damaged: number | undefined;
  readonly #blocks = new Map<string, Block>();

  take(raw: string): Found | undefined {
    this.line++;
    const text = raw.includes('\u001b') ? plain(raw) : raw;
    const value = parseInLine(text);
    if (value) return { value, line: this.line };
    if (text.includes(MESSAGE_START)) this.damaged = this.line;

    for (const [key, block] of [...this.#blocks].sort(([a], [b]) => b.length - a.length)) {
      const prefix = block.prefix.exec(text);
      const rest = prefix && text.slice(prefix[0].length);
      // With a comma, it is an item of an array.
      if (rest?.trimEnd() === '}' || rest?.trimEnd() === '},') {
        this.#blocks.delete(key);
        const whole = parseObject(`${block.text}}`);
        return whole && { value: whole, line: block.line };
      }
      if (!rest || !/^\s+([[\]{}"]|(-?[\d.e+-]+|true|false|null),?\s*$)/.test(rest.slice(0, 500))) continue;
      if (block.text === '{' && !/^\s+"/.test(rest)) {
        // It was no JSON object after all.
        this.#blocks.delete(key);
        continue;
      }
      block.text += rest;
      if (block.text.length > LIMITS.readMessage) throw tooLong(block.line);
      return undefined;
    }
    const brace = text.trimEnd().length - 1;
    // What stands before the brace may be a prefix of every line, or only text that lacked a line break.
    if (text[brace] === '{') for (const prefix of ['', text.slice(0, brace).replace(/^\ufeff/, '')]) this.#open(prefix);
    return undefined;
  }

  #open(prefix: string): void {
    if (prefix.length > LONGEST_PREFIX) return;
    // Timestamps differ from line to line.
    const pattern = prefix
      .split(TIME)
      .map((fixed) => fixed.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
      .join(TIME.source);
    this.#blocks.delete(pattern);
    this.#blocks.set(pattern, { prefix: new RegExp(`^${pattern}`), line: this.line, text: '{' });
    if (this.#blocks.size > MOST_BLOCKS) this.#blocks.delete(this.#blocks.keys().next().value as string);
  }
}
