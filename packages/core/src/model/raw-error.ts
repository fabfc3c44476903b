/** An error as an adapter found it. Core cleans it, and decides which frames are the project's. */
export interface RawError {
  type: string;
  message: string;
  /** The "at ..." lines of the stack, which are source-mapped already. */
  stack?: string;
  /**
   * The runner's own text for expected against actual, which is two labelled values or a diff.
   * It has none of the runner's colours, but it keeps escape codes that are part of the values.
   */
  comparison?: string;
  /** The error's own properties, already printed, so that the event stays plain data. */
  fields?: Record<string, string>;
  /** Says where a file is broken when no frame does. It gives a line, or a text that the line holds. */
  place?: { file: string; line?: number; holds?: string };
  cause?: RawError;
  others?: RawError[];
}
