import path from 'node:path';
import type { CodeState, PastRun } from '../model/history.ts';
import type { Options } from '../model/options.ts';
import { isOk } from '../model/status.ts';
import { groupBy } from '../util/collections.ts';
import { Checkout } from './checkout.ts';
import { readRunsOf } from './history-store.ts';
import { findUp, readText } from './workspace.ts';

// The stop hook loads this file each time an agent stops, so it imports little and asks git one question.

/** Says whether a run of the runner alone did all that the package's test script does. */
function standsForScript({ framework = '', coverage }: PastRun, folder: string): boolean {
  let scripts: Record<string, unknown>;
  try {
    scripts = JSON.parse(readText(path.join(folder, 'package.json'))).scripts ?? {};
  } catch {
    return false;
  }
  const { test = '', pretest, posttest } = scripts;
  if (typeof test !== 'string' || pretest || posttest) return false;
  if (!test.trim() || test.includes('Error: no test specified')) return true;
  const hasMore = /[&|;\n]|\s(-c|--config)\b/.test(test) || (/\s--coverage(\s|$)/.test(test) && coverage === undefined);
  return !hasMore && test.split(/[\s/.]/).some((word) => word === framework || word === 'testwire');
}

/** What the history of some packages of one repository says about their code as it is now. */
export class GreenState {
  /** Without git this is undefined, and nothing is known. */
  readonly checkout: Checkout | undefined;
  /** A folder that uses two runners has a history for each. A folder with no run has one that is empty. */
  readonly #places: { folder: string; runs: PastRun[] }[];

  readonly #most: number | undefined;

  /** With `most`, only that many of each folder's newest runs are read, which is quicker and may miss a green run. */
  constructor(folders: string[], { stateDir }: Pick<Options, 'stateDir'>, most?: number) {
    this.#most = most;
    const root = folders[0] && findUp(folders[0], ['.git']);
    this.#places = folders.flatMap((folder) => {
      const all: PastRun[] = root && stateDir ? readRunsOf(folder, path.resolve(folder, stateDir), most) : [];
      return (all.length ? [...groupBy(all, ({ place }) => place).values()] : [all]).map((runs) => ({ folder, runs }));
    });
    const outputs = this.#places.flatMap(
      ({ runs }) => (runs.findLast(({ full }) => full) ?? runs.at(-1))?.outputs ?? [],
    );
    this.checkout = root ? new Checkout(root, outputs) : undefined;
  }

  /**
   * Says whether the whole test script of each package has passed on this code, with no red run since.
   * `isSame` may know that the code of the last green run is this code, although its id differs.
   */
  isGreen(isSame: (code: CodeState) => boolean = () => false): boolean {
    return this.#places.every(({ folder, runs }) => {
      const since = runs.slice(runs.findLastIndex(({ status }) => !isOk(status)) + 1);
      const green = since.filter((run) => run.full && run.whole && run.executed > 0);
      const onThisCode = green.filter(
        ({ code }, at) => code && (code.id === this.checkout?.code?.id || (at === green.length - 1 && isSame(code))),
      );
      return onThisCode.some((run) => run.wholeScript || standsForScript(run, folder));
    });
  }

  /** Says whether a test or a file has failed on this code after a time, or may have in a run that was not read. */
  hasFailedSince(time: number): boolean {
    const failed = (run: PastRun): boolean => run.troubled.length > 0 || run.failures.some(({ passed }) => !passed);
    return this.#places.some(
      ({ runs }) =>
        (runs.length === this.#most && runs.every((run) => run.time > time)) ||
        runs.some((run) => run.time > time && run.code?.id === this.checkout?.code?.id && failed(run)),
    );
  }
}
