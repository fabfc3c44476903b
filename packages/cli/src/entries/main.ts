import { chooseMode, resolveOptions, stderr, stdout } from '@testwire/core/system';
import { UsageError } from '@testwire/core/util';
import { PRODUCT_VERSION } from '@testwire/core/wire';
import { configuredOptions } from '@testwire/driver/project';
import { parseArgs } from '../args.ts';
import type { Command } from '../command.ts';
import { COMMANDS } from '../commands/index.ts';
import type { FullHook } from '../hook/serve.ts';
import { commandHelp, mainHelp } from './help.ts';

function say(text: string): number {
  stdout.write(text);
  return 0;
}

async function runCommand(name: string, command: Command, argv: string[]): Promise<number> {
  const commandLine = parseArgs(name, command, argv);
  if (!commandLine) return say(commandHelp(name, command));
  const config = command.readsConfig ? undefined : await configuredOptions(commandLine.cwd);
  const options = resolveOptions({ config, flags: commandLine.flags, schema: command.schema });
  return command.run({ ...commandLine, options, mode: chooseMode(options) === 'ai' ? 'ai' : 'human' });
}

async function main([name, ...argv]: string[]): Promise<number> {
  if (name === '--version' || name === '-v' || argv[0] === '--version') return say(`${PRODUCT_VERSION}\n`);
  if (name === '--help' || name === '-h' || name === 'help')
    return argv[0] ? main([argv[0], '--help']) : say(await mainHelp());
  if (name === undefined) throw new UsageError(`no command given.\n\n${(await mainHelp()).trimEnd()}`);
  const command = Object.hasOwn(COMMANDS, name) ? await COMMANDS[name]?.() : undefined;
  if (!command)
    throw new UsageError(`unknown command "${name}". The commands are ${Object.keys(COMMANDS).join(', ')}.`);
  try {
    return await runCommand(name, command, argv);
  } catch (error) {
    if (command.onBadUse) return command.onBadUse(error);
    throw error;
  }
}

function complain(error: unknown): number {
  stderr.write(`${error instanceof UsageError ? error.message : `testwire: ${(error as Error).stack ?? error}`}\n`);
  return 2;
}

export async function start(): Promise<void> {
  // If the event loop empties before the command has ended, the exit code must not be 0.
  process.exitCode = 2;
  process.exitCode = await main(process.argv.slice(2)).catch(complain);
  stdout.flush();
  stderr.flush();
}

/** The stop hook has its own entry point, and calls this when the tests may have to run. */
export async function loadFullHook(): Promise<FullHook> {
  return (await import('../commands/hook.ts')).fullHook;
}
