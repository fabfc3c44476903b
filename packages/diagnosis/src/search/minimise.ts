import { groupBy, sum } from '@testwire/core/util';
import type { CandidateEdit, Undone, WithTrials } from './problem.ts';
import { union, without } from './problem.ts';

/** Up to this many edits, leaving each out in turn is as quick as bisecting, and it has to be done anyway. */
const FEW = 5;
/** A second edit that a test needs is this much likelier to be near the first. */
const NEAR = 8;
/** After this many wrong guesses in a row, a bisection stops trusting the weights and cuts its list in half. */
const MISSES = 2;
/** This many edits of a rewritten function are tried by themselves. */
const GUESSES_IN_REWRITE = 8;

/** Answers whether undoing a set of edits makes the failing test pass. */
export interface Judge {
  /** This answer always comes from a trial of exactly these edits. */
  cures(undone: Undone): WithTrials<boolean>;
  /** This gives the same answer, but first checks that a "no" was not caused by another, flaky test. */
  surelyCures(undone: Undone): WithTrials<boolean>;
  /** Earlier trials make it unlikely that undoing these edits helps. */
  isHopeless(undone: Undone): boolean;
}

/** Adds the edits that `set` needs, as far as they are among `within`. */
export function withNeeds(set: number[], candidates: CandidateEdit[], within?: Undone): Undone {
  const [all, allowed] = [new Set(set), within && new Set(within)];
  for (const edit of all)
    for (const need of candidates[edit]?.needs ?? []) if (allowed?.has(need) !== false) all.add(need);
  return union([...all]);
}

interface Part {
  edits: number[];
  weight: number;
}

/** Returns the place between `low` and `high` that divides the weight of the parts most evenly. */
function middleOf(parts: Part[], low: number, high: number): number {
  let rest = sum(parts.slice(low, high), ({ weight }) => weight) / 2;
  let at = low;
  while (at < high - 1 && (at === low || rest > (parts[at] as Part).weight / 2)) rest -= (parts[at++] as Part).weight;
  return at;
}

/**
 * Finds one needed part at a time. With the likeliest parts first, it bisects for the shortest prefix of the list that
 * cures the failure. The last part of that prefix is needed, and those after it are not. All parts together must cure it.
 */
function* bisect(all: Part[], complete: (set: number[]) => Undone, judge: Judge, few: number): WithTrials<Undone> {
  let [parts, needed] = [all, [] as number[]];
  const upTo = (end: number): Undone => complete([...needed, ...parts.slice(0, end).flatMap(({ edits }) => edits)]);
  function* cures(undone: Undone): WithTrials<boolean> {
    return !judge.isHopeless(undone) && (yield* judge.cures(undone));
  }
  while (parts.length > (needed.length ? few : 1)) {
    parts = parts.toSorted((a, b) => b.weight - a.weight);
    let [low, high, misses] = [0, parts.length, 0];
    while (high - low > 1) {
      const middle = misses < MISSES ? middleOf(parts, low, high) : Math.floor((low + high) / 2);
      if (yield* cures(upTo(middle))) [high, misses] = [middle, 0];
      else [low, misses] = [middle, misses + 1];
    }
    const found = (parts[high - 1] as Part).edits;
    needed = complete([...needed, ...found]);
    // Edits are numbered by file and line, so close numbers mean close lines.
    const nearness = ([first = 0]: number[]): number => 1 + NEAR / (1 + Math.abs(first - (found[0] as number)) / NEAR);
    parts = parts
      .slice(0, high - 1)
      .filter(({ edits }) => without(edits, needed).length)
      .map(({ edits, weight }) => ({ edits, weight: weight * nearness(edits) }));
    if (parts.length && (yield* cures(needed))) return needed;
  }
  const left = upTo(parts.length);
  return (yield* judge.cures(left)) ? left : complete(all.flatMap(({ edits }) => edits));
}

/** Divides a set into single edits, but keeps those of one rename or rewrite together. */
function unitsOf(set: Undone, candidates: CandidateEdit[]): number[][] {
  return [...groupBy(set, (edit) => candidates[edit]?.rename ?? candidates[edit]?.rewrite ?? edit).values()];
}

function partOf(edits: number[], weights: number[]): Part {
  // A group of many edits is likelier than a single edit, but not in proportion.
  return { edits, weight: Math.sqrt(sum(edits, (edit) => (weights[edit] as number) ** 2)) };
}

/** Divides a set into its groups and renames, the likeliest first. */
function groupsOf(set: Undone, candidates: CandidateEdit[], weights: number[]): Part[] {
  const groups = groupBy(set, (edit) => candidates[edit]?.rename ?? candidates[edit]?.group);
  return [...groups.values()].map((edits) => partOf(edits, weights)).sort((a, b) => b.weight - a.weight);
}

/** Returns the edits that `minimise` would try first. */
export function likelierHalf(set: Undone, candidates: CandidateEdit[], weights: number[]): Undone {
  const parts = groupsOf(set, candidates, weights);
  const half = parts.slice(0, middleOf(parts, 0, parts.length)).flatMap(({ edits }) => edits);
  return withNeeds(half, candidates, set);
}

/** Leaves out one edit, rename or rewrite at a time, until a trial has shown for each one that remains that it is needed. */
export function* dropSpare(
  set: Undone,
  candidates: CandidateEdit[],
  weights: number[],
  cures: Judge['cures'],
): WithTrials<Undone> {
  let [kept, before] = [set, 0];
  while (kept.length !== before) {
    before = kept.length;
    const parts = unitsOf(kept, candidates).map((edits) => partOf(edits, weights));
    for (const { edits } of parts.sort((a, b) => a.weight - b.weight)) {
      const rest = without(kept, edits);
      if (rest.length && (yield* cures(rest))) kept = rest;
    }
  }
  return kept;
}

/** The same replacement in many places may be no rename, and wrong in only one of them. This looks for that one. */
function* loneEdit(edits: Undone, others: Undone, judge: Judge): WithTrials<Undone | undefined> {
  if (edits.length === 1) return union(others, edits);
  const middle = Math.ceil(edits.length / 2);
  for (const half of [edits.slice(0, middle), edits.slice(middle)])
    if (yield* judge.cures(union(others, half))) return yield* loneEdit(half, others, judge);
  return undefined;
}

/** Half of a rewritten function does not work, and may hang. A slip in it is often an edit that needs no other, so those are tried first. */
function* slipInRewrite(
  set: Undone,
  candidates: CandidateEdit[],
  weights: number[],
  judge: Judge,
): WithTrials<Undone | undefined> {
  if (set.every((edit) => candidates[edit]?.rewrite === undefined)) return undefined;
  const alone = set.filter((edit) => candidates[edit]?.tier === 'likely' && !candidates[edit].needs.length);
  for (const edit of alone.sort((a, b) => (weights[b] as number) - (weights[a] as number)).slice(0, GUESSES_IN_REWRITE))
    if (yield* judge.cures([edit])) return [edit];
  return undefined;
}

/** Shrinks a set of edits whose undoing cures a failure, to one from which no edit, rename or rewrite can be left out. */
export function* minimise(
  start: Undone,
  candidates: CandidateEdit[],
  weights: number[],
  judge: Judge,
): WithTrials<Undone> {
  const units = (set: Undone): Part[] => unitsOf(set, candidates).map((edits) => partOf(edits, weights));
  const completing = (within: Undone) => (set: number[]) => withNeeds(set, candidates, within);

  let set = yield* bisect(groupsOf(start, candidates, weights), completing(start), judge, 0);
  set = (yield* slipInRewrite(set, candidates, weights, judge)) ?? set;
  if (units(set).length > 2) set = yield* bisect(units(set), completing(set), judge, FEW);
  if (units(set).length > FEW) set = yield* bisect(units(set), union, judge, FEW);
  set = yield* dropSpare(set, candidates, weights, judge.surelyCures);
  const renames = units(set).filter(({ edits: [first = 0] }) => candidates[first]?.rename);
  for (const { edits } of renames) set = (yield* loneEdit(edits, without(set, edits), judge)) ?? set;
  return set;
}
