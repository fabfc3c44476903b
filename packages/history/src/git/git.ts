import { execFile, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { closeSync, openSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { attempt, UsageError } from '@testwire/core/util';

// Tests that run in this process may mock child_process or fs later, so their functions are taken now.
const [runLater, runNow] = [execFile, spawnSync];
const [open, write, unlink, close] = [openSync, writeSync, unlinkSync, closeSync];

// Git must neither write to the repository nor start a daemon, and a file's name is never a pattern.
const READ_ONLY = ['--no-optional-locks', '--literal-pathspecs', '-c', 'core.fsmonitor=false'];
const LIMITS = { timeout: 5000, maxBuffer: 64_000_000, windowsHide: true } as const;
// A commit hook sets these for its own repository, and they would be wrong in a submodule.
const UNSET_REPOSITORY = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };
// A partial clone fetches what it lacks. A git that does not know the first variable is left with no protocol to use.
const NO_FETCH = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' };

/** Opens a private file that holds `text` and has no name. Returns undefined if the temporary folder cannot take it. */
function openInput(text: string): number | undefined {
  let fd: number | undefined;
  try {
    const file = path.join(tmpdir(), `testwire-${randomUUID()}`);
    fd = open(file, 'wx+', 0o600);
    unlink(file);
    // Writing at a position leaves the offset at the start, where git begins to read.
    if (write(fd, text, 0) === Buffer.byteLength(text)) return fd;
  } catch {
    // The caller falls back to a pipe.
  }
  if (fd !== undefined) close(fd);
  return undefined;
}

/** Runs git commands and caches their output. The output is undefined after any failure, also when git is not installed. */
export class Git {
  /** The number of commands in this process that were ended for taking too long. */
  static timeouts = 0;
  readonly #options;
  readonly #answers = new Map<string, string | undefined>();

  constructor(root: string) {
    this.#options = { ...LIMITS, cwd: root, env: { ...process.env, ...UNSET_REPOSITORY, ...NO_FETCH } };
  }

  /** Runs a command in the background, so that `ask` need not wait later. */
  prefetch(args: string[], then: () => void): void {
    const key = args.join('\0');
    // A failure to start can be ignored here, because `ask` tries again.
    attempt(() =>
      runLater('git', [...READ_ONLY, ...args], this.#options, (error, output) => {
        if (error?.killed && !this.#answers.has(key)) Git.timeouts++;
        if (!this.#answers.has(key)) this.#answers.set(key, error ? undefined : output);
        then();
      }),
    );
  }

  ask(args: string[]): string | undefined {
    const key = args.join('\0');
    if (!this.#answers.has(key)) this.#answers.set(key, this.bytes(args)?.toString());
    return this.#answers.get(key);
  }

  /** Like `ask`, but on a failure it throws a `UsageError` that names the cause. */
  require(args: string[]): string {
    const timeouts = Git.timeouts;
    const answer = this.ask(args);
    if (answer !== undefined) return answer;
    const cause = Git.timeouts > timeouts ? `took over ${LIMITS.timeout / 1000} s` : 'failed';
    throw new UsageError(`git ${args[0]} ${cause}, so the project's files are not known.`);
  }

  /** Returns output that may be binary or large, without caching it. */
  bytes(args: string[], input?: string): Buffer | undefined {
    // In some sandboxes, such as Codex's, a child never sees the end of the pipe that spawnSync makes for `input`.
    const fd = input === undefined ? undefined : openInput(input);
    const stdin = fd === undefined ? { input } : { stdio: [fd, 'pipe' as const, 'pipe' as const] };
    try {
      const { status, stdout, error } = runNow('git', [...READ_ONLY, ...args], { ...this.#options, ...stdin });
      if ((error as NodeJS.ErrnoException | undefined)?.code === 'ETIMEDOUT') Git.timeouts++;
      return status === 0 ? stdout : undefined;
    } finally {
      if (fd !== undefined) close(fd);
    }
  }

  /** Returns git's error message if it will not work in this folder, such as that the repository has another owner. */
  refusal(): string | undefined {
    const { status, stderr } = runNow('git', ['rev-parse', '--git-dir'], this.#options);
    return status ? stderr.toString().trim() : undefined;
  }
}
