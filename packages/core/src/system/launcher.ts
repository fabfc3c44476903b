import { resolveCommand } from 'package-manager-detector/commands';
import { detect, getUserAgent } from 'package-manager-detector/detect';
import type { Options } from '../model/options.ts';
import { quote } from '../util/shell.ts';
import { findUp } from './workspace.ts';

/** The words that start one of the project's own programs under its package manager, such as `pnpm exec`. */
export async function findLauncher(cwd: string): Promise<string[]> {
  // The project's files outrank the user agent: `npx jest` in a pnpm project says npm.
  const found = await detect({ cwd, strategies: ['lockfile', 'packageManager-field'] }).catch(() => null);
  const agent = found?.agent ?? getUserAgent() ?? 'npm';
  // Yarn 1's `exec` needs a `--` before the arguments; every Yarn runs a program by its bare name.
  if (agent.startsWith('yarn')) return agent === 'yarn' ? ['yarn', '-s'] : ['yarn'];
  const resolved = agent === 'deno' ? null : resolveCommand(agent, 'execute-local', []);
  return resolved ? [resolved.command, ...resolved.args] : ['npx'];
}

/** Whether the command is a dependency here. If not, `npx testwire` would look for it in the registry. */
export function hasCommand(cwd: string): boolean {
  return findUp(cwd, ['node_modules/testwire/package.json']) !== undefined;
}

/** What OUTPUT_TRUNCATED tells the reader to do. */
export function howToGetTheRest(launcher: string[], cwd: string, options: Options, recorded: boolean): string {
  const file = options.outputFile && quote(options.outputFile);
  if (!recorded && !file) return 'Nothing was recorded; TESTWIRE_BUDGET=0 prints it all';
  if (!hasCommand(cwd))
    return `Uncut: grep the test's name in ${recorded && !options.deterministic ? 'metadata.record' : (file ?? options.stateDir)}`;
  const from = !recorded
    ? ` --from ${file}`
    : options.stateDir === '.testwire'
      ? ''
      : ` --state-dir ${quote(String(options.stateDir))}`;
  return `Uncut: ${launcher.join(' ')} testwire show <errorId|file:line|name>${from}`;
}
