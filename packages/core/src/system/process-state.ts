interface ProcessState {
  /** The configs of the runs that already have a reporter, so that a second one listed there does nothing. */
  claimed: WeakSet<object>;
  /** Output files that this process has replaced; later runs in watch mode append. */
  replaced: Set<string>;
  /** The number of runs that have started in this process. */
  runs: number;
  /** Receives the text that is written to stdout and stderr. See intercept.ts. */
  listener?: (stream: 'stdout' | 'stderr', text: string) => 'taken' | 'pass';
  patches: WeakSet<object>;
  /** See adapter/hold-stdout.ts. */
  takeHeld?: () => string;
  /** The `Supervisor`, once a runner in this process has joined a `testwire run`. */
  supervisor?: object;
}

const KEY = Symbol.for('testwire.shared.1');
const holder = globalThis as { [KEY]?: ProcessState };
holder[KEY] ??= { claimed: new WeakSet(), replaced: new Set(), runs: 0, patches: new WeakSet() };

/** This state is global, because each package bundles its own copy of core and a module's variable would not be shared. */
export const processState: ProcessState = holder[KEY];

/** Our reporters store their options under this key, which also distinguishes them from the project's own reporters. */
export const REPORTER_OPTIONS: unique symbol = Symbol.for('testwire.options');
