import { execFile, spawnSync } from 'node:child_process';

// Tests that run in this process may mock child_process later, so its functions are taken now.
const [runLater, runNow] = [execFile, spawnSync];

// Git must neither write to the repository nor start a daemon, and a file's name is never a pattern.
const READ_ONLY = ['--no-optional-locks', '--literal-pathspecs', '-c', 'core.fsmonitor=false'];
const LIMITS = { timeout: 5000, maxBuffer: 64_000_000, windowsHide: true } as const;
// A commit hook sets these for its own repository, and they would be wrong in a submodule.
const OF_ONE_REPOSITORY = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

/** Asks git each question once. The answer is undefined after any failure, also when git is not installed. */
export class Git {
  readonly #options;
  readonly #answers = new Map<string, string | undefined>();

  constructor(root: string) {
    this.#options = { ...LIMITS, cwd: root, env: { ...process.env, ...OF_ONE_REPOSITORY } };
  }

  /** Asks in the background, so that `ask` need not wait later. */
  prefetch(args: string[], then: () => void): void {
    const key = args.join('\0');
    try {
      runLater('git', [...READ_ONLY, ...args], this.#options, (error, output) => {
        if (!this.#answers.has(key)) this.#answers.set(key, error ? undefined : output);
        then();
      });
    } catch {
      // The failure can be ignored here, because `ask` tries again.
    }
  }

  ask(args: string[]): string | undefined {
    const key = args.join('\0');
    if (!this.#answers.has(key)) this.#answers.set(key, this.bytes(args)?.toString());
    return this.#answers.get(key);
  }

  /** Gives an answer that may be binary or large, and does not remember it. */
  bytes(args: string[], input?: string): Buffer | undefined {
    const { status, stdout } = runNow('git', [...READ_ONLY, ...args], { ...this.#options, input });
    return status === 0 ? stdout : undefined;
  }

  /** Returns git's own words for why it will not work in this folder, such as that the repository has another owner. */
  refusal(): string | undefined {
    const { status, stderr } = runNow('git', ['rev-parse', '--git-dir'], this.#options);
    return status ? stderr.toString().trim() : undefined;
  }
}
