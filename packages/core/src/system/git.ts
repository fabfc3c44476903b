import { execFile, spawnSync } from 'node:child_process';

// Taken now: tests that run in this process may mock child_process later.
const [runLater, runNow] = [execFile, spawnSync];

// No optional locks, no file-system monitor: git must neither write to the repository nor start a daemon.
const READ_ONLY = ['--no-optional-locks', '-c', 'core.fsmonitor=false', '-c', 'core.quotePath=false'];
const LIMITS = { timeout: 5000, maxBuffer: 64_000_000, encoding: 'utf8', windowsHide: true } as const;

/** Asks git each question once. Any failure, git's absence included, is an undefined answer. */
export class Git {
  readonly #root: string;
  readonly #asked = new Set<string>();
  readonly #answers = new Map<string, string | undefined>();

  constructor(root: string) {
    this.#root = root;
  }

  /** Asks in the background, so that `ask` need not wait later. */
  prefetch(args: string[], then?: () => void): void {
    const key = args.join(' ');
    if (this.#asked.has(key)) return;
    this.#asked.add(key);
    try {
      runLater('git', [...READ_ONLY, ...args], { cwd: this.#root, ...LIMITS }, (error, output) => {
        if (!this.#answers.has(key)) this.#answers.set(key, error ? undefined : output);
        then?.();
      });
    } catch {
      // `ask` tries again.
    }
  }

  ask(args: string[]): string | undefined {
    const key = args.join(' ');
    if (!this.#answers.has(key)) {
      const { status, stdout } = runNow('git', [...READ_ONLY, ...args], { cwd: this.#root, ...LIMITS });
      this.#answers.set(key, status === 0 ? stdout : undefined);
    }
    return this.#answers.get(key);
  }
}
