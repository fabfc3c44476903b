import type { Readable } from 'node:stream';
import type { ErrorCode } from '@testwire/core/model/notices';
import { LIMITS } from '@testwire/core/util/limits';
import { oneLine, plain, sliceWhole } from '@testwire/core/util/text';
import { Child } from './child.ts';
import type { Exit, Limits } from './limits.ts';
import { describeExit, waitWithin } from './limits.ts';

/** This much of a failed command's output is quoted. The cause is nearly always at the end. */
const QUOTED_CHARACTERS = 1200;
const TAIL_CHARACTERS = 20_000;

export interface ShellRequest extends Limits {
  script: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Gets each line of the output as it comes, and returns whether it is a line that a person would want to read. */
  onLine?: (line: string, stream: 'stdout' | 'stderr') => boolean;
}

export interface ShellOutcome extends Exit {
  /** The end of what the command printed. */
  tail: string;
}

/** Calls back with each line of a stream. This is not readline, which also ends a line at U+2028, where JSON does not. */
export function onLines(stream: Readable | null | undefined, take: (line: string) => void): void {
  let open = '';
  const flush = (): void => {
    if (open) take(open);
    open = '';
  };
  stream
    ?.setEncoding('utf8')
    .on('data', (text: string) => {
      const lines = text.split('\n');
      lines[0] = open + lines[0];
      open = lines.pop() as string;
      for (const line of lines) take(line);
      if (open.length > LIMITS.readMessage) flush();
    })
    .on('end', flush);
}

/** Runs a shell command that is not a test runner, such as a step of a script. It prints nothing. */
export async function runShell({ script, cwd, env, onLine, ...limits }: ShellRequest): Promise<ShellOutcome> {
  const child = new Child(script, [], { cwd, env, shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
  let tail = '';
  for (const name of ['stdout', 'stderr'] as const)
    onLines(child.process[name], (line) => {
      if (onLine?.(line, name) ?? true) tail = `${tail}${line}\n`.slice(-TAIL_CHARACTERS);
    });
  const exit = await waitWithin(child, limits);
  child.release();
  return { ...exit, tail: exit.fault ?? tail };
}

/** Describes a command that failed or was stopped. It returns undefined for one that passed. */
export function shellError(script: string, outcome: ShellOutcome): { code: ErrorCode; message: string } | undefined {
  const name = `\`${oneLine(script, 80)}\``;
  if (outcome.stopped)
    return { code: outcome.stopped.code, message: `${outcome.stopped.cause} while ${name} was running` };
  if (outcome.code === 0) return undefined;
  const said = plain(outcome.tail)
    .replace(/\n\s*\n/g, '\n')
    .trim();
  const end = said.length > QUOTED_CHARACTERS ? `…${sliceWhole(said, said.length - QUOTED_CHARACTERS)}` : said;
  return { code: 'NONZERO_EXIT', message: `${name} ${describeExit(outcome)}${end && `: ${end}`}` };
}
