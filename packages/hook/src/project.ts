import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { findUp, readText } from '@testwire/core/system';
import { attempt, foldersUp, isWithin } from '@testwire/core/util';
import { worktreeGitDir } from '@testwire/history';

/** A package that has one of these is a project by itself, even inside a workspace. */
const PROJECT_MARKERS = [
  ...['.claude/settings.json', '.codex/hooks.json', '.cursor/hooks.json', '.gemini/settings.json', '.github/hooks'],
  ...['package-lock.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock'],
];

/** Returns an empty string if the folder has no package.json that can be read. */
const manifestText = (folder: string): string => attempt(() => readText(path.join(folder, 'package.json'))) ?? '';

// Manifests are searched as text, because the agent may have left one that does not parse.
const isWorkspace = (folder: string): boolean =>
  existsSync(path.join(folder, 'pnpm-workspace.yaml')) || /"workspaces"\s*:/.test(manifestText(folder));

/** A package.json that only says `"type": "module"` makes no package. */
const isPackage = (folder: string): boolean =>
  /"(scripts|dependencies|devDependencies)"\s*:/.test(manifestText(folder)) || isWorkspace(folder);

function projectAround(start: string): string | undefined {
  if (!existsSync(start)) return undefined;
  const real = realpathSync.native(start);
  const repository = findUp(real, ['.git']);
  const folders = foldersUp(real).filter((folder) => !repository || isWithin(repository, folder));
  const home = folders.find(isPackage) ?? folders.find((folder) => existsSync(path.join(folder, 'package.json')));
  if (!home || home === repository || PROJECT_MARKERS.some((name) => existsSync(path.join(home, name)))) return home;
  return folders.slice(folders.indexOf(home)).find(isWorkspace) ?? home;
}

/** Gives the project's counterpart in another worktree of its repository, if the agent works in one. */
function inWorktree(project: string, agentFolder: string): string | undefined {
  const [ours, theirs] = [findUp(project, ['.git']), findUp(agentFolder, ['.git'])];
  if (!ours || !theirs || ours === theirs) return undefined;
  const gitDir = worktreeGitDir(theirs);
  if (!gitDir || !isWithin(path.join(ours, '.git', 'worktrees'), gitDir)) return undefined;
  return projectAround(path.join(theirs, path.relative(ours, project)));
}

/**
 * Finds the folder whose tests count: the package in which the hook was started, or the workspace around it.
 * A hook from a person's own settings may start outside any package, and then the agent's folders are tried.
 */
export function findProject(cwd: string, agentFolders: string[], env: NodeJS.ProcessEnv): string | undefined {
  const named = agentFolders.map((folder) => path.resolve(cwd, folder));
  for (const start of [cwd, env.CLAUDE_PROJECT_DIR, env.GEMINI_PROJECT_DIR, ...named]) {
    const project = start && projectAround(start);
    if (project) return (named[0] && inWorktree(project, named[0])) || project;
  }
  return undefined;
}
