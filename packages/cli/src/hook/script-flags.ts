import { UsageError } from '@testwire/core/util';
import type { Command, CommandLine } from '../command.ts';

/** `hook` takes these flags, and `init` writes them into its command. */
export const SCRIPT_FLAGS: Command['flags'] = {
  script: { value: '<name>', help: 'have the hook run this script in place of test' },
  command: { value: "<'command'>", help: 'have the hook run this shell command in place of the script' },
};

export function scriptOf(values: CommandLine['values']): { script?: string; command?: string } {
  const [script, command] = [values.script?.[0], values.command?.[0]];
  if (script && command)
    throw new UsageError('--command runs its command as it is, so it cannot be used with --script.');
  return { script, command };
}
