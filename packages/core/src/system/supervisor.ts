import { existsSync, fstatSync, mkdirSync, openSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isatty } from 'node:tty';
import type { FootprintEvent, SelectionReply } from '../model/footprint.ts';
import { RUN_ALL } from '../model/footprint.ts';
import type { Mode } from '../model/options.ts';
import type { Narrowing, ProcessStart, SpoolEvent, SpoolSettings } from '../model/supervision.ts';
import { attempt, messageOf } from '../util/errors.ts';
import { isWithin } from '../util/paths.ts';
import { FileGate } from './file-gate.ts';
import { onFinalExit } from './process-hooks.ts';
import { processState } from './process-state.ts';
import { addSpoolVariables, removeSpoolVariables, SPOOL_FILES, SPOOL_VARIABLE } from './spool-variables.ts';
import { Writer } from './writer.ts';

// Tests that run in this process may mock or spy on these functions later, so the originals are saved here.
const [fstat, stringify] = [fstatSync, JSON.stringify];

/** The command needs to know which output came before these events. */
const ORDERED_WITH_OUTPUT = new Set(['joined', 'fileStarted', 'fileFinished', 'end', 'exit']);
const ANSWER_POLL_MS = 4;

export interface SpoolLink {
  folder: string;
  settings: SpoolSettings;
  /** How this process was started. It is set only with `SpoolSettings.hold`. */
  start?: ProcessStart;
}

/** Returns undefined if the folder is no spool, or its run has ended. */
export function openSpool(folder: string | undefined): SpoolLink | undefined {
  if (!folder) return undefined;
  return attempt(() => ({
    folder,
    settings: JSON.parse(readFileSync(path.join(folder, SPOOL_FILES.settings), 'utf8')),
  }));
}

/** Creates the runner's event file. Its ordinal counts the runners of the same kind that started earlier in `cwd`. */
function claimFile(spool: string, runner: string, cwd: string): { name: string; fd: number; ordinal: number } {
  const place = [...cwd].reduce((sum, char) => Math.imul(sum, 31) + char.charCodeAt(0), 7) >>> 0;
  for (let ordinal = 0; ; ordinal++) {
    const name = path.join(spool, `${runner}-${place}-${ordinal}`);
    try {
      return { name, fd: openSync(`${name}.events`, 'ax', 0o600), ordinal };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}

/** A runner's connection to the `testwire run` above it. Making one removes testwire's variables, so that tests see none. */
export class Supervisor {
  readonly settings: SpoolSettings;
  readonly narrowing: Narrowing | undefined;
  readonly commandLine: boolean;
  readonly #link: SpoolLink;
  readonly #name: string;
  readonly #channel: Writer;
  readonly #outputs: number[];
  readonly #direct: boolean;
  readonly #isToBeHeld: boolean;
  readonly #inCwd: boolean;
  readonly #stopWatching: () => void;
  #mode: Mode;
  /** This is set under `--fail-fast`. */
  readonly gate: FileGate | undefined;
  /** This is called before the result of a file is sent. */
  beforeResult: (() => void) | undefined;

  constructor(link: SpoolLink, runner: string, commandLine: boolean) {
    const { folder: spool, settings } = link;
    const [folder, step] = [process.cwd(), process.env.npm_lifecycle_event];
    const { name, fd, ordinal } = claimFile(spool, runner, folder);
    const { hold, outputs } = settings;
    this.settings = settings;
    this.narrowing = settings.narrowing?.[runner];
    this.commandLine = commandLine;
    this.#link = link;
    this.#name = name;
    this.#channel = new Writer(fd);
    this.#outputs = outputs.map((file) => openSync(file, 'r'));
    const captures = outputs.map((file) => statSync(file, { bigint: true }));
    this.#direct = [1, 2].every((stream) => {
      // The stream may be a pipe. See plain-file.ts for why that takes bigints.
      const { dev, ino } = fstat(stream, { bigint: true });
      return isatty(stream) ? settings.mode === 'human' : captures.some((it) => it.dev === dev && it.ino === ino);
    });
    this.#isToBeHeld = hold?.runner === runner && (hold.ordinal ?? 0) <= ordinal && (hold.step ?? step) === step;
    this.#inCwd = folder === settings.cwd;
    this.#mode = settings.mode;
    removeSpoolVariables(process.env, spool, settings.variables);
    processState.supervisor = this;
    this.send({ type: 'joined', runner, time: Date.now(), folder, step, ordinal, commandLine, direct: this.#direct });
    this.gate = settings.failFast ? new FileGate(name, this.send) : undefined;
    this.#stopWatching = onFinalExit((code) => {
      this.send({ type: 'exit', code });
      this.gate?.leave();
    });
  }

  /** The reporter's mode. A runner whose output goes to a pipe or a file prints as usual, since a step may read it. */
  get mode(): Mode {
    return this.#direct ? this.#mode : 'human';
  }

  /** Returns only when the event is in the spool, since the process may be killed next. */
  readonly send = (event: SpoolEvent): void => {
    if (event.type === 'fileFinished') this.beforeResult?.();
    const at = ORDERED_WITH_OUTPUT.has(event.type) ? this.#outputs.map((fd) => fstat(fd).size) : undefined;
    this.#channel.write(`${stringify(at ? { ...event, at } : event)}\n`);
    this.#channel.flush();
  };

  /** Passes on the reporter's options from the runner's config. */
  configured(options: unknown): void {
    const mode = String((options as { mode?: unknown } | undefined)?.mode).toLowerCase();
    if (this.settings.configMaySetMode && this.#inCwd && (mode === 'ai' || mode === 'human')) this.#mode = mode;
    try {
      this.send({ type: 'configured', options });
    } catch {
      // The options are not plain data.
      this.send({ type: 'configured', options: {} });
    }
  }

  fault(what: string, error: unknown): void {
    this.send({ type: 'warning', code: 'REPORTER_FAULT', message: `${what}: ${messageOf(error).slice(0, 200)}` });
  }

  recordingFailed(error: unknown): void {
    this.fault('No pass is reused, because recording could not start', error);
  }

  /** Says whether only some of the runner's files are to run. */
  get selectsFiles(): boolean {
    return Boolean(this.narrowing?.paths.length || this.narrowing?.words.length);
  }

  /**
   * Keeps those of the runner's files that the run is narrowed to. `matches` is the runner's own filter for a word.
   * If this runner is to pause for a trial (`SpoolSettings.hold`), the promise never settles.
   */
  async select<T>(
    all: readonly T[],
    { fileOf, matches, passesWithNone }: FileFilter<T>,
  ): Promise<{ item: T; lines: number[] }[]> {
    const { paths = [], words = [] } = this.narrowing ?? {};
    const named = new Set<string>();
    const kept = all.flatMap((item) => {
      const file = path.resolve(fileOf(item));
      const asked = paths.filter((one) => isWithin(one.path, file));
      if (asked.some((one) => one.path === file)) named.add(file);
      const lines = asked.flatMap(({ line }) => line ?? []);
      if (words.some((word) => matches(word, item))) return { item, lines: [] };
      return asked.length ? { item, lines: lines.length === asked.length ? lines : [] } : [];
    });
    if (this.#isToBeHeld && kept.length) await this.#hold([...named]);
    if (this.settings.hold) kept.length = 0;
    this.send({ type: 'selected', count: kept.length, named: [...named], passesWithNone });
    return kept;
  }

  /** Sends a question, and waits for the file in which the command answers. */
  async ask(question: FootprintEvent): Promise<SelectionReply> {
    const file = `${this.#name}.answer`;
    rmSync(file, { force: true });
    this.send(question);
    while (!existsSync(file)) {
      if (!existsSync(this.#link.folder)) return RUN_ALL;
      await setTimeout(ANSWER_POLL_MS);
    }
    return JSON.parse(readFileSync(file, 'utf8'));
  }

  /** Makes a folder in the spool for the files that this runner shares with its workers. */
  folderFor(kind: 'notes' | 'footprints' | 'gate'): string {
    mkdirSync(`${this.#name}.${kind}`, { recursive: true });
    return `${this.#name}.${kind}`;
  }

  /** Ends the connection in a program that embeds the runner, which may go on to start another. */
  release(): void {
    if (this.commandLine || processState.supervisor !== this) return;
    this.#stopWatching();
    this.gate?.release();
    processState.supervisor = undefined;
    addSpoolVariables(process.env, this.#link.folder);
  }

  #hold(named: string[]): Promise<never> {
    // A process that its parent talks to, such as a task runner's worker, does nothing when it is started alone.
    this.send({ type: 'held', named, start: process.send ? undefined : this.#link.start });
    return new Promise(() => setInterval(() => existsSync(this.#link.folder) || process.exit(1), 500));
  }
}

interface FileFilter<T> {
  fileOf(item: T): string;
  matches(word: string, item: T): boolean;
  /** The runner's own `passWithNoTests` setting, before testwire overrides it. */
  passesWithNone: boolean;
}

export function mayRunOnlySome(settings: Pick<SpoolSettings, 'narrowing' | 'footprints' | 'failFast'>): boolean {
  return Boolean(settings.narrowing || settings.footprints || settings.failFast);
}

/** Returns the connection of this process. A reporter that a config lists makes one, if the attach file was not loaded. */
export function findSupervisor(runner: string): Supervisor | undefined {
  const link = processState.supervisor ? undefined : openSpool(process.env[SPOOL_VARIABLE]);
  if (!link) return processState.supervisor as Supervisor | undefined;
  const supervisor = new Supervisor(link, runner, false);
  if (mayRunOnlySome(link.settings))
    supervisor.fault('All tests ran', `testwire could join ${runner} only through the reporter in its config`);
  return supervisor;
}

/** A runner that has joined a `testwire run`. */
export interface JoinedRunner<Recording> {
  supervisor: Supervisor;
  /** Under `--affected`, this is what `startRunner` of the runner's recorder has returned. */
  recording?: Recording;
}

/** Connects a runner to the command, and loads its recorder if the command wants footprints. */
export function joinRunner<Recording>(link: SpoolLink, runner: string, commandLine: boolean): JoinedRunner<Recording> {
  const supervisor = new Supervisor(link, runner, commandLine);
  if (!link.settings.footprints) return { supervisor };
  const file = path.join(link.settings.dist, `${runner}-recorder.cjs`);
  try {
    return { supervisor, recording: createRequire(file)('./own-realm.cjs').load(file).startRunner(supervisor) };
  } catch (error) {
    supervisor.recordingFailed(error);
    return { supervisor };
  }
}

/** How one kind of runner is found in a Node process, and joined. It runs in every Node process, so it must be cheap. */
export type RunnerAttachment = (link: SpoolLink) => void;

/** Says whether this process runs a script whose path, or real path, matches. */
export function isMainScript(pattern: RegExp): boolean {
  const main = process.argv[1];
  return main !== undefined && (pattern.test(main) || (existsSync(main) && pattern.test(realpathSync(main))));
}

/** Says whether the arguments ask a program only to print something about itself. */
export function asksForHelp(args: string[]): boolean {
  return args.some((arg) => /^(-h|--help|-v|--version)$/.test(arg));
}
