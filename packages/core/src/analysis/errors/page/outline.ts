import type { TestError } from '../../../model/failure.ts';
import { counter, groupBy } from '../../../util/collections.ts';
import { clipMiddle, firstLine } from '../../../util/text.ts';
import { itemsInMarkup, itemsInRoleList, type PageItem } from './markup.ts';

// Testing Library appends the whole page to an error. An outline of it says the same in a tenth of the size.
// A stored message has the error's own text, then the outline, and then the markup. An entry leaves out the markup.

const DUMP = /\n\n(?:Here are the (?:accessible roles|available roles|matching elements):\n|Ignored nodes: comments, )/;
const MARKUP = /^Ignored nodes: comments, .*\n/m;
const BOILERPLATE =
  /\. This could be because the text is broken up.*|\n\n\(If this is intentional, then use.*| But there might be some inaccessible roles.*/g;
/** Matches the line in which Testing Library cut the page. */
const HALF_LINE = /\n.*\.\.\.$/;
const OUTLINE_HEADING = '\n\nThe page has:\n';
const MARKUP_HEADING = '\n\nAs Testing Library printed it:\n';
const WAS_CUT = '(Testing Library cut the page short. A larger DEBUG_PRINT_LIMIT shows the rest.)';

const MAX_ITEMS = 40;
const MAX_ALIKE = 5;
/** The share of letter pairs that a name must have in common with the query to count as resembling it. */
const MIN_SIMILARITY = 0.4;
const PROMINENT_ROLE = /^(alert|alertdialog|dialog|status|heading)$/;

function letterPairs(text: string): Set<string> {
  const letters = text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return new Set(Array.from({ length: Math.max(1, letters.length - 1) }, (_, at) => letters.slice(at, at + 2)));
}

function resemblance(wanted: Set<string>, text: string): number {
  const pairs = letterPairs(text);
  const shared = [...wanted].filter((pair) => pair && pairs.has(pair)).length;
  // The mean of these two finds the query inside a long text, and still prefers a text that has nothing else.
  return (shared / wanted.size + (2 * shared) / (wanted.size + pairs.size)) / 2;
}

const queriedRole = (messageText: string): string | undefined =>
  /\brole[ =]"([\w-]+)"/.exec(firstLine(messageText).slice(0, 500))?.[1];

/** Orders the items: those like the query, alerts and headings, those with the role asked for, and links last. */
function byRelevance(items: PageItem[], messageText: string): PageItem[] {
  const query = firstLine(messageText).slice(0, 500);
  const role = queriedRole(messageText);
  const text = /(?: and name |(?:text|text of|title|value): |\[[\w-]+=)(.*)/.exec(query)?.[1];
  const wanted = letterPairs(text?.replace(/\/[a-z]*`?\.?$/, '') ?? '');
  const likeness = (item: PageItem): number =>
    Math.max(
      ...[item.name, ...item.details.map((detail) => detail.split('=')[1] ?? '')].map((one) =>
        resemblance(wanted, one),
      ),
    );
  const alike = items
    .map((item) => ({ item, score: likeness(item) }))
    .filter(({ score }) => score >= MIN_SIMILARITY)
    .sort((a, b) => Number(b.item.role === role) - Number(a.item.role === role) || b.score - a.score)
    .slice(0, MAX_ALIKE)
    .map(({ item }) => item);
  const taken = counter();
  const tier = (item: PageItem): number => {
    if (alike.includes(item)) return 0;
    // A page may have hundreds of headings or buttons, which must leave room for the rest.
    const early = taken(item.role) < MAX_ALIKE;
    if (early && item.role.startsWith('alert')) return 1;
    if (early && (PROMINENT_ROLE.test(item.role) || item.role === role)) return 2;
    return early && item.role !== 'link' ? 3 : 4;
  };
  const tiers = groupBy(items, tier);
  return [...alike, ...[1, 2, 3, 4].flatMap((number) => tiers.get(number) ?? [])];
}

const titleOf = ({ role, name }: PageItem): string => (name ? `${role} "${name}"` : role);
const lineOf = (item: PageItem): string => [titleOf(item), ...item.details].join(' ');

function outline(messageText: string, dump: string): string[] {
  const [roleList = '', ...pages] = dump.split(MARKUP).map((part) => part.trimEnd());
  // The matching elements come before the page, and a query that waits prints the page twice.
  const counts = new Map<string, { item: PageItem; count: number }>();
  for (const page of pages.reverse())
    for (const [line, same] of groupBy(
      itemsInMarkup(page.replace(BOILERPLATE, '').replace(HALF_LINE, ''), queriedRole(messageText)),
      lineOf,
    ))
      if (!counts.has(line)) counts.set(line, { item: same[0], count: same.length });
  const seen = new Set([...counts.values()].flatMap(({ item }) => [titleOf(item), item.role]));
  for (const [line, same] of groupBy(itemsInRoleList(roleList), lineOf)) {
    const [item] = same;
    if (!seen.has(line) && (item.name || PROMINENT_ROLE.test(item.role)))
      counts.set(line, { item, count: same.length });
  }
  const items = byRelevance(
    [...counts.values()].map(({ item }) => item),
    messageText,
  );
  const lines = items.slice(0, MAX_ITEMS).map((item) => {
    const count = counts.get(lineOf(item))?.count ?? 1;
    return lineOf(item) + (count > 1 ? ` (×${count})` : '');
  });
  return [
    ...(lines.length ? lines : ['no text and no controls']),
    ...(items.length > MAX_ITEMS ? [`…and ${items.length - MAX_ITEMS} more`] : []),
    ...(pages[0]?.endsWith('...') ? [WAS_CUT] : []),
  ];
}

export function hasPageDump(message: string): boolean {
  return DUMP.test(message);
}

/** Puts an outline before the page that a message holds. */
export function withOutline(message: string): string {
  const start = message.search(DUMP);
  if (start < 0) return message;
  const messageText = message.slice(0, start).replace(BOILERPLATE, '');
  const dump = message.slice(start + 2);
  return messageText + OUTLINE_HEADING + outline(messageText, dump).join('\n') + MARKUP_HEADING + dump;
}

/** Splits a message into the error's own text and the lines of its outline. It returns undefined if there is no outline. */
export function readOutline(message: string): { messageText: string; lines: string[] } | undefined {
  const [messageText = '', rest] = message.split(OUTLINE_HEADING, 2);
  return rest === undefined
    ? undefined
    : { messageText, lines: (rest.split(MARKUP_HEADING, 1)[0] as string).split('\n') };
}

/** Cuts a message with an outline to about `room` characters. The outline loses its last lines, which matter least. */
export function shortenOutline({ messageText, lines }: { messageText: string; lines: string[] }, room: number): string {
  const start = clipMiddle(messageText, Math.ceil(room / 2));
  const notes = lines.filter((line) => line === WAS_CUT && room >= 300);
  const more = Number(/^…and (\d+) more$/m.exec(lines.join('\n'))?.[1] ?? 0);
  const items = lines.filter((line) => line !== WAS_CUT && !line.startsWith('…and '));
  let left = room - start.length;
  const kept = items.filter((line, at) => {
    left -= line.length + 1;
    return left >= 0 || (at === 0 && room >= 60);
  });
  const missing = more + items.length - kept.length;
  if (!kept.length) return start;
  return start + OUTLINE_HEADING + [...kept, ...(missing ? [`…and ${missing} more`] : []), ...notes].join('\n');
}

/** Returns the error, with its `cause` and `others`, as an entry shows it: with the outline and without the markup. */
export function withoutMarkup(error: TestError): TestError {
  const { message, cause, others } = error;
  const end = message.indexOf(MARKUP_HEADING);
  return {
    ...error,
    message: end < 0 ? message : message.slice(0, end),
    ...(cause && { cause: withoutMarkup(cause) }),
    ...(others && { others: others.map(withoutMarkup) }),
  };
}
