import { fullName } from '@testwire/core/analysis';
import { briefResult, toDocument } from '@testwire/core/formats';
import type { RunResult } from '@testwire/core/model';
import { clip, DEFAULT_BUDGET, listSome, oneLine } from '@testwire/core/util';

/** Claude Code passes on 10,000 characters of a reason, and Codex about 2,500 tokens. This many bytes fit both. */
const MOST_BYTES = 6000;
const MOST_NOTE = 500;

/** Returns the brief last line of a run, within the user's budget and the agents' limits. */
export function briefLine(result: RunResult, budget: number): string {
  const document = toDocument(result);
  // The budget counts characters, and outside ASCII each of them takes several bytes.
  for (let room = Math.min(budget || DEFAULT_BUDGET, MOST_BYTES); ; room = Math.floor(room * 0.7)) {
    const line = JSON.stringify(briefResult(document, room, 'testwire show'));
    if (Buffer.byteLength(line) <= MOST_BYTES || room < 1000) return line;
  }
}

/** Picks the warnings with these codes, as sentences for the person. */
export function notesOf({ warnings }: RunResult, codes: string[]): string[] {
  return warnings.filter(({ code }) => codes.includes(code)).map(({ message }) => oneLine(message, MOST_NOTE));
}

export function namesOf({ failures }: RunResult): string {
  const names = failures.map((failure) => clip([failure.file, fullName(failure)].filter(Boolean).join(' > '), 150));
  return listSome([...new Set(names)], 3);
}
