import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { wallTime, writeWhole } from '@testwire/core/system';
import { hash } from '@testwire/core/util';
import type { Code } from './code.ts';
import type { Answer, Outcome } from './decide.ts';

/** The blocks of a conversation that has not stopped for this long are forgotten. */
const KEPT_MS = 7 * 86_400_000;

/** What the hook remembers of a project. */
export interface Remembered {
  /** The packages whose tests ran. */
  folders: string[];
  /** The last check, for a call that was waiting for it. `sources` is that of the code that it ran on. */
  last?: { time: number; conversation: string; sources?: string; outcome: Outcome; answer: Answer };
  /** The code on which an agent was last allowed to stop. */
  settled?: { time: number; codes: Code[]; passed: boolean };
  /** The time limit ran out on this code, and would run out again. */
  tooSlow?: { id: string; limit: string; why: string };
  /** A trial has shown that these tests fail at this commit. */
  old?: { base: string; keys: string[] };
}

/** The blocks in a row of one conversation, and the code at the last of them. */
export interface Blocks {
  count: number;
  code?: Code;
}

/** The hook's files in one folder. A file that is missing, or is not as it was written, counts as empty. */
export class Memory {
  readonly folder: string;
  readonly #project: string;

  constructor(folder: string, project: string) {
    this.folder = folder;
    this.#project = project;
  }

  recall(): Remembered | undefined {
    return this.#read(this.#file('project'));
  }

  remember(remembered: Remembered): void {
    this.#write(this.#file('project'), remembered);
  }

  blocksIn(conversation: string): Blocks {
    return this.#read(this.#file('blocks', conversation)) ?? { count: 0 };
  }

  noteBlocks(conversation: string, blocks: Blocks): void {
    this.#write(this.#file('blocks', conversation), blocks);
    for (const name of readdirSync(this.folder).filter((other) => other.startsWith('blocks-'))) {
      const file = path.join(this.folder, name);
      const written = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (wallTime() - written > KEPT_MS) rmSync(file, { force: true });
    }
  }

  forgetBlocks(conversation: string): void {
    const file = this.#file('blocks', conversation);
    if (this.#read(file)) rmSync(file, { force: true });
  }

  /** Projects may share a state folder, and a project may be copied with its own. */
  #file(kind: string, conversation = ''): string {
    return path.join(this.folder, `${kind}-${hash(`${this.#project}\0${conversation}`, 12)}.ndjson`);
  }

  // Line 1 is the value, and line 2 is its hash.
  #read<T>(file: string): T | undefined {
    try {
      const [text = '', check = ''] = readFileSync(file, 'utf8').split('\n');
      return JSON.parse(check) === hash(text, 12) ? JSON.parse(text) : undefined;
    } catch {
      return undefined;
    }
  }

  #write(file: string, value: unknown): void {
    const text = JSON.stringify(value);
    writeWhole(file, `${text}\n"${hash(text, 12)}"\n`);
  }
}
