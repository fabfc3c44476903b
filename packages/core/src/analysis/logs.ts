import type { Log } from '../model/failure.ts';
import type { Options } from '../model/options.ts';
import type { FileEntry } from '../model/progress.ts';
import { LIMITS } from '../util/limits.ts';
import { clip, clipMiddle, compareText, cutMark, plural } from '../util/text.ts';
import { isForeignFrame } from './errors/stack.ts';
import { identify } from './identity.ts';
import { condenseJsonLine, continuesEntry, ERROR, logSeverity, ROUTINE } from './log-lines.ts';

/** No entry is worth showing in fewer characters than this. */
const MIN_ENTRY = 80;

/**
 * Cuts a log to about `room` characters. Errors are kept first, then warnings, and then the latest other lines.
 * `besideErrors` limits those other lines in a log that has an error.
 */
export function shortenLog(text: string, room: number, besideErrors = Number.POSITIVE_INFINITY): string {
  if (text.length <= room + 30) return text;
  const entries: { text: string; lines: number; severity: number; shown?: string }[] = [];
  for (const line of text.split('\n')) {
    const last = entries.at(-1);
    if (last && last.severity !== ROUTINE && continuesEntry(line))
      [last.text, last.lines] = [`${last.text}\n${line}`, last.lines + 1];
    else entries.push({ text: line, lines: 1, severity: logSeverity(line) });
  }
  const notable = entries.filter(({ severity }) => severity !== ROUTINE).sort((a, b) => b.severity - a.severity);
  if (!notable.length) return clipMiddle(text, room);

  // One long error leaves room for two more, and an error that was logged many times is shown once.
  const width = Math.max(MIN_ENTRY * 3, Math.floor(room / Math.min(3, notable.length)));
  const seen = new Set<string>();
  let left = room;
  for (const entry of notable) {
    if (left < Math.min(room, MIN_ENTRY)) break;
    const shown = clip(condenseJsonLine(entry.text), Math.min(width, left));
    if (seen.has(shown)) continue;
    seen.add(shown);
    entry.shown = shown;
    // Allow for the "lines cut" marker that may follow each entry.
    left -= shown.length + 20;
  }
  const others = entries.filter(({ shown }) => shown === undefined).reverse();
  for (const entry of others.slice(0, notable[0]?.severity === ERROR ? besideErrors : undefined)) {
    left -= entry.text.length + 1;
    if (left < 0) break;
    entry.shown = entry.text;
  }
  const result: string[] = [];
  let missing = 0;
  for (const { shown, lines } of [...entries, { shown: '', lines: 0 }]) {
    if (shown !== undefined) result.push(...(missing ? [`…[${plural(missing, 'line')} cut]…`] : []), shown);
    missing = shown === undefined ? missing + lines : 0;
  }
  return result.slice(0, -1).join('\n');
}

/** Holds the output of one test, or of a file outside its tests, with repeated lines collapsed into a count. */
export class FoldedLog {
  /** The number of lines that were added. */
  lines = 0;
  #text = '';
  #last: string | undefined;
  #repeats = 0;
  #cut = 0;
  #inError = false;
  readonly #limit: number;

  constructor(limit: number = LIMITS.log) {
    this.#limit = limit;
  }

  add(text: string, cwd = ''): void {
    for (const line of text.split('\n')) {
      this.lines++;
      // The stack of a logged error is mostly the runner's frames, so those are dropped here. The record keeps them.
      if (isForeignFrame(line, cwd)) continue;
      if (line === this.#last) this.#repeats++;
      else if (!this.#hasRoomFor(line)) this.#cut += line.length + 1;
      else {
        this.#text += `${this.#times()}${this.#last === undefined ? '' : '\n'}${line}`;
        [this.#last, this.#repeats] = [line, 0];
      }
    }
  }

  get length(): number {
    return this.#text.length;
  }

  get text(): string {
    return this.#text + this.#times() + (this.#cut ? `\n${cutMark(this.#cut)}` : '');
  }

  /** A server may log for a long time before it fails, so error lines are still accepted a while past the limit. */
  #hasRoomFor(line: string): boolean {
    if (this.#text.length <= this.#limit) return true;
    if (this.#text.length > this.#limit * 1.5) return false;
    if (!continuesEntry(line)) this.#inError = logSeverity(line) === ERROR;
    return this.#inError;
  }

  #times(): string {
    return this.#repeats && this.#last ? ` (×${this.#repeats + 1})` : '';
  }
}

interface Held {
  test?: string;
  log: FoldedLog;
}

function hasFailure({ tests }: FileEntry): boolean {
  return [...tests.values()].some(({ failure }) => failure);
}

/** Holds console output until it is known whether the result shows it. */
export class LogCollector {
  /** The number of lines that the result will not show. */
  hidden = 0;
  readonly #setting: Options['logs'];
  readonly #cwd: string;
  readonly #held = new Map<FileEntry | undefined, Map<string, Held>>();
  #heldCharacters = 0;
  #characters = 0;

  constructor(setting: Options['logs'], totalFiles: number | undefined, cwd: string) {
    this.#cwd = cwd;
    this.#setting = setting === 'auto' && totalFiles === 1 ? 'all' : setting;
  }

  /** Says whether the record may hold this much more text. */
  admits(text: string): boolean {
    this.#characters += text.length + 200;
    return this.#setting !== 'none' && this.#characters <= LIMITS.logsOfRun;
  }

  hide(text: string): void {
    this.hidden += text.split('\n').length;
  }

  add(file: FileEntry | undefined, key: string, test: string | undefined, text: string): void {
    if (this.#heldCharacters > LIMITS.logsOfRun) this.#dropGreen();
    if (this.#setting === 'none' || this.#heldCharacters > LIMITS.logsOfRun) {
      this.hide(text);
      return;
    }
    const ofFile = this.#held.get(file) ?? new Map<string, Held>();
    const entry = ofFile.get(key) ?? { test, log: new FoldedLog() };
    this.#held.set(file, ofFile.set(key, entry));
    this.#heldCharacters -= entry.log.length;
    entry.log.add(text, this.#cwd);
    this.#heldCharacters += entry.log.length;
  }

  /** Frees memory by dropping the output of files that have passed. */
  #dropGreen(): void {
    for (const [file, ofFile] of this.#held) {
      if (!file?.finished || file.problems.length || hasFailure(file)) continue;
      for (const { log } of ofFile.values()) {
        this.hidden += log.lines;
        this.#heldCharacters -= log.length;
      }
      this.#held.delete(file);
    }
  }

  /** Picks the logs that the result shows. Call it once. */
  choose(filesWithUnattached: Set<string>): Log[] {
    const shown: (Log & { order: string })[] = [];
    for (const [file, ofFile] of this.#held) {
      const hasProblems = file && (file.problems.length > 0 || !file.finished || filesWithUnattached.has(file.file));
      const failing = file && hasFailure(file);
      for (const [key, { test, log }] of ofFile) {
        const status =
          file?.tests.get(key)?.result.status ?? (file?.plainPasses.has(identify(file, key)) ? 'passed' : undefined);
        const wanted = key ? status === 'failed' || (hasProblems && status !== 'passed') : hasProblems || failing;
        if (wanted || this.#setting === 'all')
          shown.push({ file: file?.file ?? '', test, text: log.text, order: `${file?.file}\0${file?.ref.project}` });
        else this.hidden += log.lines;
      }
    }
    return shown.sort((a, b) => compareText(a.order, b.order)).map(({ order: _, ...log }) => log);
  }
}
