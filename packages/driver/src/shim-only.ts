import { findUp, manifestIn } from '@testwire/core/system';
import { expandsNodeOptions } from './os/posix-shell.ts';
import type { Start } from './process/child.ts';
import { workspacePackages } from './project/workspace.ts';

/** These start scripts from native code, where nothing of ours can take our option out of NODE_OPTIONS first. */
const NATIVE_MANAGER = /\b(pnpm|pn|bun|vpr?)\b/;

const scriptsIn = (folder: string): string[] => Object.values(manifestIn(folder).scripts ?? {}).map(String);

/** Says whether a shell may expand NODE_OPTIONS before any Node process has seen its command. See `SpoolSettings.shimOnly`. */
export async function needsShimOnly({ program, args, cwd, shell }: Start): Promise<boolean> {
  if (program === process.execPath) return false;
  if (shell && expandsNodeOptions([program], cwd)) return true;
  const home = findUp(cwd, ['package.json']) ?? cwd;
  if (!NATIVE_MANAGER.test([program, ...scriptsIn(home)].join(' '))) return false;
  const folders = [home, ...(await workspacePackages(home).catch(() => []))];
  return expandsNodeOptions(args, cwd) || folders.some((folder) => expandsNodeOptions(scriptsIn(folder), folder));
}
