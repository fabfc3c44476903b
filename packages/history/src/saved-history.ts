import path from 'node:path';
import type { Options } from '@testwire/core/model';
import { Workspace } from '@testwire/core/system';
import { compareText, groupBy } from '@testwire/core/util';
import { Checkout } from './git/checkout.ts';
import type { OpenFailure, PastRun } from './model/runs.ts';
import { findUnresolved, isUndeclared, labelOf, toOpenFailure, type Unresolved } from './runs/open.ts';
import { Timeline } from './runs/timeline.ts';
import { readPassed, readRunsOf } from './store.ts';

/** The history of one package, as a command reads it between runs. It is empty when `stateDir` is false. */
export class SavedHistory {
  readonly #workspace: Workspace;
  readonly stateDir: string | undefined;
  /** The oldest run comes first. */
  readonly runs: PastRun[];
  /** A folder that uses two runners has a timeline for each. */
  readonly #timelines: Timeline[];

  constructor(cwd: string, { stateDir }: Pick<Options, 'stateDir'>) {
    this.#workspace = new Workspace(cwd);
    this.stateDir = stateDir ? path.resolve(cwd, stateDir) : undefined;
    const runs = this.stateDir ? readRunsOf(cwd, this.stateDir) : [];
    this.runs = runs;
    this.#timelines = Array.from(groupBy(runs, ({ place }) => place).values(), (own) => new Timeline(own, readPassed));
  }

  /** Finds the last run in which a test passed, or in which a file loaded and ended cleanly. */
  lastPass(id: string): Pick<PastRun, 'id' | 'time' | 'code'> | undefined {
    return this.#timelines.flatMap((timeline) => timeline.lastPass(id) ?? []).sort((a, b) => b.time - a.time)[0];
  }

  /** Says whether a test has passed or failed after a time. */
  hasRunSince(id: string, time: number): boolean {
    return this.#timelines.some((timeline) => (timeline.last(id)?.run.time ?? 0) > time);
  }

  /** Lists every test and file that failed when it last ran, except those whose file is gone or that are only on another branch. */
  openFailures(): OpenFailure[] {
    const { gitRoot } = this.#workspace;
    const checkout = gitRoot && new Checkout(gitRoot);
    // Git is asked last, because it is slow.
    const isElsewhere = (one: Unresolved): boolean =>
      Boolean(checkout && isUndeclared(one, this.#workspace) && checkout.code?.branch !== one.run.code?.branch);
    return this.#timelines
      .flatMap(findUnresolved)
      .filter((one) => this.#workspace.exists(one.file) && !isElsewhere(one))
      .sort((a, b) => b.run.time - a.run.time || compareText(labelOf(a), labelOf(b)))
      .map(toOpenFailure);
  }
}
