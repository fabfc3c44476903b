import { groupBy, toRanges } from '@testwire/core/util';
import { diffArrays } from 'diff/lib/diff/array.js';

/** Diffing is quadratic in this. A larger change is first split at the lines that are unique in both texts, as in patience diff. */
const MAX_EDITED_LINES = 1000;
const MAX_RANGES = 12;

/** Lines that replace other lines. */
export interface Hunk {
  /** The number of the first added line in the new text. If none is added, the removed ones stood before this line. */
  line: number;
  removed: string[];
  added: string[];
}

/** Splits a text into lines, whichever line endings it has. */
export function linesOf(text: string): string[] {
  const lines = text.split(/\r\n?|\n/);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

/** Pairs the lines that are unique in both texts, and keeps the longest increasing subsequence of those pairs. */
function anchorsOf(old: string[], now: string[]): [old: number, now: number][] {
  const [inOld, inNow] = [old, now].map((lines) => groupBy(lines.keys(), (at) => lines[at]));
  type Series = { pair: [number, number]; previous?: Series };
  const ends: Series[] = [];
  for (const [text, places] of inOld ?? []) {
    const others = inNow?.get(text);
    if (places.length > 1 || others?.length !== 1) continue;
    const length = ends.findLastIndex(({ pair }) => pair[1] < others[0]) + 1;
    ends[length] = { pair: [places[0], others[0]], previous: ends[length - 1] };
  }
  const pairs: [number, number][] = [];
  for (let series = ends.at(-1); series; series = series.previous) pairs.push(series.pair);
  return pairs.reverse();
}

function hunksOfLargeChange(old: string[], now: string[], first: number): Hunk[] {
  const anchors = anchorsOf(old, now);
  if (!anchors.length) return [{ line: first, removed: old, added: now }];
  return [...anchors, [old.length, now.length]].flatMap(([oldEnd, end], at) => {
    const [oldStart = 0, start = 0] = anchors[at - 1]?.map((line) => line + 1) ?? [];
    return hunksOfLines(old.slice(oldStart, oldEnd), now.slice(start, end), first + start);
  });
}

/** Finds the lines that differ between two texts. A change of line endings alone is no difference. */
export function hunksBetween(before: string, after: string): Hunk[] {
  return hunksOfLines(linesOf(before), linesOf(after), 1);
}

/** `first` is the number of the first line of `now`. */
function hunksOfLines(old: string[], now: string[], first: number): Hunk[] {
  const shorter = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === now[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const [removed, added] = [old.slice(head, old.length - tail), now.slice(head, now.length - tail)];
  if (!removed.length && !added.length) return [];
  let line = first + head;
  if (!removed.length || !added.length) return [{ line, removed, added }];
  const changes = diffArrays(removed, added, { maxEditLength: MAX_EDITED_LINES });
  if (!changes) return hunksOfLargeChange(removed, added, line);

  const hunks: Hunk[] = [];
  let open: Hunk | undefined;
  for (const change of changes) {
    if (change.added || change.removed) {
      if (!open) hunks.push({ line, removed: [], added: [] });
      open = hunks.at(-1) as Hunk;
      open[change.added ? 'added' : 'removed'] = change.value;
    } else open = undefined;
    if (!change.removed) line += change.value.length;
  }
  return hunks;
}

/** Gives the line of the old text at which each of a file's hunks starts. */
export function oldStartLines(hunks: Hunk[]): number[] {
  let shift = 0;
  return hunks.map(({ line, added, removed }) => {
    const oldLine = line + shift;
    shift += removed.length - added.length;
    return oldLine;
  });
}

export function addedLines({ line, added }: Hunk): number[] {
  return added.map((_, offset) => line + offset);
}

/** Lists the edited lines. A removal counts as the line after which it stood. */
export function editedLines(hunks: Hunk[]): number[] {
  return hunks.flatMap((hunk) => (hunk.added.length ? addedLines(hunk) : Math.max(1, hunk.line - 1)));
}

/** Writes the edited lines as "3,12-14". Ranges past the twelfth become one that spans them. */
export function rangesOf(hunks: Hunk[]): string {
  const parts = toRanges(editedLines(hunks.toSorted((a, b) => a.line - b.line))).split(',');
  if (parts.length <= MAX_RANGES) return parts.join(',');
  const rest = parts.splice(MAX_RANGES - 1).flatMap((range) => range.split('-'));
  return [...parts, `${rest[0]}-${rest.at(-1)}`].join(',');
}

/** Writes hunks as lines that start with "-" or "+", without their common indentation. A line of "…" separates two hunks. */
export function diffOf(hunks: Hunk[]): string {
  const write = ({ removed, added }: Hunk): string => {
    const indent = [...removed, ...added].reduce(
      (least, text) => (text.trim() ? Math.min(least, text.search(/\S/)) : least),
      Number.POSITIVE_INFINITY,
    );
    const marked = (mark: string, lines: string[]): string[] =>
      lines.map((text) => (text.trim() ? `${mark} ${text.slice(indent)}` : mark));
    return [...marked('-', removed), ...marked('+', added)].join('\n');
  };
  return hunks.map(write).join('\n…\n');
}
