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
  /** The error's location, if no stack frame has it. It is a line number, or in `holds` a quoted string to search the file for. */
  place?: { file: string; line?: number; holds?: string };
  cause?: RawError;
  others?: RawError[];
}
