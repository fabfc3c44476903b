import { sum } from '@testwire/core/util';
import type { Hunk } from '@testwire/history';

/** Matches a bracket or the edge of a block comment, and skips what may only look like one. */
const MARK = /\\.|'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|\/\*|\*\/|\/\/.*|[()[\]{}]/g;
const DEPTH: Record<string, number> = { '(': 1, '[': 1, '{': 1, '/*': 1, ')': -1, ']': -1, '}': -1, '*/': -1 };

const opened = (lines: string[]): number =>
  sum(lines, (line) => sum(line.match(MARK) ?? [], (mark) => DEPTH[mark] ?? 0));

/**
 * A diff may pair the closing bracket of one function with that of another. Undoing one such hunk alone leaves a syntax error.
 * This lists the sets of a script's edits that are balanced only together, by their places. It only orders the trials.
 */
export function unbalancedSets(edits: Hunk[][]): number[][] {
  const sets: number[][] = [];
  let [open, depth] = [[] as number[], 0];
  for (const [at, hunks] of edits.entries()) {
    const change = sum(hunks, ({ added, removed }) => opened(added) - opened(removed));
    if (!change) continue;
    open.push(at);
    depth += change;
    if (!depth) sets.push(open);
    if (!depth) open = [];
  }
  return sets;
}
