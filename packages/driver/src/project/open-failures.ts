import { Rebase } from '@testwire/core/analysis/merge/rebase';
import type { OpenRecord } from '@testwire/core/engine/open-records';
import { readOpenFailures } from '@testwire/core/engine/open-records';
import { SavedHistory } from '@testwire/core/engine/saved-history';
import type { OpenFailure } from '@testwire/core/model/history';
import type { Options } from '@testwire/core/model/options';
import { relativeTo } from '@testwire/core/util/paths';
import { hasRunnerConfig, workspacePackages } from './workspace.ts';

// Each package keeps its own history. These functions join them for a workspace's root, and all paths start from there.

/** Lists `cwd`, and the packages whose tests `testwire run` would run from there. */
export async function testedFolders(cwd: string): Promise<string[]> {
  return [cwd, ...(hasRunnerConfig(cwd) ? [] : await workspacePackages(cwd))];
}

function moved(open: OpenFailure, rebase: Rebase): OpenFailure {
  const file = rebase.path(open.file);
  return { ...open, file, label: file + open.label.slice(open.file.length), selector: rebase.located(open.selector) };
}

/** Lists the open failures of a package, or of all the packages of a workspace. `optionsIn` gives those of a folder. */
export async function listProjectFailures(cwd: string, optionsIn: (folder: string) => Options): Promise<OpenFailure[]> {
  return (await testedFolders(cwd)).flatMap((folder) => {
    const rebase = new Rebase(relativeTo(cwd, folder));
    return new SavedHistory(folder, optionsIn(folder)).openFailures().map((open) => moved(open, rebase));
  });
}

/** Reads the same failures in full from their records. */
export async function readProjectFailures(cwd: string, options: Options): Promise<OpenRecord[]> {
  const records: OpenRecord[] = [];
  for (const folder of await testedFolders(cwd)) {
    const rebase = new Rebase(relativeTo(cwd, folder));
    for (const record of await readOpenFailures(folder, options)) {
      const [run, wanted] = [rebase.result(record.run), new Set(record.failures)];
      const failures = record.run.failures.flatMap((failure, at) => (wanted.has(failure) && run.failures[at]) || []);
      records.push({ run, failures, open: record.open.map((open) => moved(open, rebase)) });
    }
  }
  return records;
}
