import { closeSync, constants, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Options } from '../model/options.ts';
import { messageOf } from '../util/errors.ts';
import type { Message } from '../wire/messages.ts';
import { newStamp } from './clock.ts';
import { plainFile } from './plain-file.ts';
import { processState } from './process-state.ts';
import { liveMarkerOf, pruneRecords } from './record-pruning.ts';
import { prepareState } from './state-folder.ts';
import { Writer } from './writer.ts';

const BATCH_LINES = 200;
/** Without the last flag, opening a FIFO would wait for ever for a reader. With it, that is an error. */
const APPEND = constants.O_WRONLY | constants.O_CREAT | constants.O_APPEND | (constants.O_NONBLOCK ?? 0);

/** Empties `outputFile`, once in a process, so that an earlier run's verdict is not mistaken for this one's. */
export function replaceOutputFile(cwd: string, { outputFile }: Options): void {
  const file = outputFile && path.resolve(cwd, outputFile);
  if (!file || processState.replaced.has(file)) return;
  processState.replaced.add(file);
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    // A FIFO has nothing to empty, and its reader would take this for the end of the stream.
    if (plainFile(file)) writeFileSync(file, '');
  } catch {
    // The run says so when it cannot open the file.
  }
}

interface Target {
  file: string;
  fd?: number;
  writer?: Writer;
}

/** Writes the whole of a run to the state folder and to `outputFile` as it goes. It never throws. */
export class RecordFile {
  /** The path of the record in the state folder, if there is one. */
  readonly path: string | undefined;
  readonly #stateDir: string | undefined;
  readonly #heldRuns: () => string[];
  readonly #faults = new Set<string>();
  #targets: Target[] = [];
  readonly #batch: Message[] = [];
  #turn: NodeJS.Immediate | undefined;

  constructor(cwd: string, options: Options, executionId: string, heldRuns: () => string[]) {
    this.#heldRuns = heldRuns;
    if (options.stateDir) {
      const stateDir = path.resolve(cwd, options.stateDir);
      // Deterministic runs share an id, but each needs a file of its own.
      const name = `${options.deterministic ? newStamp().executionId : executionId}.ndjson`;
      const file = path.join(stateDir, 'runs', name);
      this.#attempt(options.stateDir, () => {
        prepareState(stateDir, 'runs');
        this.#targets.push(this.#open({ file }, 0o600));
        writeFileSync(liveMarkerOf(file), '', { mode: 0o600 });
      });
      if (this.#targets.length) [this.path, this.#stateDir] = [file, stateDir];
    }
    if (options.outputFile) {
      const file = path.resolve(cwd, options.outputFile);
      replaceOutputFile(cwd, options);
      this.#attempt(options.outputFile, () => this.#targets.push(this.#open({ file })));
    }
    this.#prune();
  }

  get descriptors(): number[] {
    return this.#targets.flatMap(({ fd }) => fd ?? []);
  }

  /** Names each file that could not be written, with the cause. */
  get faults(): string[] {
    return [...this.#faults];
  }

  /** Lines are written in batches, at the latest when the event loop turns. */
  add(message: Message): void {
    if (!this.#targets.length) return;
    this.#turn ??= setImmediate(() => {
      this.#turn = undefined;
      this.flush();
    });
    if (this.#batch.push(message) >= BATCH_LINES) this.flush();
  }

  flush(): void {
    if (!this.#batch.length) return;
    let batch = '';
    for (const message of this.#batch.splice(0)) batch += `${JSON.stringify(message)}\n`;
    for (const target of this.#targets) {
      this.#attempt(target.file, () => {
        // After a failed write the file would have a hole in it.
        if (target.writer?.fault) return;
        const writer = target.writer ?? this.#open(target).writer;
        writer.write(batch);
        writer.flush();
        if (writer.fault) throw writer.fault;
      });
    }
  }

  /** A line that is added after this opens the files again. */
  close(): void {
    this.flush();
    for (const { file, fd } of this.#targets) if (fd !== undefined) this.#attempt(file, () => closeSync(fd));
    this.#targets = this.#targets.filter(({ writer }) => !writer?.fault).map(({ file }) => ({ file }));
    const record = this.path;
    if (record) this.#attempt(record, () => rmSync(liveMarkerOf(record), { force: true }));
    this.#prune();
  }

  #open(target: Target, mode?: number): Required<Target> {
    const fd = openSync(target.file, APPEND, mode);
    return Object.assign(target, { fd, writer: new Writer(fd) });
  }

  #prune(): void {
    const [stateDir, current] = [this.#stateDir, this.path];
    if (stateDir && current) this.#attempt(stateDir, () => pruneRecords(stateDir, current, this.#heldRuns));
  }

  #attempt(what: string, action: () => unknown): void {
    try {
      action();
    } catch (error) {
      const noReader = (error as NodeJS.ErrnoException).code === 'ENXIO';
      this.#faults.add(
        `Cannot write ${what}: ${noReader ? 'it is a pipe that nothing reads (ENXIO)' : messageOf(error)}`,
      );
    }
  }
}
