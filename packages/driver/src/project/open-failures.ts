import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Invocation, Options, RunResult } from '@testwire/core/model';
import { Rebase } from '@testwire/core/streams';
import { prepareState, readText, writeAtomically } from '@testwire/core/system';
import { relativeTo } from '@testwire/core/util';
import type { OpenFailure, RecordedFailures } from '@testwire/history';
import { readOpenFailures, SavedHistory } from '@testwire/history';
import { hasRunnerConfig, workspacePackages } from './workspace.ts';

// Each package keeps its own history. These functions join them for a workspace's root, and all paths start from there.

type State = Pick<Options, 'stateDir'>;

const FOLDERS_FILE = 'folders/list.ndjson';

function rememberedFolders(cwd: string, { stateDir }: State): string[] {
  try {
    const listed: string[] = stateDir ? JSON.parse(readText(path.resolve(cwd, stateDir, FOLDERS_FILE))) : [];
    return listed.map((folder) => path.resolve(cwd, folder)).filter((folder) => existsSync(folder));
  } catch {
    return [];
  }
}

/** Notes the other folders in which a run from `cwd` has started a runner, as a script with `cd` does. */
export function rememberFolders(cwd: string, options: State, folders: string[]): void {
  const known = new Set([cwd, ...rememberedFolders(cwd, options)]);
  if (!options.stateDir || folders.every((folder) => known.has(folder))) return;
  const stateDir = path.resolve(cwd, options.stateDir);
  const all = [...new Set([...known, ...folders])].slice(1).map((folder) => relativeTo(cwd, folder));
  prepareState(stateDir, 'folders');
  writeAtomically(path.join(stateDir, FOLDERS_FILE), `${JSON.stringify(all)}\n`);
}

/** Lists `cwd`, and the other folders whose tests `testwire run` would run from there. */
export async function testedFolders(cwd: string, options: State): Promise<string[]> {
  const packages = hasRunnerConfig(cwd) ? [] : await workspacePackages(cwd);
  return [...new Set([cwd, ...packages, ...rememberedFolders(cwd, options)])];
}

/** Finds how the runner was started that ran `file` in a run. */
export function invocationFor(file: string, run?: Pick<RunResult, 'invocations'>): Invocation | undefined {
  const all = run?.invocations ?? [];
  const around = all.filter(({ folder }) => !path.posix.relative(folder || '.', file).startsWith('../'));
  return (
    all.find(({ files }) => files?.includes(file)) ??
    around.sort((a, b) => b.folder.length - a.folder.length)[0] ??
    all[0]
  );
}

function moved(open: OpenFailure, rebase: Rebase): OpenFailure {
  const file = rebase.path(open.file);
  return { ...open, file, label: file + open.label.slice(open.file.length), selector: rebase.located(open.selector) };
}

/** Lists the open failures of a package, or of all the packages of a workspace. `optionsIn` gives those of a folder. */
export async function listProjectFailures(cwd: string, optionsIn: (folder: string) => Options): Promise<OpenFailure[]> {
  return (await testedFolders(cwd, optionsIn(cwd))).flatMap((folder) => {
    const rebase = new Rebase(relativeTo(cwd, folder));
    return new SavedHistory(folder, optionsIn(folder)).openFailures().map((open) => moved(open, rebase));
  });
}

/** Reads the same failures in full from their records. */
export async function readProjectFailures(cwd: string, options: Options): Promise<RecordedFailures[]> {
  const records: RecordedFailures[] = [];
  for (const folder of await testedFolders(cwd, options)) {
    const rebase = new Rebase(relativeTo(cwd, folder));
    for (const record of await readOpenFailures(folder, options)) {
      const [run, wanted] = [rebase.result(record.run), new Set(record.failures)];
      const failures = record.run.failures.flatMap((failure, at) => (wanted.has(failure) && run.failures[at]) || []);
      records.push({ run, failures, open: record.open.map((open) => moved(open, rebase)) });
    }
  }
  return records;
}
