import { realpathSync } from 'node:fs';
import Module from 'node:module';
import path from 'node:path';
import { manifestIn } from './launcher.ts';
import { findUp } from './workspace.ts';

/**
 * For a script that prepares a runner and then becomes it. The script's first argument is the runner's own script.
 * `prepare` returns any arguments to add. Afterwards `process.argv` looks as if the runner had been started directly.
 */
export async function becomeRunner(prepare: (bin: string) => Promise<string[]>): Promise<void> {
  process.argv.splice(1, 1);
  process.argv.push(...(await prepare(realpathSync(process.argv[1] as string))));
  Module.runMain();
}

/** Says whether a reporter's file, as a runner has resolved it, is in one of these packages. */
export function isInPackage(file: string, names: string[]): boolean {
  const folder = /[\\/]dist[\\/]/.test(file) ? findUp(path.dirname(file), ['package.json']) : undefined;
  return folder !== undefined && names.includes(manifestIn(folder).name ?? '');
}
