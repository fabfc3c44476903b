import path from 'node:path';
import { unfinishedResult } from '../analysis/verdict.ts';
import { warning } from '../model/notices.ts';
import type { RunResult } from '../model/result.ts';
import { messageOf } from '../util/errors.ts';
import { clip } from '../util/text.ts';
import type { RunUpdate, Sink, SinkContext, SinkFactory } from './sink.ts';

/** Hands each update, and then the result, to several sinks that know nothing of each other. */
export class Multiplexer {
  readonly #sinks: Sink[];
  readonly #context: SinkContext;

  constructor(factories: SinkFactory[], context: SinkContext) {
    this.#sinks = factories.flatMap((create) => create(context) ?? []);
    this.#context = context;
  }

  get recordPath(): string | undefined {
    return this.#sinks.find(({ recordPath }) => recordPath)?.recordPath;
  }

  get descriptors(): number[] {
    return this.#sinks.flatMap(({ descriptors = [] }) => descriptors);
  }

  /** An unwritable state folder fails both the record and the history, so only one sink's faults are reported. */
  get faults(): string[] {
    return this.#sinks.findLast((sink) => sink.faults?.length)?.faults ?? [];
  }

  readonly publish = (update: RunUpdate): void => {
    for (const sink of this.#sinks) sink.onEvent(update);
  };

  /** Ends every sink, and returns the result as the last of them saw it. `build` may throw; a last line is still written. */
  end(build: () => RunResult, hurried?: boolean): RunResult {
    let result: RunResult;
    try {
      result = build();
    } catch (fault) {
      result = this.#afterFault(fault);
    }
    for (const sink of this.#sinks) {
      try {
        sink.onEnd(this.#withStorageFaults(result), hurried);
      } catch (fault) {
        result = this.#afterFault(fault);
        sink.onEnd(result, hurried);
      }
    }
    return this.#withStorageFaults(result);
  }

  #withStorageFaults(result: RunResult): RunResult {
    const warnings = this.faults.map((fault) =>
      warning('STATE_UNAVAILABLE', fault.replaceAll(this.#context.cwd + path.sep, '')),
    );
    return { ...result, warnings: [...result.warnings, ...warnings] };
  }

  #afterFault(fault: unknown): RunResult {
    const message = `testwire could not build the result: ${clip(messageOf(fault), 150)}`;
    const { passed, failed, elapsed } = this.#context.progress();
    const counts = { passed, failed, skipped: 0, duration: elapsed, problems: failed };
    return {
      ...unfinishedResult(this.#context.stamp, counts, [{ code: 'INTERRUPTED', message }]),
      warnings: [warning('REPORTER_FAULT', message)],
    };
  }
}
