import { groupBy, sum } from '@testwire/core/util/collections';
import { compareText } from '@testwire/core/util/text';
import { type Terms, termsOf } from './terms.ts';

// A heuristic, described in docs/review.md. In doubt it keeps findings apart: a wrong merge hides one of them.

/** The share of the shorter description, and of both together, that has to be common to them. */
const OF_SHORTER = 0.6;
const OF_BOTH = 0.4;
/** The latter, when only one of them names a kind of fault. */
const OF_BOTH_WITHOUT_FAULT = 0.7;

const disjoint = (a: string[], b: string[]): boolean =>
  a.length > 0 && b.length > 0 && !a.some((item) => b.includes(item));
const weigh = (terms: Iterable<string>): number => sum(terms, (term) => (term[0] === '#' ? 2 : 1));

/** The same sentence about something else: "no null check for user name", "no null check for user email". */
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

function contrast(a: Terms, b: Terms): boolean {
  const numbers = ({ subjects }: Terms): string[] => subjects.filter((word) => /^\d+$/.test(word));
  return (
    disjoint(a.subjects, b.subjects) ||
    disjoint(a.faults, b.faults) ||
    disjoint(a.identifiers, b.identifiers) ||
    swapsWords(a, b) ||
    disjoint(numbers(a), numbers(b))
  );
}

/** From 0, for different findings, to 1. */
function likeness(a: Terms, b: Terms): number {
  const common = a.words.filter((word, at) => b.all.has(word) && a.words.indexOf(word) === at);
  if (common.length < Math.min(2, Math.max(a.all.size, b.all.size, 1))) return 0;
  const [shared, left, right] = [weigh(common), weigh(a.all), weigh(b.all)];
  const ofBoth = (2 * shared) / (left + right);
  const least = Boolean(a.faults.length) === Boolean(b.faults.length) ? OF_BOTH : OF_BOTH_WITHOUT_FAULT;
  return shared / Math.min(left, right) >= OF_SHORTER && ofBoth >= least && !contrast(a, b) ? ofBoth : 0;
}

/** Groups the items that say the same thing, each group's fullest first. The order of the items does not matter. */
export function groupAlike<T extends { description: string }>(items: T[]): [T, ...T[]][] {
  const fullestFirst = items.toSorted(
    (a, b) => b.description.length - a.description.length || compareText(a.description, b.description),
  );
  const groups: { terms: Terms[]; members: [T, ...T[]] }[] = [];
  for (const same of groupBy(fullestFirst, ({ description }) => description.toLowerCase()).values()) {
    const terms = termsOf(same[0].description);
    let [best, bestScore]: [(typeof groups)[number] | undefined, number] = [undefined, 0];
    for (const group of groups) {
      const score = group.terms.reduce((most, other) => Math.max(most, likeness(terms, other)), 0);
      if (score > bestScore && !group.terms.some((other) => contrast(terms, other))) [best, bestScore] = [group, score];
    }
    best?.terms.push(terms);
    if (best) best.members.push(...same);
    else groups.push({ terms: [terms], members: same });
  }
  return groups.map(({ members }) => members);
}
