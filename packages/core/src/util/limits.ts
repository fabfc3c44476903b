/** These sizes are in characters, and well above real use. Longer text is cut, and the cut is marked. */
export const LIMITS = {
  /** For one error message or diff. That is some 2,000 lines, which is more than anyone reads. */
  message: 100_000,
  /** The name of one test or suite. Table tests put whole values in theirs. */
  name: 2_000,
  /** One console call, and all the folded output that a result holds for one test. */
  log: 100_000,
  /** For all logs of a run. That is a tenth of what the state folder keeps. */
  logsOfRun: 20_000_000,
  /** The end of a process's output, in which the cause of its exit is looked for. */
  tail: 20_000,
  /** One line of the record. Only `complete` can reach it, at about 30,000 distinct failures. */
  recordLine: 32_000_000,
  /** For one message that the reader accepts. It is twice the longest line that is written, to allow for indentation. */
  readMessage: 64_000_000,
  /** A source file that is opened for code lines. Larger ones are generated. */
  sourceFile: 5_000_000,
} as const;

/** The default size of `complete`. Agents cut a command's output at 8,000 to 10,000 characters, and the earlier messages take 2,000. */
export const DEFAULT_BUDGET = 6000;
