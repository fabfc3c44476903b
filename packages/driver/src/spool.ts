import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { SpoolEvent, SpoolSettings } from '@testwire/core/model';
import { attachOption, mayRunOnlySome, SPOOL_FILES } from '@testwire/core/system';
import { attempt } from '@testwire/core/util';
import { os } from './os/index.ts';
import { builtFile } from './process/built-file.ts';
import { GrowingFile } from './process/growing-file.ts';

const MAX_OUTPUT_BYTES = 64_000_000;

export type StreamName = 'stdout' | 'stderr';

/** Where the command's output goes: both streams into one file, or each named stream into a file of its own. */
export type Capture = 'together' | StreamName[];

export interface SpoolListener {
  /** `source` is the same for all the events of one runner. With `.notes` added, it is the folder of that runner's notes. */
  onEvent(source: string, event: SpoolEvent): void;
  onOutput(text: string, stream: StreamName): void;
}

/** The private folder through which the runners beneath a command report, and in which its output is captured. */
export class Spool {
  /** The command's stdin, stdout and stderr. */
  readonly stdio: ('ignore' | 'inherit' | number)[];
  readonly #folder: string;
  readonly #listener: SpoolListener;
  readonly #outputs: { stream: StreamName; file: GrowingFile }[];
  /** `partial` is the start of a line that has not been written whole yet. */
  readonly #runners = new Map<string, { file: GrowingFile; partial: string }>();

  constructor(
    folder: string,
    settings: Omit<SpoolSettings, 'outputs' | 'dist'>,
    capture: Capture,
    listener: SpoolListener,
  ) {
    this.#folder = folder;
    this.#listener = listener;
    const streams = capture === 'together' ? (['stdout'] as const) : capture;
    const outputs = streams.map((stream) => path.join(folder, stream));
    this.#outputs = streams.map((stream) => ({ stream, file: new GrowingFile(path.join(folder, stream)) }));
    const fdOf = (name: StreamName): number | 'inherit' =>
      this.#outputs.find(({ stream }) => capture === 'together' || stream === name)?.file.fd ?? 'inherit';
    this.stdio = ['ignore', fdOf('stdout'), fdOf('stderr')];
    const whole: SpoolSettings = { ...settings, outputs, dist: builtFile('') };
    writeFileSync(path.join(folder, SPOOL_FILES.settings), JSON.stringify(whole));
    // The file is copied because a step such as `npm ci` may remove the original, and Plug'n'Play keeps it in a zip file.
    writeFileSync(path.join(folder, SPOOL_FILES.attach), readFileSync(builtFile(SPOOL_FILES.attach)));
    const tag = mayRunOnlySome(settings) ? path.basename(folder) : undefined;
    os.writeNodeShim(path.join(folder, SPOOL_FILES.shims), attachOption(folder), tag);
  }

  /** Passes on all that has been written since the last call. */
  read(): void {
    // Output that is written during this call waits for the next, because an event may have to come before it.
    const sizes = this.#outputs.map(({ file }) => file.size);
    const batches = this.#sources().map((source) => ({ source, events: this.#eventsOf(source) }));
    const startOf = ({ events }: (typeof batches)[number]): number =>
      events[0]?.type === 'joined' ? events[0].time : 0;
    for (const { source, events } of batches.sort((a, b) => startOf(a) - startOf(b)))
      for (const event of events) {
        if (event.at) this.#readOutput(event.at);
        this.#listener.onEvent(source, event);
      }
    this.#readOutput(sizes);
    for (const { file } of this.#outputs) file.limit(MAX_OUTPUT_BYTES);
  }

  close(): void {
    for (const { file } of [...this.#outputs, ...this.#runners.values()]) file.close();
  }

  #sources(): string[] {
    for (const name of readdirSync(this.#folder).filter((entry) => entry.endsWith('.events'))) {
      const source = path.join(this.#folder, path.parse(name).name);
      if (!this.#runners.has(source))
        this.#runners.set(source, { file: new GrowingFile(`${source}.events`), partial: '' });
    }
    return [...this.#runners.keys()];
  }

  #eventsOf(source: string): SpoolEvent[] {
    const events: SpoolEvent[] = [];
    const runner = this.#runners.get(source);
    runner?.file.read((text) => {
      const lines = text.split('\n');
      lines[0] = runner.partial + lines[0];
      runner.partial = lines.pop() as string;
      // A line is cut short if the disk was full when it was written.
      for (const event of lines.map((line) => attempt(() => JSON.parse(line)))) if (event) events.push(event);
    });
    return events;
  }

  #readOutput(sizes: number[]): void {
    for (const [at, { stream, file }] of this.#outputs.entries())
      file.read((text) => this.#listener.onOutput(text, stream), sizes[at]);
  }
}
