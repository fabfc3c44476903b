/** An error as an adapter found it. Core cleans it, and decides which frames are the project's. */
export interface RawError {
  type: string;
  message: string;
  /** Lines of "at ..." frames, source-mapped. */
  stack?: string;
  /** The runner's own text for expected against actual: two labelled values, or a diff. */
  comparison?: string;
  /** Where a file is broken, when no frame says so: a line, or a text that the line holds. */
  place?: { file: string; line?: number; holds?: string };
  cause?: RawError;
  others?: RawError[];
}
