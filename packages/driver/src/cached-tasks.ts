import type { Warning } from '@testwire/core/model';
import { warning } from '@testwire/core/model';
import { listSome, plain, plural } from '@testwire/core/util';

/**
 * Turborepo starts a replayed task's log with this line, behind the task's name if it prefixes its lines.
 * The whole of it must match, because a project's own code may well print "cache hit".
 */
const TURBO_TASK = /^(?:(\S{1,200}): )?cache hit\b.*, (?:replaying|suppressing) .*\b[\da-f]{16}\b/;
const NX_TASK = /\bnx run (\S{1,200}) +\[(?:local cache|remote cache|existing outputs match the cache)/;
/** `vp run` prints each task's command, and with `--log` its name before that. */
const VITE_PLUS_TASK = /^(?:\[(\S{1,200})\] )?(?:~\S*)?\$ .* ◉ cache hit, replaying\s*$/;
/** The summaries of Turborepo, Nx, Nx 24 under an agent, and `pnpm pipeline`. The last two print no line for a replayed task. */
const SUMMARIES = [
  /^ *Cached: +(?<cached>\d+) cached, (?<total>\d+) total/,
  /\bNx read the output from the cache instead of running the command for (?<cached>\d+) out of (?<total>\d+) tasks/,
  /\bNX +(?<total>\d+) tasks?: \d+ succeeded, (?<cached>\d+) cached/,
  /^Pipeline ".*": (?<total>\d+) tasks?, \d+ passed \((?<cached>\d+) from cache\)/,
];
const LONGEST_LINE = 1000;

/** Reads a command's output for the test tasks that a task runner replayed from its cache. */
export class CachedTasks {
  readonly #words: string[];
  readonly #names: string[] = [];
  #sawTasks = false;
  #summary = { cached: 0, total: 0 };
  #partial = '';

  /** `command` is the text of the script, which names the tasks that it is about. */
  constructor(command: string) {
    this.#words = command.split(/[\s,="']+/);
  }

  take(text: string): void {
    const lines = (this.#partial + text).split('\n');
    this.#partial = (lines.pop() as string).slice(0, LONGEST_LINE);
    for (const line of lines) if (line.length < LONGEST_LINE && /cache/i.test(line)) this.#line(plain(line));
  }

  /** Returns the warning, if any test task was replayed. */
  warning(): Warning | undefined {
    // A task runner may be set to print no line for a task that it replays.
    const { cached, total } = this.#summary;
    const count = this.#names.length || (cached === total || !this.#sawTasks ? cached : 0);
    const message = `${plural(count, 'task')} passed earlier and came from the cache, so the counts leave them out`;
    return count ? warning('TASKS_CACHED', message, listSome(this.#names.filter(Boolean), 10) || undefined) : undefined;
  }

  #line(line: string): void {
    const { cached, total } = SUMMARIES.map((summary) => summary.exec(line)?.groups).find(Boolean) ?? {};
    if (cached) this.#summary = { cached: Number(cached), total: Number(total) };
    const task = TURBO_TASK.exec(line) ?? VITE_PLUS_TASK.exec(line);
    // Nx quotes a target that has a colon in its name.
    const name = task ? (task[1] ?? '') : NX_TASK.exec(line)?.[1]?.replaceAll('"', '');
    if (name === undefined) return;
    this.#sawTasks = true;
    // A task that the script does not name, such as a build, only ran because the tests depend on it.
    const isNamed = this.#words.some((word) => name.endsWith(`:${word}`) || name.endsWith(`#${word}`));
    if (!name || /[:#]test\b/.test(name) || isNamed) this.#names.push(name);
  }
}
