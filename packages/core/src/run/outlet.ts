import { createDocument, type Stamp } from '../format/document.ts';
import type { CompleteMessage } from '../format/messages.ts';
import { warning } from '../format/notices.ts';
import { type Extras, renderDocument } from '../format/render.ts';
import type { TestResults } from '../format/results.ts';
import type { Mode } from '../io/mode.ts';
import type { Options } from '../io/options.ts';
import { stderr, stdout } from '../io/writer.ts';
import { clip, messageOf } from '../text.ts';
import { colours, summaryView } from '../view/summary.ts';
import { Echo } from './foreign.ts';
import { toSummary } from './verdict.ts';

/** A process that was told to end waits no longer than this for a reader that takes nothing. */
const PATIENCE_WHEN_CUT_MS = 2000;

/** Where a run's output goes: messages for an agent, a summary for a person, or nothing. */
export class Outlet {
  readonly echo = new Echo();
  readonly #mode: Mode;
  readonly #options: Options;

  constructor(mode: Mode, options: Options) {
    this.#mode = mode;
    this.#options = options;
  }

  message(text: string): void {
    if (this.#mode !== 'ai') return;
    this.echo.endLine();
    stdout.write(text);
  }

  complete(result: CompleteMessage, extras: Extras): void {
    if (this.#mode === 'ai') {
      const text = renderDocument(result, this.#options, extras);
      this.echo.endLine();
      stderr.flush(PATIENCE_WHEN_CUT_MS);
      stdout.write(text);
    } else if (this.#mode === 'human' && result.status !== 'success') {
      // Beside the runner's own report: Jest prints to stderr, Vitest to stdout.
      const [stream, writer] =
        result.metadata.framework === 'jest' ? [process.stderr, stderr] : [process.stdout, stdout];
      const text = `\n${summaryView(result, colours(stream))}\n`;
      if (stream.writableLength) stream.write(text);
      else writer.write(text);
    }
  }

  flush(signalled = false): void {
    for (const writer of [stderr, stdout]) writer.flush(signalled ? PATIENCE_WHEN_CUT_MS : undefined);
  }
}

/** The last line when the real one could not be built. It is never ok, since nothing is known for sure. */
export function lastResort(stamp: Stamp, counts: { passed: number; failed: number }, fault: unknown): CompleteMessage {
  const message = `testwire could not build the result: ${clip(messageOf(fault), 150)}`;
  const { passed, failed } = counts;
  const document = createDocument<TestResults>(stamp, {
    outputType: 'test_results',
    status: 'error',
    headline: message,
    duration: 0,
    data: {
      summary: toSummary({ passed, failed, skipped: 0, flaky: 0, duration: 0, problems: failed }),
      suites: [],
      failures: [],
      omitted: failed || undefined,
      flaky: [],
    },
    warnings: [warning('REPORTER_FAULT', message)],
    errors: [{ code: 'INTERRUPTED', message }],
  });
  return { streamType: 'complete', ...document };
}
