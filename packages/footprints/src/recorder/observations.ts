import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { attempt, foldersUp } from '@testwire/core/util';
import type { Use } from '@testwire/intercept';
import { isAmong, isInstalled } from './paths.ts';
import type { LookupKind, Observed, ObservedKind, UnseenWork } from './report.ts';

// Tests may spy on these functions later, so they are taken now.
const [exists, lstat, stat, readdir, realpath] = [existsSync, lstatSync, statSync, readdirSync, realpathSync.native];

/** Checking more inputs than this would take longer than most test files do. */
const MAX_INPUTS = 20_000;
const RANDOM_LENGTH = 6;
/** The times of files come from a clock that ticks more slowly than `Date.now`. */
const CLOCK_SLACK_MS = 20;

/** The kind of input that each use of a path depends on. */
const READS: Partial<Record<string, ObservedKind>> = {
  ...{ load: 'load', manifest: 'manifest', read: 'file', update: 'file', alias: 'file', list: 'folder' },
  ...{ look: 'exists', probe: 'exists', stat: 'exists', touch: 'exists', touchLink: 'exists', remove: 'exists' },
};
const NEEDS_FOLDER = new Set(['replace', 'append', 'update', 'temporary', 'moveTo']);
const REPLACES = new Set(['replace', 'remove', 'clear', 'moveFrom', 'moveTo']);

/** Gives a number that changes when this kind of input does. It is 0 if the path is missing. */
export function stateOf(kind: ObservedKind, file: string): number {
  if (kind === 'exists') return Number(exists(file));
  const stats = attempt(() => stat(file, { throwIfNoEntry: false }));
  return kind === 'output' && stats?.isDirectory() ? 1 : (stats?.ctimeMs ?? 0);
}

const inRealParent = (file: string): string =>
  path.join(attempt(() => realpath(path.dirname(file))) ?? path.dirname(file), path.basename(file));

/** Observations that are sent to another process or thread. */
export interface ObservationDelta extends Partial<Observed> {
  made?: string[];
  prefixes?: [prefix: string, time: number][];
  statted?: string[];
  sized?: number[];
  timed?: number[];
}

/** Returns a function that gives the items added since its last call. The collection must only grow. */
function additionsTo<T>(collection: { size: number }, items: Iterator<T>): () => T[] | undefined {
  let taken = 0;
  return () => {
    const length = collection.size - taken;
    taken = collection.size;
    return length ? Array.from({ length }, () => items.next().value) : undefined;
  };
}

/** Collects the inputs of one test file, or those that count for all. */
export class Observations {
  unseen: UnseenWork | undefined;
  /** What the code wrote or removed before it read it. Paths beneath a folder that it made count too. */
  readonly made = new Set<string>();
  /** The inodes of the files whose size the code has read, and of those whose times. */
  readonly details = { file: new Set<number>(), time: new Set<number>() };
  readonly #inputs = new Map<string, Observed['inputs'][number]>();
  /** The prefix of each temporary file or folder that the code created, and the time of the first. */
  readonly #prefixes = new Map<string, number>();
  readonly #temporary = new Set<string>();
  readonly #statted = new Set<string>();
  #taken: [inputs: number, unseen?: UnseenWork] = [0];

  get isFull(): boolean {
    return this.#inputs.size > MAX_INPUTS;
  }

  has(kind: ObservedKind, name: string): boolean {
    return this.#inputs.has(`${kind}:${name}`);
  }

  add(kind: ObservedKind, name: string, state?: number): void {
    if (!this.has(kind, name))
      this.#inputs.set(`${kind}:${name}`, state === undefined ? [kind, name] : [kind, name, state]);
    if (this.isFull) this.unseen ??= { what: `uses more than ${MAX_INPUTS} files`, callers: [] };
  }

  /** Call this before the file is used. */
  use(file: string, use: Use | 'load' | 'manifest'): void {
    // Nothing can be written into a folder that is missing.
    if (NEEDS_FOLDER.has(use)) this.#read('exists', path.dirname(`${file}X`));
    if (use === 'stat') this.#statted.add(file);
    const kind = READS[use];
    if (kind) this.#read(kind, file);
    // Copying into an existing folder keeps its files, so they are inputs too.
    const isMerged = use === 'copyTo' && exists(file);
    if (use === 'listTree') this.#readTree(file, use);
    else if (use === 'readTree' || use === 'moveFrom' || isMerged) this.#readTree(file, 'readTree');

    if (REPLACES.has(use)) this.#write(file);
    else if (use === 'create' || use === 'makeFolder' || (use === 'copyTo' && !isMerged)) this.#create(file);
    else if ((use === 'append' || use === 'update') && !this.hasMade(file)) this.add('appended', file);
    else if (use === 'temporary')
      for (const prefix of [file, inRealParent(`${file}X`).slice(0, -1)])
        if (!this.#prefixes.has(prefix)) this.#prefixes.set(prefix, Date.now());
  }

  /** Notes what decides where an import leads, unless the code has made the folder in which it is looked for. */
  addLookup(kind: LookupKind, name: string): void {
    const isOwn = kind === 'near' ? this.hasMade(path.dirname(name)) : kind === 'settings' && this.hasMade(name);
    if (!isOwn) this.add(kind, name);
  }

  /** Adds inputs for the files whose inodes are in `details`. */
  addDetails(): void {
    const opened = [...this.namesOf('file'), ...this.namesOf('load')];
    for (const [kind, inodes] of Object.entries(this.details))
      for (const file of inodes.size ? [...this.#statted, ...opened] : []) {
        const found = [stat, lstat].map((look) => attempt(() => look(file).ino));
        // A deleted file may have had any of these inodes.
        if (found.some((inode) => inode === undefined || inodes.has(inode))) this.#read(kind as ObservedKind, file);
      }
  }

  namesOf(kind: ObservedKind): string[] {
    return [...this.#inputs.values()].flatMap(([one, name]) => (one === kind ? name : []));
  }

  /** What a child needs in order to tell the files that the code has made from its inputs. */
  get own(): ObservationDelta {
    return { made: [...this.made], prefixes: [...this.#prefixes] };
  }

  /** Returns a function that gives what has been seen since its last call, if anything has. */
  follow(): () => ObservationDelta | undefined {
    const of = <T>(items: Set<T>): (() => T[] | undefined) => additionsTo(items, items.values());
    const lists = Object.entries({
      inputs: additionsTo(this.#inputs, this.#inputs.values()),
      prefixes: additionsTo(this.#prefixes, this.#prefixes.entries()),
      ...{
        made: of(this.made),
        statted: of(this.#statted),
        sized: of(this.details.file),
        timed: of(this.details.time),
      },
    });
    let told: UnseenWork | undefined;
    return () => {
      let added: ObservationDelta | undefined = told === this.unseen ? undefined : { unseen: this.unseen };
      told = this.unseen;
      for (const [name, take] of lists) {
        const items = take();
        if (items) added = { ...added, [name]: items };
      }
      return added;
    };
  }

  merge({
    inputs = [],
    unseen,
    made = [],
    prefixes = [],
    statted = [],
    sized = [],
    timed = [],
  }: ObservationDelta): void {
    this.unseen ??= unseen;
    for (const input of inputs) this.add(...input);
    for (const file of made) this.made.add(file);
    for (const [prefix, time] of prefixes) if (!this.#prefixes.has(prefix)) this.#prefixes.set(prefix, time);
    for (const file of statted) this.#statted.add(file);
    for (const inode of sized) this.details.file.add(inode);
    for (const inode of timed) this.details.time.add(inode);
  }

  /** Records the final state of each written file, since another test file may change it. */
  settleOutputs(): void {
    for (const input of this.#inputs.values()) if (input[0] === 'output') input[2] = stateOf('output', input[1]);
  }

  /** Drops the inputs of one kind. Call it before the first `take`. */
  forget(kind: ObservedKind): void {
    for (const [key, [one]] of this.#inputs) if (one === kind) this.#inputs.delete(key);
  }

  hasMade(file: string): boolean {
    return this.#isTemporary(file) || isAmong(this.made, file);
  }

  take(only: 'new' | 'all'): Observed {
    const [count, unseen] = only === 'new' ? this.#taken : [0];
    this.#taken = [this.#inputs.size, this.unseen];
    return { inputs: [...this.#inputs.values()].slice(count), unseen: unseen ? undefined : this.unseen };
  }

  #read(kind: ObservedKind, given: string): void {
    if (this.has(kind, given)) return;
    // A link that the code created may point to a file that it did not create.
    const isOwn = this.hasMade(given);
    const file = isOwn ? attempt(() => realpath(given)) : given;
    if (file && !(isOwn && this.hasMade(file)))
      this.add(kind, file, isInstalled(file) ? undefined : stateOf(kind, file));
  }

  #readTree(top: string, use: 'listTree' | 'readTree'): void {
    const entries = attempt(() => readdir(top, { withFileTypes: true }));
    this.#read(entries || use === 'listTree' ? 'folder' : 'file', top);
    for (const entry of this.isFull ? [] : (entries ?? []))
      if (entry.isDirectory()) this.#readTree(path.join(top, entry.name), use);
      else if (use === 'readTree') this.#read('file', path.join(top, entry.name));
  }

  #create(file: string): void {
    const missing = foldersUp(file).filter((one) => !exists(one));
    const top = missing.at(-1) ?? file;
    this.#read('exists', top);
    this.#read('exists', path.dirname(top));
    for (const one of missing.toReversed()) this.#write(one);
  }

  #write(file: string): void {
    if (this.#isTemporary(file)) return;
    this.add('output', file);
    // The code may come back to the file by its real path, as when the temporary folder is a link.
    if (!this.hasMade(file)) this.made.add(file).add(inRealParent(file));
  }

  /** An older file can have a name like that of a temporary one. */
  #isTemporary(file: string): boolean {
    for (const [prefix, time] of this.#prefixes) {
      const top = file.slice(0, prefix.length + RANDOM_LENGTH);
      if (!file.startsWith(prefix) || (file[top.length] ?? path.sep) !== path.sep) continue;
      if (this.#temporary.has(top)) return true;
      if (top.length < prefix.length + RANDOM_LENGTH || top.includes(path.sep, prefix.length)) continue;
      const stats = attempt(() => lstat(top));
      if (!stats || (stats.birthtimeMs || stats.ctimeMs) < time - CLOCK_SLACK_MS) continue;
      this.#temporary.add(top);
      this.made.add(top);
      return true;
    }
    return false;
  }
}
