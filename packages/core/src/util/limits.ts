/** Sizes in characters, well above real use. Past them text is cut and marked. */
export const LIMITS = {
  /** One error message or diff: some 2,000 lines, more than anyone reads. */
  message: 100_000,
  /** The name of one test or suite. Table tests put whole values in theirs. */
  name: 2_000,
  /** One console call, and all the folded output that a result holds for one test. */
  log: 100_000,
  /** All logs of a run: a tenth of what the state folder keeps. */
  logsOfRun: 20_000_000,
  /** One line of the record. Only `complete` can reach it, at about 30,000 distinct failures. */
  recordLine: 32_000_000,
  /** One message that the reader accepts: twice the longest line written, to allow for indentation. */
  readMessage: 64_000_000,
  /** A source file that is opened for code lines. Larger ones are generated. */
  sourceFile: 5_000_000,
} as const;

/** For `complete`. Agent harnesses cut a command's output at 8,000 to 10,000 characters, and earlier messages take 2,000. */
export const DEFAULT_BUDGET = 6000;
