import type { Colours } from '@testwire/core/formats';
import { visibleLine } from '@testwire/core/util';

/** Joins blocks of lines, with a blank line between them. Empty blocks are left out. */
export function joinBlocks(blocks: string[][]): string {
  return blocks.flatMap((lines) => (lines.length ? lines.join('\n') : [])).join('\n\n');
}

export function noticeLine({ code, message }: { code: string; message: string }, c: Colours): string {
  return `${c.yellow(code)} ${visibleLine(message)}`;
}
