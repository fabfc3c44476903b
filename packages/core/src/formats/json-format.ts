import type { Options } from '../model/options.ts';
import type { RunResult } from '../model/result.ts';
import type { Document } from '../wire/document.ts';
import type { InterimMessage } from '../wire/messages.ts';

/** One way to write results as JSON. Each method returns the value to print. render.ts has the list of formats. */
export interface JsonFormat {
  /** Writes the last line of a run. `rest` tells the reader how to get what a budget cuts. */
  result(result: RunResult, options: Options, rest?: string): unknown;
  /** Writes the document of another command, such as a coverage report. */
  report(document: Document, options: Options): unknown;
  /** Writes a message that comes before the last line. */
  message(message: InterimMessage, options: Options): unknown;
}
