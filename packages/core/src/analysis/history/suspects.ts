import path from 'node:path';
import type { Failure, TestError } from '../../model/failure.ts';
import type { CodeChanges, CodeState } from '../../model/history.ts';
import type { SourceFiles } from '../../model/source-files.ts';
import type { Suspect } from '../../model/summary.ts';
import { toRanges } from '../../util/numbers.ts';
import { compareText } from '../../util/text.ts';

const MOST_SUSPECTS = 5;
const MOST_RANGES = 12;
/** Each costs a question to git. */
const MOST_BASELINES = 3;
const SOURCE_FILE = /\.([cm]?[jt]sx?|vue|svelte|astro)$/;

function filesOn(error: TestError): string[] {
  const own = error.stack.split('\n').map((frame) => frame.replace(/:\d+:\d+$/, ''));
  return [...own, ...(error.cause ? filesOn(error.cause) : [])];
}

/** The files whose content is not what it was at `baseline`, each with its lines that differ from that commit. */
function editedSince(baseline: CodeState, code: CodeState, checkout: CodeChanges): Map<string, number[] | 'all'> {
  const edits = baseline.commit ? checkout.editsSince(baseline.commit) : new Map<string, never>();
  const edited = new Map<string, number[] | 'all'>();
  // History may name a commit that git no longer has.
  if (!edits) return edited;
  for (const file of new Set([...edits.keys(), ...Object.keys(code.dirty), ...Object.keys(baseline.dirty)])) {
    const lines = edits.get(file);
    const isNew = !baseline.commit || checkout.isUntracked(file);
    const then = Object.hasOwn(baseline.dirty, file) ? baseline.dirty[file] : undefined;
    const differs =
      then === undefined ? lines !== undefined || isNew : then !== (code.dirty[file] ?? checkout.hashOf(file));
    if (differs)
      edited.set(
        file,
        isNew ? 'all' : [...(lines?.changed ?? []), ...(lines?.removedAfter ?? [])].sort((a, b) => a - b),
      );
  }
  return edited;
}

/**
 * The files edited since the failing tests last passed. `baselines` holds the code of those times, newest first,
 * and undefined for tests that never did, whose suspects are the uncommitted edits.
 */
export function findSuspects(
  failures: Failure[],
  baselines: (CodeState | undefined)[],
  checkout: CodeChanges,
  sources: SourceFiles,
): Suspect[] {
  const { code } = checkout;
  if (!code) return [];
  const onStack = new Set(failures.flatMap(({ source, error }) => [source?.file, ...filesOn(error)]));
  const found = new Map<string, Suspect & { rank: number }>();
  for (const [age, baseline] of baselines.slice(0, MOST_BASELINES).entries()) {
    for (const [name, lines] of editedSince(baseline ?? { ...code, dirty: {} }, code, checkout)) {
      const file = sources.relative(path.join(checkout.root, name));
      const reason = onStack.has(file) ? 'on_stack' : 'edited';
      // Before the first commit every file is an uncommitted edit, which points nowhere.
      if (found.has(file) || (!baseline && !code.commit && reason === 'edited')) continue;
      // Source before other files, and this package before its neighbours.
      const rank =
        (reason === 'on_stack' ? 0 : 100) +
        age * 10 +
        (SOURCE_FILE.test(file) ? 0 : 2) +
        Number(file.startsWith('../'));
      found.set(file, { file, ranges: lines === 'all' ? 'all' : toRanges(lines), reason, rank });
    }
  }
  return [...found.values()]
    .sort((a, b) => a.rank - b.rank || compareText(a.file, b.file))
    .slice(0, MOST_SUSPECTS)
    .map(({ file, ranges, reason }) => ({
      file,
      ranges: ranges === 'all' ? toRanges(allLines(sources, file)) : joinLast(ranges),
      reason,
    }));
}

/** Ranges past the limit become one that spans them. */
function joinLast(ranges: string): string {
  const parts = ranges.split(',');
  if (parts.length <= MOST_RANGES) return ranges;
  const rest = parts
    .splice(MOST_RANGES - 1)
    .join('-')
    .split('-');
  return [...parts, `${rest[0]}-${rest.at(-1)}`].join(',');
}

export function allLines(sources: SourceFiles, file: string): number[] {
  const lines = sources.lines(file) ?? [];
  return Array.from({ length: lines.length - Number(lines.at(-1) === '') }, (_, index) => index + 1);
}
