import { realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { attempt, escapeRegExp, hash, plain } from '@testwire/core/util';

const DATE = /(?<!\d)(\d{4}[-/]\d\d[-/]\d\d|\d\d?\/\d\d?\/\d{4})(?!\d)/;
const CLOCK = /(?<![\d:])\d\d?[:_]\d\d[:_]\d\d([.,_]\d+)?(\s?[AP]M)?/;
const DURATION = /(?<![\w.])(\d+(\.\d+)? ?([nµμum]?s|m|h|(milli)?sec(ond)?s?|min(ute)?s?)(?![a-z]) ?)+/;
/** Seconds or milliseconds since 1970. */
const EPOCH = /\b[12]\d{9}(\d{3}|\.\d+)?\b/;
/** Node starts each warning with its process id. */
const PROCESS_ID = /\(node:\d+\)/;
const VARYING = new RegExp([DATE, CLOCK, DURATION, EPOCH, PROCESS_ID].map(({ source }) => source).join('|'), 'g');
const ERROR_OR_WARNING = /\b(error|warning)\b/i;
/** A longer line is hashed in parts. */
const LONGEST_LINE = 1_000_000;

function tempFolders(): string[] {
  return [tmpdir(), '/tmp', '/private/tmp', '/var/tmp', attempt(() => realpathSync.native(tmpdir())) ?? []].flat();
}

/** Returns a function that masks what differs between two runs which fail in the same way: times and temporary paths. */
function maskFor(project: string): (text: string) => string {
  // The project may lie in a temporary folder, or the reverse, so the longest name that fits decides.
  const folders = [project, ...tempFolders()].sort((a, b) => b.length - a.length);
  const paths = new RegExp(`(?<![\\w.-])(${folders.map(escapeRegExp).join('|')})[\\\\/]([^\\s'"\`:,()]*)`, 'g');
  return (text) =>
    plain(text)
      .replace(paths, (_, folder: string, rest: string) => (folder === project ? rest : '<temp>'))
      .replace(VARYING, '<time>');
}

/** Hashes all that a script's steps print, after masking. The order of lines does not count, because steps may run in parallel. */
export class OutputHash {
  readonly mask: (text: string) => string;
  #sum = 0n;
  #partial = '';

  constructor(project: string) {
    this.mask = maskFor(project);
  }

  /** What tests print depends on which passes were reused. So during tests only errors and warnings count, which a parallel step may have printed. */
  add(text: string, duringTests: boolean): void {
    const lines = (this.#partial + text).split('\n');
    this.#partial = (lines.at(-1) as string).length < LONGEST_LINE ? (lines.pop() as string) : '';
    for (const line of lines) if (!duringTests || ERROR_OR_WARNING.test(plain(line))) this.#sum += this.#hashOf(line);
  }

  get value(): string {
    return (this.#sum + this.#hashOf(this.#partial)).toString(16);
  }

  get isEmpty(): boolean {
    return this.value === '0';
  }

  #hashOf(line: string): bigint {
    // A table pads a duration to its column's width.
    const masked = this.mask(line).replace(/\s+/g, ' ').trim();
    return masked ? BigInt(`0x${hash(masked, 16)}`) : 0n;
  }
}
