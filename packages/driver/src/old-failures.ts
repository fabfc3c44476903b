import path from 'node:path';
import type { FileRef, Options, TestRef } from '@testwire/core/model';
import { statOf, Workspace } from '@testwire/core/system';
import { memoize } from '@testwire/core/util';
import type { OpenFailure } from '@testwire/history';
import { Checkout, CheckoutChanges, SavedHistory } from '@testwire/history';

interface OldFailureRules {
  /** The runner's folder. */
  cwd: string;
  options: Options;
  /** When the command began. What its own steps have written since is no edit. */
  began: number;
  knownToFail: string[];
}

/** `isUnchanged` says whether the file's last footprint is of a failed test, and nothing in it has changed. */
type IsOld = (file: FileRef, test: TestRef | undefined, isUnchanged: () => boolean) => boolean;

/** Returns a function that says whether a runner's test, or its file as a whole, fails as it did before. */
export function oldFailures({ cwd, options, began, knownToFail }: OldFailureRules): IsOld {
  const history = new SavedHistory(cwd, options);
  const open = history.openFailures();
  const { gitRoot } = new Workspace(cwd);
  const changes = gitRoot ? new CheckoutChanges(new Checkout(gitRoot)) : undefined;
  // If the edits are unknown, none is assumed. The run then continues, so no failure is hidden.
  const isEditedSince = memoize((runId: string): boolean => {
    const { code, time = 0 } = history.runs.find(({ id }) => id === runId) ?? {};
    // Tests may write files in each run, so an edit counts only between two runs. A deleted file has no time.
    const isBetweenRuns = (name: string): boolean => {
      const written = statOf(path.join(gitRoot as string, name))?.ctimeMs;
      return written === undefined || (time <= written && written <= began);
    };
    return Boolean(code && changes?.filesEditedSince(code)?.some(isBetweenRuns));
  });
  return (file, test, isUnchanged) => {
    const own = open.filter((one) => path.resolve(cwd, one.file) === file.path && one.project === file.project);
    const isSame = ({ names }: OpenFailure): boolean =>
      !names || !test || names.join('\0') === [...test.suites, test.name].join('\0');
    if (knownToFail.includes(file.path) && (!own.length || own.some(isSame))) return true;
    // A test's name may differ in each run. So with no edit, every failure of a file that failed is old.
    return own.some(({ kind, runId }) => (kind === 'test' && isUnchanged()) || !isEditedSince(runId));
  };
}
