import { findUp, manifestIn } from '@testwire/core/system';
import { splitCommands } from '@testwire/core/util';
import { expandsNodeOptions } from './os/posix-shell.ts';
import type { Start } from './process/child.ts';
import { findRunner } from './project/registry.ts';
import { workspacePackages } from './project/workspace.ts';

/** These start scripts from native code, so our option cannot be taken out of NODE_OPTIONS before the shell sees it. */
const NATIVE_MANAGER = /\b(pnpm|pn|bun|vpr?)\b/;

const scriptsIn = (folder: string): string[] => Object.values(manifestIn(folder).scripts ?? {}).map(String);

/** Says whether a script, with its `pre` and `post` scripts, calls nothing but runners. It then starts no other package's script. */
function callsOnlyRunners(folder: string, name: string): boolean {
  const { scripts = {} } = manifestIn(folder);
  const text = [scripts[`pre${name}`], scripts[name], scripts[`post${name}`]].join('\n');
  const programs = splitCommands(text)?.map(({ words }) => words.find((word) => !/^\w+=/.test(word))) ?? [];
  const hasSubstitution = /`|\$\(/.test(text);
  return programs.length > 0 && !hasSubstitution && programs.every((program) => findRunner(program));
}

/** Says whether a shell may expand NODE_OPTIONS before any Node process has seen its command. See `SpoolSettings.shimOnly`. */
export async function needsShimOnly({ program, args, cwd, shell }: Start): Promise<boolean> {
  if (program === process.execPath) return false;
  if (shell && expandsNodeOptions([program], cwd)) return true;
  const home = findUp(cwd, ['package.json']) ?? cwd;
  if (!NATIVE_MANAGER.test([program, ...scriptsIn(home)].join(' '))) return false;
  // Listing a workspace is slow. The arguments of a plain call are `test` or `run <script>`.
  const isPlainCall = args.length === 1 || (args.length === 2 && args[0] === 'run');
  const staysHome = isPlainCall && callsOnlyRunners(home, args.at(-1) as string);
  const folders = [home, ...(staysHome ? [] : await workspacePackages(home).catch(() => []))];
  return expandsNodeOptions(args, cwd) || folders.some((folder) => expandsNodeOptions(scriptsIn(folder), folder));
}
