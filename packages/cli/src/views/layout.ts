import type { Colours } from '@testwire/core/formats';
import type { Suggestion } from '@testwire/core/model';
import { oneLine, visibleLine } from '@testwire/core/util';
import type { Document } from '@testwire/core/wire';

export type Row = [name: string, value: string];

/** Joins blocks of lines, with a blank line between them. Empty blocks are left out. */
export function joinBlocks(blocks: string[][]): string {
  return blocks.flatMap((lines) => (lines.length ? lines.join('\n') : [])).join('\n\n');
}

export function noticeLine({ code, message }: { code: string; message: string }, c: Colours): string {
  return `${c.yellow(code)} ${visibleLine(message)}`;
}

export function noticeLines({ errors, warnings }: Document, c: Colours): string[] {
  return [...errors, ...warnings].map((notice) => noticeLine(notice, c));
}

/** Writes indented rows, with their second column aligned. */
export function table(rows: Row[]): string[] {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, value]) => `  ${name.padEnd(width)}  ${value}`);
}

/** Writes a table under a title, or nothing if it has no rows. */
export function section(title: string, rows: Row[], c: Colours): string[] {
  return rows.length ? ['', c.bold(title), ...table(rows)] : [];
}

export function suggestionView({ priority, reason, steps, automation }: Suggestion, c: Colours): string[] {
  const paint = { critical: c.red, high: c.red, medium: c.yellow, low: c.dim, info: c.dim }[priority];
  return [
    '',
    `${paint(`[${priority}]`)} ${c.bold(oneLine(reason, 500))}`,
    ...steps.map((step) => `  ${oneLine(step, 500)}`),
    ...(automation ? [`  ${c.dim(automation.canAutoFix ? 'Fix:' : 'Run:')} ${c.cyan(automation.command)}`] : []),
  ];
}
