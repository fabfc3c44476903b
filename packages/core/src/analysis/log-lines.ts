import { isForeignFrame } from './errors/stack.ts';

// The severity of a log line is guessed from its level or its words.

export const ROUTINE = 0;
const WARNING = 1;
export const ERROR = 2;

/** Matches the level in a JSON or logfmt line. Loggers in the style of pino write 40 for a warning and 50 for an error. */
const LEVEL = /\b(?:level|severity)"?[:=] ?"?(\w+)/i;
const LEADING_LEVEL = /\b(TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL)\b/;
const ERROR_WORDS =
  /(?:Error|Exception)\b|\b(?:error|fatal|panic|unhandled|uncaught|failed|E(?:CONN[A-Z]+|NOENT|ACCES|TIMEDOUT))\b/;

export function logSeverity(line: string): number {
  const start = line.slice(0, 2000);
  const level = LEVEL.exec(start)?.[1] ?? LEADING_LEVEL.exec(start.slice(0, 80))?.[1];
  if (level && /^([56]\d|err|fatal|crit|alert|emerg)/i.test(level)) return ERROR;
  if (level && /^(4\d|warn)/i.test(level)) return WARNING;
  if (level && /^([123]\d|trace|debug|info|verbose|http)/i.test(level)) return ROUTINE;
  if (ERROR_WORDS.test(start) || /\b(?:FAILED|Failed|Unhandled|Uncaught)\b/.test(start)) return ERROR;
  return /\bwarn(ing)?\b/i.test(start) ? WARNING : ROUTINE;
}

/** An indented line, or a closing bracket, belongs to the line above it. */
export function continuesEntry(line: string): boolean {
  return /^[\s}\]]/.test(line);
}

/** Rewrites a line of JSON with its message and error first, and without the process's details or foreign frames. */
export function condenseJsonLine(line: string): string {
  if (!line.startsWith('{"')) return line;
  try {
    const { level, msg, message, err, error, time: _time, pid: _pid, hostname: _hostname, ...rest } = JSON.parse(line);
    return JSON.stringify({ level, msg, message, err, error, ...rest }, (key, value) =>
      key === 'stack' && typeof value === 'string'
        ? value
            .split('\n')
            .filter((frame) => !isForeignFrame(frame, ''))
            .join('\n')
        : value,
    );
  } catch {
    return line;
  }
}
