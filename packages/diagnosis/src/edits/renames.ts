import path from 'node:path';
import type { FileVersion } from '@testwire/history';
import { linesOf } from '@testwire/history';
import type { FileChange } from './baseline.ts';

/** Git also takes two files for one when half of their content is the same. */
const LEAST_SHARED = 0.5;
/** With more pairs than this, only files of the same name are compared. */
const MOST_PAIRS = 10_000;

function linesIn({ content }: FileVersion): Set<string> {
  return new Set(
    linesOf(content.toString('latin1'))
      .map((line) => line.trim())
      .filter(Boolean),
  );
}

/** Joins a deleted file and an added one that are much alike, so that a mistake inside a moved file can be found by its line. */
export function pairRenames(changes: FileChange[]): FileChange[] {
  const described = (
    side: 'before' | 'after',
    other: 'before' | 'after',
  ): { change: FileChange; lines: Set<string> }[] =>
    changes.flatMap((change) => (change[side] && !change[other] ? { change, lines: linesIn(change[side]) } : []));
  const deleted = described('before', 'after');
  const added = deleted.length ? described('after', 'before') : [];
  const pairs = deleted.flatMap((old) =>
    added.flatMap((now) => {
      const sameName = path.basename(old.change.file) === path.basename(now.change.file);
      if (!sameName && deleted.length * added.length > MOST_PAIRS) return [];
      const shared =
        [...old.lines].filter((line) => now.lines.has(line)).length / Math.max(old.lines.size, now.lines.size);
      return shared >= LEAST_SHARED ? { old: old.change, now: now.change, score: shared + Number(sameName) } : [];
    }),
  );
  const replaced = new Map<FileChange, FileChange[]>();
  for (const { old, now } of pairs.sort((a, b) => b.score - a.score))
    if (!replaced.has(old) && !replaced.has(now))
      replaced.set(old, []).set(now, [{ ...now, before: old.before, from: old.file }]);
  return changes.flatMap((change) => replaced.get(change) ?? change);
}
