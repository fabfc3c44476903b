import { groupBy, sum } from '@testwire/core/util';
import { longestFirst } from './finding.ts';
import { type Terms, termsOf } from './terms.ts';

// This heuristic takes two descriptions for one finding if they share enough word stems, and name no different fault,
// subject, identifier or number. In doubt it keeps findings apart: a wrong merge hides one of them.

/** Similarity thresholds: the shared terms as a fraction of the shorter description, and of both together. */
const OF_SHORTER = 0.6;
const OF_BOTH = 0.4;
/** The second threshold is higher when only one of them names a kind of fault. */
const OF_BOTH_WITHOUT_FAULT = 0.7;

/** These keep the time linear. A real review has fewer findings in one file, and fewer wordings of one finding. */
const MOST_CANDIDATES = 40;
const MOST_WORDINGS = 16;

const disjoint = (a: string[], b: string[]): boolean =>
  a.length > 0 && b.length > 0 && !a.some((item) => b.includes(item));
const weigh = (terms: Iterable<string>): number => sum(terms, (term) => (term[0] === '#' ? 2 : 1));

/** Says whether two descriptions differ only in their subject: "no null check for user name", "no null check for user email". */
function swapsWords(a: Terms, b: Terms): boolean {
  const shortest = Math.min(a.words.length, b.words.length);
  let [start, end] = [0, 0];
  while (start < shortest && a.words[start] === b.words[start]) start++;
  while (start + end < shortest && a.words.at(-1 - end) === b.words.at(-1 - end)) end++;
  const isOwn = ({ words }: Terms, other: Terms): boolean =>
    words.slice(start, words.length - end).every((word) => !other.all.has(word));
  const swapped = shortest - start - end;
  return swapped > 0 && swapped <= start + end && isOwn(a, b) && isOwn(b, a);
}

function conflict(a: Terms, b: Terms): boolean {
  const numbers = ({ subjects }: Terms): string[] => subjects.filter((word) => /^\d+$/.test(word));
  return (
    disjoint(a.subjects, b.subjects) ||
    disjoint(a.faults, b.faults) ||
    disjoint(a.identifiers, b.identifiers) ||
    swapsWords(a, b) ||
    disjoint(numbers(a), numbers(b))
  );
}

/** Returns a score from 0, for different findings, to 1. */
function similarity(a: Terms, b: Terms): number {
  const common = a.words.filter((word, at) => b.all.has(word) && a.words.indexOf(word) === at);
  if (common.length < Math.min(2, Math.max(a.all.size, b.all.size, 1))) return 0;
  const [shared, left, right] = [weigh(common), weigh(a.all), weigh(b.all)];
  const ofBoth = (2 * shared) / (left + right);
  const least = Boolean(a.faults.length) === Boolean(b.faults.length) ? OF_BOTH : OF_BOTH_WITHOUT_FAULT;
  return shared / Math.min(left, right) >= OF_SHORTER && ofBoth >= least && !conflict(a, b) ? ofBoth : 0;
}

interface Group<T> {
  order: number;
  terms: Terms[];
  members: [T, ...T[]];
}

/** Finds the groups to compare a description with. Those that share its rarest terms are taken first, so the limit keeps the likeliest. */
function candidatesFor<T>({ all }: Terms, byTerm: Map<string, Group<T>[]>): Group<T>[] {
  const lists = [...all].map((term) => byTerm.get(term) ?? []).sort((a, b) => a.length - b.length);
  const found = new Set<Group<T>>();
  for (const list of lists)
    for (let at = list.length - 1; at >= 0 && found.size < MOST_CANDIDATES; at--) found.add(list[at] as Group<T>);
  return [...found].sort((a, b) => a.order - b.order);
}

/** Groups similar descriptions, with the longest first in each group. The result does not depend on the order of the items. */
export function groupSimilar<T extends { description: string }>(items: T[]): [T, ...T[]][] {
  const byLength = items.toSorted((a, b) => longestFirst(a.description, b.description));
  const groups: Group<T>[] = [];
  const byTerm = new Map<string, Group<T>[]>();
  for (const same of groupBy(byLength, ({ description }) => description.toLowerCase()).values()) {
    const terms = termsOf(same[0].description);
    let [best, bestScore]: [Group<T> | undefined, number] = [undefined, 0];
    for (const group of candidatesFor(terms, byTerm)) {
      const score = group.terms.reduce((most, other) => Math.max(most, similarity(terms, other)), 0);
      if (score > bestScore && !group.terms.some((other) => conflict(terms, other))) [best, bestScore] = [group, score];
    }
    if (best) for (const item of same) best.members.push(item);
    const group = best ?? { order: groups.length, terms: [], members: same };
    if (!best) groups.push(group);
    if (group.terms.length >= MOST_WORDINGS) continue;
    for (const term of terms.all) {
      if (!byTerm.has(term)) byTerm.set(term, []);
      if (!group.terms.some(({ all }) => all.has(term))) byTerm.get(term)?.push(group);
    }
    group.terms.push(terms);
  }
  return groups.map(({ members }) => members);
}
