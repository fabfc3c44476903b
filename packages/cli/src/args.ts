import { existsSync } from 'node:fs';
import { flagOf, isSwitch, OPTION_NAMES } from '@testwire/core/system';
import { UsageError } from '@testwire/core/util';
import { pathFault } from '@testwire/core/wire';
import { findRunner, installedRunners } from '@testwire/driver/project';
import type { Command, CommandLine } from './command.ts';

// util.parseArgs does not fit here, because --json has an optional value and `run` must hand unknown flags on in their order.

const TOP_FIELD =
  /^\s*(streamType|status|ok|headline|schemaVersion|outputType|executionId|timestamp|metadata|data|actionSuggestions|warnings|errors)\b[\w.]*\s*(,|$)/;

/** Says whether a flag that testwire and a runner both have is the runner's, given the runner arguments before it. */
function belongsToRunner(flag: string, { cwd, positionals }: CommandLine): boolean {
  if (!positionals.length || !['json', 'mode', 'help', 'output-file'].includes(flag)) return false;
  if (findRunner(positionals[0])) return true;
  if (flag !== 'json') return flag !== 'output-file';
  const runners = installedRunners(cwd);
  return !runners.length || runners.some(({ definition }) => definition.hasJsonFlag);
}

/** Says whether the word after `--json` is its list of fields. Otherwise it is an argument, such as `status.test.js`. */
function isFieldList(word: string, { schema, takes }: Command): boolean {
  if (!TOP_FIELD.test(word) || existsSync(word)) return false;
  // If the word could be a path, it counts only when it is a valid field. Otherwise a misspelt field gets its own error.
  return word.includes(',') || !(takes === 'runner' || /\.(test|spec)\b/.test(word)) || !pathFault(schema, word.trim());
}

/** Returns undefined when the line asks for help. */
export function parseArgs(name: string, command: Command, argv: string[]): CommandLine | undefined {
  const commandLine: CommandLine = { cwd: process.cwd(), positionals: [], values: {}, flags: {} };
  const { positionals, values, flags } = commandLine;
  const forwards = command.takes === 'runner';
  const queue = [...argv];
  for (let arg = queue.shift(); arg !== undefined; arg = queue.shift()) {
    if (arg === '--') {
      positionals.push(...queue.splice(0));
      break;
    }
    const [, flag = '', inline] = /^--([^=]+)(?:=(.*))?$/s.exec(arg === '-h' ? '--help' : arg) ?? [];
    const value = (): string => {
      const next = inline ?? (queue[0]?.startsWith('--') ? undefined : queue.shift());
      if (!next) throw new UsageError(`--${flag} needs a value.`);
      return next;
    };
    const own = Object.hasOwn(command.flags, flag) ? command.flags[flag] : undefined;
    const option = OPTION_NAMES.find((candidate) => flagOf(candidate) === flag.replace(/^no-/, ''));
    if (forwards && belongsToRunner(flag, commandLine)) positionals.push(arg);
    else if (flag === 'help') return undefined;
    else if (own) values[flag] = own.value ? [...((own.multiple && values[flag]) || []), value()] : [];
    else if (flag === 'human') flags.mode = 'human';
    else if (flag === 'json') {
      flags.mode = 'ai';
      if (inline !== undefined || isFieldList(queue[0] ?? '', command)) flags.fields = value();
    } else if (option && flag.startsWith('no-')) flags[option] = false;
    else if (option && isSwitch(option))
      flags[option] = inline ?? (/^(true|false|yes|no|on|off|0|1)$/i.test(queue[0] ?? '') ? value() : true);
    else if (option) flags[option] = value();
    else if (forwards || !/^-./.test(arg)) positionals.push(arg);
    else throw new UsageError(`unknown flag ${arg}. See testwire ${name} --help.`);
  }
  if (command.takes !== 'runner' && positionals.length > command.takes) {
    throw new UsageError(
      `unexpected argument "${positionals[command.takes]}". Usage: testwire ${name} ${command.usage}`.trimEnd(),
    );
  }
  return commandLine;
}
