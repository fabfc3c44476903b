import { findLauncher, findManagerName } from '@testwire/core/system';
import { quote } from '@testwire/core/util';
import { resolveCommand } from 'package-manager-detector/commands';
import { findPackage } from './manifest.ts';

const MANAGERS = ['npm', 'pnpm', 'yarn', 'yarn@berry', 'bun'] as const;

/** The project's package manager. Its commands are quoted for a shell. */
export interface Manager {
  name: (typeof MANAGERS)[number];
  launcher: string[];
  command(verb: 'install' | 'add' | 'upgrade' | 'why' | 'execute', args?: string[]): string;
  /** Runs a package's program: the installed one, or else one from the registry. */
  program(packageName: string, args: string[]): string;
}

export async function findManager(cwd: string): Promise<Manager> {
  const launcher = await findLauncher(cwd);
  const found = (await findManagerName(cwd)).replace(/@\d+$/, '');
  const name = MANAGERS.find((known) => known === found) ?? 'npm';
  const command: Manager['command'] = (verb, args = []) => {
    const resolved = resolveCommand(name, verb, args);
    return (resolved ? [resolved.command, ...resolved.args] : [name, verb, ...args]).map(quote).join(' ');
  };
  return {
    name,
    launcher,
    command,
    program: (packageName, args) =>
      findPackage(cwd, packageName)
        ? [...launcher, packageName.replace(/.*\//, ''), ...args].map(quote).join(' ')
        : command('execute', [packageName, ...args]),
  };
}
