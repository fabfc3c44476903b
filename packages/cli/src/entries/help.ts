import type { OptionName } from '@testwire/core/model';
import { flagOf } from '@testwire/core/system';
import { firstLine } from '@testwire/core/util';
import { runnerTitles } from '@testwire/driver/project';
import type { Command } from '../command.ts';
import { COMMANDS } from '../commands/index.ts';

const OPTION_HELP: Record<OptionName, [value: string, help: string, runOnly?: true]> = {
  mode: ['<auto|ai|human>', 'auto gives JSON when an agent is detected'],
  pretty: ['', 'indent the JSON'],
  brief: ['', 'print only what helps with the fix'],
  budget: ['<n>', 'most characters in the document: 6000, or 0 for no limit'],
  fields: ['<paths>', 'keep only these dotted paths'],
  version: ['<v>', '1.4.0, 1.3.0, 1.2.0, 1.1.0 or 1.0.0'],
  outputFile: ['<file>', 'also write the whole result here'],
  stateDir: ['<folder>', 'where records and history are: .testwire, or false'],
  deterministic: ['', 'the same input gives the same bytes'],
  criticalPaths: ['<globs>', 'files whose coverage gaps are critical'],
  stream: ['<on|off>', 'off prints only the last line', true],
  progress: ['<auto|file|test|none>', 'when to print progress', true],
  logs: ['<auto|all|none>', 'whose console output to show', true],
  keepEdits: ['<on|off>', 'keep the content of edited files, to show later what changed', true],
  redact: ['<on|off>', 'hide secrets'],
};

function table(rows: string[][]): string {
  const width = Math.max(...rows.map(([left = '']) => left.length));
  return rows.map(([left = '', right]) => `  ${left.padEnd(width)}  ${right}\n`).join('');
}

export async function mainHelp(): Promise<string> {
  const rows = await Promise.all(
    Object.entries(COMMANDS).map(async ([name, load]) => [name, firstLine((await load()).about)]),
  );
  return `Usage: testwire <command> [flags]\n\n${runnerTitles('and')} results, small and true, for coding agents and scripts.\n\n${table(rows)}\ntestwire <command> --help lists its flags; testwire --version gives the version.\n`;
}

export function commandHelp(name: string, { usage, about, flags, takes }: Command): string {
  const own = Object.entries(flags).map(([flag, { value = '', help }]) => [`--${flag} ${value}`, help]);
  const options = Object.entries(OPTION_HELP)
    .filter(([, [, , runOnly]]) => takes === 'runner' || !runOnly)
    .map(([option, [value, help]]) => [`--${flagOf(option as OptionName)} ${value}`, help]);
  const forced = [
    ['--json [paths]', 'print JSON; with paths, only those fields'],
    ['--human', 'print text for people'],
  ];
  // Its first line doubles as a row of the main help, and has no full stop.
  const text = about.replace(/$/m, '.');
  return `${`Usage: testwire ${name} ${usage}`.trimEnd()}\n\n${text}\n\n${table([...own, ...forced, ...options])}`;
}
