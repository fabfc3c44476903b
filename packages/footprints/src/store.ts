import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import path from 'node:path';
import {
  findUp,
  listStored,
  prepareState,
  projectRoot,
  prune,
  statOf,
  wallTime,
  writeAtomically,
} from '@testwire/core/system';
import { attempt, counter, groupBy, hash, memoize } from '@testwire/core/util';
import { worktreeGitDir } from '@testwire/history';
import type { Footprint, Group, ModuleText, ReuseStatus, SharedFootprint } from './footprint.ts';

// The store is one folder of small files. Each is written whole under a name of its own, so parallel runs need no
// lock, and each starts with a checksum, so a damaged one counts as missing.
//
//   <key of the test file>.<time>.<id>   a Footprint
//   group.<id>                           a Group
//   text.<id>                            a ModuleText
//   run.<id>                             a SharedFootprint
//   status.<key of the runner>           a ReuseStatus

/** Each format has its own folder, so a release never reads what it does not know. */
const FORMAT = 'v3';
const LIFETIME_MS = 24 * 60 * 60 * 1000;
const KEPT_FOR_EACH_FILE = 8;
const MAX_BYTES = 256_000_000;
const ID_LENGTH = 16;
/** The passes of these formats are not trusted, and are removed. */
const OLD_FORMATS = ['v1', 'v2'];

export const keyOf = ({ file, project }: Pick<Footprint, 'file' | 'project'>): string =>
  hash(`${file}\0${project ?? ''}`, ID_LENGTH);
const timeOf = (name: string): number => Number.parseInt(name.split('.')[1] ?? '', 36);

/** If `folder` is in a linked git worktree, returns the same folder of the main checkout. */
function inMainCheckout(folder: string): string | undefined {
  const root = findUp(folder, ['.git']);
  const main = root && /^(.+)[\\/]\.git[\\/]worktrees[\\/][^\\/]+$/.exec(worktreeGitDir(root) ?? '')?.[1];
  return main ? path.join(main, path.relative(root, folder)) : undefined;
}

/** Saves the footprints of a run. */
export interface FootprintSink {
  save(footprint: Footprint): void;
  /** These two return an id. */
  saveGroup(group: Group): string;
  saveText(text: ModuleText): string;
  saveShared(run: string, shared: SharedFootprint): void;
}

/** The footprints of a project's test files. A worktree also reads those of the main checkout. */
export class Store implements FootprintSink {
  readonly #stateDir: string;
  readonly #own: string;
  readonly #folders: string[];
  #index: Map<string, string[]> | undefined;
  #isPrepared = false;

  /** A workspace has one store, in the state folder of its root. */
  constructor(cwd: string, stateDir: string) {
    this.#stateDir = path.resolve(projectRoot(cwd), stateDir);
    this.#own = path.join(this.#stateDir, 'passes', FORMAT);
    this.#folders = [this.#own, inMainCheckout(this.#own) ?? []].flat();
  }

  /** Lists what the last run of each runner has found. */
  statuses(): ReuseStatus[] {
    const names = (attempt(() => readdirSync(this.#own)) ?? []).filter((name) => name.startsWith('status.'));
    return names.flatMap((name) => this.status(name.slice('status.'.length)) ?? []);
  }

  status(runner: string): ReuseStatus | undefined {
    return this.#read(`status.${runner}`, [this.#own]);
  }

  saveStatus(runner: string, status: ReuseStatus): void {
    if (JSON.stringify(status) !== JSON.stringify(this.status(runner) ?? {}))
      this.#write(`status.${runner}`, JSON.stringify(status));
  }

  /** Gives a text that changes whenever a file is added to the store or removed. */
  version(): string {
    return this.#folders.map((folder) => statOf(folder)?.mtimeMs).join();
  }

  /** Gives the footprints of a test file that are recent enough, newest first. */
  *footprintsOf(key: string): Generator<Footprint> {
    const names = this.#names().get(key) ?? [];
    for (const name of names.sort((a, b) => timeOf(b) - timeOf(a))) {
      const footprint = this.#read<Footprint>(name);
      // The damaged footprint may be a failure, so no older pass may be used.
      if (!footprint) return;
      yield footprint;
    }
  }

  /** Gives the newest footprint of each test file. */
  *newest(): Generator<Footprint> {
    for (const key of this.#names().keys())
      for (const footprint of this.footprintsOf(key)) {
        yield footprint;
        break;
      }
  }

  group(id: string): Group | undefined {
    return this.#read(`group.${id}`);
  }

  text(id: string): ModuleText | undefined {
    return this.#read(`text.${id}`);
  }

  readonly shared = memoize((run: string) => this.#read<SharedFootprint>(`run.${run}`));

  saveGroup(group: Group): string {
    return this.#saveByContent('group', group);
  }

  saveText(text: ModuleText): string {
    return this.#saveByContent('text', text);
  }

  saveShared(run: string, shared: SharedFootprint): void {
    this.#write(`run.${run}`, JSON.stringify(shared));
  }

  save(footprint: Footprint): void {
    const time = Math.floor(wallTime()).toString(36);
    this.#write(`${keyOf(footprint)}.${time}.${footprint.run}`, JSON.stringify(footprint));
  }

  /** Removes what is too old or too much, the oldest first. */
  prune(): void {
    for (const old of OLD_FORMATS) rmSync(path.join(this.#own, '..', old), { force: true, recursive: true });
    const newerOf = counter();
    const isRecent = (name: string): boolean =>
      /^(group|text|run|status)\./.test(name) || newerOf(name.slice(0, ID_LENGTH)) < KEPT_FOR_EACH_FILE;
    prune(listStored(this.#own, /./), { bytes: MAX_BYTES, milliseconds: LIFETIME_MS }, ({ name }) => isRecent(name));
  }

  #names(): Map<string, string[]> {
    const isRecent = (name: string): boolean => Math.abs(wallTime() - timeOf(name)) < LIFETIME_MS;
    this.#index ??= groupBy(
      this.#folders
        .flatMap((folder) => attempt(() => readdirSync(folder)) ?? [])
        .filter((name) => /^[\da-f]+\.\w+\.\w+$/.test(name) && isRecent(name)),
      (name) => name.slice(0, ID_LENGTH),
    );
    return this.#index;
  }

  /** Saving the same content again renews its time, so the file lives as long as the newest footprint that refers to it. */
  #saveByContent(kind: string, value: unknown): string {
    const text = JSON.stringify(value);
    const id = hash(text, ID_LENGTH);
    const [file, time] = [path.join(this.#own, `${kind}.${id}`), new Date(wallTime())];
    if (existsSync(file) && readFileSync(file, 'utf8') === `${id}\n${text}`) utimesSync(file, time, time);
    else this.#write(`${kind}.${id}`, text, id);
    return id;
  }

  #read<T>(name: string, folders: string[] = this.#folders): T | undefined {
    for (const folder of folders) {
      const stored = attempt(() => readFileSync(path.join(folder, name), 'utf8'));
      const text = stored?.slice(ID_LENGTH + 1) ?? '';
      if (stored?.startsWith(hash(text, ID_LENGTH))) return JSON.parse(text);
    }
    return undefined;
  }

  #write(name: string, text: string, checksum: string = hash(text, ID_LENGTH)): void {
    if (!this.#isPrepared)
      mkdirSync(path.join(prepareState(this.#stateDir, 'passes'), FORMAT), { recursive: true, mode: 0o700 });
    this.#isPrepared = true;
    writeAtomically(path.join(this.#own, name), `${checksum}\n${text}`);
  }
}
