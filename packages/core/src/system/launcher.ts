import path from 'node:path';
import type { Agent } from 'package-manager-detector';
import { resolveCommand } from 'package-manager-detector/commands';
import { detect, getUserAgent } from 'package-manager-detector/detect';
import { foldersUp, relativeTo } from '../util/paths.ts';
import { findUp, type Manifest, manifestIn, readText } from './workspace.ts';

/** Says whether a reporter's file, as a runner has resolved it, is in one of these packages. */
export function isInPackage(file: string, names: string[]): boolean {
  const folder = /[\\/]dist[\\/]/.test(file) ? findUp(path.dirname(file), ['package.json']) : undefined;
  return folder !== undefined && names.includes(manifestIn(folder).name ?? '');
}

export function declares({ dependencies, devDependencies }: Manifest, name: string): boolean {
  return name in { ...dependencies, ...devDependencies };
}

/** A lockfile of Yarn 2 or later has a `__metadata` entry, and the project need not name its Yarn anywhere else. */
function hasModernYarn(cwd: string): boolean {
  const root = findUp(cwd, ['yarn.lock']);
  return root !== undefined && /^__metadata:/m.test(readText(path.join(root, 'yarn.lock')));
}

/** Names the project's package manager. Yarn 2 and later are `yarn@berry`. */
export async function findManagerName(cwd: string): Promise<Agent> {
  // The project's files take precedence over the user agent, because `npx` in a pnpm project says that it is npm.
  const found = await detect({ cwd, strategies: ['lockfile', 'packageManager-field'] }).catch(() => null);
  const agent = found?.agent ?? getUserAgent() ?? 'npm';
  return agent === 'deno' ? 'npm' : agent === 'yarn' && hasModernYarn(cwd) ? 'yarn@berry' : agent;
}

/** The words that start one of the project's own programs under its package manager, such as `pnpm exec`. */
export async function findLauncher(cwd: string): Promise<string[]> {
  const agent = await findManagerName(cwd);
  // Yarn 1's `exec` needs a `--` before the arguments. Every Yarn runs a program by its bare name.
  if (agent.startsWith('yarn')) return agent === 'yarn' ? ['yarn', '-s'] : ['yarn'];
  const resolved = resolveCommand(agent, 'execute-local', []);
  return resolved ? [resolved.command, ...resolved.args] : ['npx'];
}

/** Returns the words that start this program in `cwd` itself. `launcher` is what `findLauncher` gave. */
export function programCommand(cwd: string, launcher: string[], program: string): string[] {
  const home = findUp(cwd, ['package.json']) ?? cwd;
  const manifest = manifestIn(home);
  // Yarn prefers a script to a program of the same name.
  const shadowed = launcher[0] === 'yarn' && manifest.scripts?.[program] !== undefined;
  if (launcher.join() === 'yarn') {
    const options = [
      ...(declares(manifest, program) ? [] : ['-T']),
      ...(shadowed || !declares(manifest, program) ? ['-B'] : []),
    ];
    return options.length ? ['yarn', 'run', ...options, program] : ['yarn', program];
  }
  // From a subfolder, Yarn 1 moves up to the package, and so does npx in a workspace. pnpm finds no program there.
  const inWorkspace = (): boolean => foldersUp(path.dirname(home)).some((folder) => manifestIn(folder).workspaces);
  const misled = home !== cwd && (launcher[0] !== 'npx' || inWorkspace());
  const bin = `node_modules/.bin/${program}`;
  const holder = shadowed || misled ? findUp(cwd, [bin]) : undefined;
  return holder ? [relativeTo(cwd, path.join(holder, bin))] : [...launcher, program];
}

/** Says whether the command is a dependency here. If it is not, `npx testwire` would look for it in the registry. */
export function hasCommand(cwd: string): boolean {
  if (process.versions.pnp) return foldersUp(cwd).some((folder) => declares(manifestIn(folder), 'testwire'));
  return findUp(cwd, ['node_modules/testwire/package.json']) !== undefined;
}

/** Returns the words that start the `testwire` command in `cwd`, or undefined if the project does not have it. */
export function testwireCommand(cwd: string, launcher: string[]): string[] | undefined {
  return hasCommand(cwd) ? programCommand(cwd, launcher, 'testwire') : undefined;
}
