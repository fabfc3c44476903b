import type { Failure, TestError } from '../../model/failure.ts';
import { counter, groupBy, sum } from '../../util/collections.ts';
import { compareText, firstLine } from '../../util/text.ts';
import { at, fullName, placeOf } from './describe.ts';
import { withoutMarkup } from './page/outline.ts';

const ALSO_NAMED = 3;
/** This many entries are chosen greedily to differ from each other. An ordinary budget shows no more than that. */
const MAX_PICKED = 12;
const MISSING_IMPORT = /^(Cannot find (?:module|package)|Failed to resolve import) (['"])(.{1,500}?)\2/;
const SNAPSHOT = /^Snapshot `.*` mismatched|^expect\(\w*\)(\.\w+)?\.to\w+Snapshot\((?!properties)/s;

export function isSnapshotMismatch({ message, expected, diff }: TestError): boolean {
  return (expected ?? diff) !== undefined && SNAPSHOT.test(message.slice(0, 3000));
}

/** Returns the first line of a message, or all of it when that line is only an introduction, such as `[` or `Invalid input:`. */
function gistOf(message: string): string {
  const first = firstLine(message);
  const leadsIn = !/[\p{L}\p{N}]/u.test(first) || /[[{(]$/.test(first) || /^(\S+ ){0,2}\S+:$/.test(first);
  return leadsIn ? message : first;
}

/** Returns a key that is equal for failures with the same error. `line` identifies the source line, and defaults to its number. */
export function errorKey(failure: Failure, line: string = String(failure.source?.line)): string {
  const { kind, file, source, error } = failure;
  const place = source && `${source.file}\0${line}`;
  if (kind === 'crash') return ['crash', failure.project, file, error.message].join('\0');
  if (kind === 'load') {
    const missing = MISSING_IMPORT.exec(error.message);
    return ['load', missing?.[3] ?? place ?? error.message.replaceAll(file, '')].join('\0');
  }
  // The message names the snapshot, which differs for each test.
  if (isSnapshotMismatch(error)) return ['snapshot', file, error.expected, error.actual, error.diff].join('\0');
  if (!place) return [file, error.type, error.message].join('\0');
  if (error.type !== 'AssertionError') return [place, error.type, gistOf(error.message)].join('\0');
  return [place, error.message, error.expected, error.actual, error.diff].join('\0');
}

/** Gives an order that does not depend on which worker finished first. Rows of one table keep the order they came in. */
export function compareFailures(a: Failure, b: Failure): number {
  return compareText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0) || compareText(a.project ?? '', b.project ?? '');
}

/** Returns the message without its values, so that rows of one table look alike. */
function shapeOf({ error }: Failure): string {
  return firstLine(error.message)
    .slice(0, 200)
    .replace(/'[^']*'|"[^"]*"|\{.*\}|\[.*\]|-?[\d.]+/g, '_');
}

/**
 * This order is a heuristic. The largest group leads; each next entry is the one least like those before it, and of those the rarest,
 * since a second bug is usually one small group beside a large one. The rest are ordered round-robin by file.
 */
function byVariety(entries: Failure[]): Failure[] {
  const rows = entries.map((entry) => ({
    entry,
    traits: [`t${entry.kind} ${entry.error.type}`, `s${shapeOf(entry)}`, `f${entry.file}`, `p${placeOf(entry)}`],
    rarity: 0,
  }));
  const weights = [8, 2, 2, 3];
  const frequency = new Map<string, number>();
  for (const { traits } of rows) for (const trait of traits) frequency.set(trait, (frequency.get(trait) ?? 0) + 1);
  for (const row of rows)
    row.rarity = row.traits.reduce((total, trait) => total + 1 / (frequency.get(trait) as number), 0);

  const seen = new Set<string>();
  const picked: Failure[] = [];
  while (rows.length && picked.length < MAX_PICKED) {
    let [best, bestScore] = [0, -1];
    for (const [index, { entry, traits, rarity }] of rows.entries()) {
      const novelty = traits.reduce(
        (total, trait, position) => total + (seen.has(trait) ? 0 : (weights[position] as number)),
        0,
      );
      const score = picked.length ? novelty + rarity : (entry.count ?? 1);
      if (score > bestScore) [best, bestScore] = [index, score];
    }
    for (const { entry, traits } of rows.splice(best, 1)) {
      picked.push(entry);
      for (const trait of traits) seen.add(trait);
    }
  }
  const [atPlace, inFile] = [counter(), counter()];
  const rest = rows.map(({ entry }) => ({ entry, repeat: Math.min(1, atPlace(at(entry))), turn: inFile(entry.file) }));
  return [...picked, ...rest.sort((a, b) => a.repeat - b.repeat || a.turn - b.turn).map(({ entry }) => entry)];
}

function toEntry(members: [Failure, ...Failure[]]): Failure {
  const [member, ...others] = members;
  const first = { ...member, error: withoutMarkup(member.error) };
  if (!others.length) return first;
  // Failures in other files come first, because they show how widespread the error is.
  const inFile = counter();
  inFile(first.file);
  const named = others.map((other) => ({ other, turn: inFile(other.file) })).sort((a, b) => a.turn - b.turn);
  return {
    ...first,
    state: members.some(({ state }) => state === 'new') ? 'new' : first.state,
    preexisting: members.every(({ preexisting }) => preexisting) || undefined,
    variable: members.every(({ variable }) => variable) ? first.variable : undefined,
    count: countFailures(members),
    also: [
      ...named.slice(0, ALSO_NAMED).map(({ other }) => ({ at: at(other), test: fullName(other) })),
      ...(first.also ?? []),
    ].slice(0, ALSO_NAMED),
  };
}

/** Counts the failures in grouped entries or mentions. */
export function countFailures(entries: { count?: number }[]): number {
  return sum(entries, ({ count }) => count ?? 1);
}

/** Makes one entry for each distinct error, and puts the most useful first. */
export function groupFailures(failures: Failure[]): Failure[] {
  const groups = groupBy(failures.toSorted(compareFailures), (failure) =>
    failure.kind === 'crash' ? failure : errorKey(failure),
  );
  const entries = [...groups.values()].map(toEntry);
  // A file that did not load or crashed hides its tests, so those come first. Failures that seem unrelated to any edit come last.
  const tiers = groupBy(entries, ({ kind, preexisting, variable }) =>
    kind === 'load' || kind === 'crash' ? kind : preexisting || variable ? 'unedited' : 'other',
  );
  return (['load', 'crash', 'other', 'unedited'] as const).flatMap((tier) => byVariety(tiers.get(tier) ?? []));
}
