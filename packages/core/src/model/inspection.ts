/** All that `testwire inspect` needs to know about a runner. */
export interface RunnerInspection {
  /**
   * This setup file connects the runner's hooks to the probe, which is the code that reads values beside the test.
   * `start` is an expression for a function. It takes a `TestHost` and returns the `ProbeHooks` that the file must call.
   * `timeout` replaces the default time limit of a test, in milliseconds.
   * `name` is the path of the file within a temporary folder.
   */
  setupFile(start: string, timeout?: number): { name: string; code: string };
  /** A regular expression for the text that the runner puts before a module's first line, if its source maps leave that text out. */
  wrapper?: string;
  /** Returns the flags that pick one project of the config. */
  projectFlags(project: string): string[];
}

/** The context in which a test file is about to run. */
export interface TestHost {
  /** The tests may have a global object and an environment of their own. */
  global: typeof globalThis;
  file: string | undefined;
  /** Returns the path of a module's source map, if the runner keeps the map apart from the compiled code. */
  sourceMapOf?(file: string): string | undefined;
}

export interface ProbeHooks {
  /** The test file has loaded, and none of its hooks has run yet. It gets all the file's tests in order, and returns those to skip. */
  loaded<Test>(tests: { names: string[]; test: Test }[]): Test[];
  /** `test` is one of those that `loaded` got. `errors` is called at the end, for the errors that failed the test. */
  testStarted(test: unknown, errors: () => unknown[]): void;
  /** The file's tests and hooks have all ended. */
  ended(): void;
}
