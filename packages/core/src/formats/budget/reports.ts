import { warning } from '../../model/notices.ts';
import { clip } from '../../util/text.ts';
import type { Document } from '../../wire/document.ts';
import { most } from './search.ts';

const TEXT_ROOMS = [400, 150, 60];
/** When something has to be cut, a list inside another list's item, such as the lines of a gap, keeps this many items. */
const INNER_ITEMS = 20;

interface Caps {
  text: number;
  items: number;
  /** These lists have a limit of their own. The keys are their dotted paths. */
  raised: Map<string, number>;
}

/** Records what was cut from a document, and how long each outermost list was. The keys are dotted paths. */
interface Tally {
  cut: Map<string, number>;
  lists: Map<string, number>;
}

function trim(value: unknown, path: string, caps: Caps, tally: Tally, inList = false): unknown {
  const lose = (what: string, count: number): unknown =>
    count > 0 && tally.cut.set(what, (tally.cut.get(what) ?? 0) + count);
  if (typeof value === 'string') {
    // A command is never cut.
    if (value.length <= caps.text || path.endsWith('.command')) return value;
    lose('long texts', 1);
    return clip(value, caps.text);
  }
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const cap = inList ? Math.min(INNER_ITEMS, caps.items * 4) : (caps.raised.get(path) ?? caps.items);
    if (!inList) tally.lists.set(path, value.length);
    lose(path, value.length - cap);
    return value.slice(0, cap).map((item) => trim(item, path, caps, tally, true));
  }
  // An object with very many keys is a table of counts, largest first.
  const entries = Object.entries(value);
  const cap = Math.max(16, caps.items);
  lose(path, entries.length - cap);
  return Object.fromEntries(
    entries.slice(0, cap).map(([key, inner]) => [key, trim(inner, path ? `${path}.${key}` : key, caps, tally, inList)]),
  );
}

/** Cuts any document other than test results to `budget`. The most urgent items come first in their lists, so each list keeps its start. */
export function fitReport(full: Document, budget: number, size: (shown: Document) => number): Document {
  if (size(full) <= budget) return full;
  const { errors, warnings, data, actionSuggestions } = full;
  const tally: Tally = { cut: new Map(), lists: new Map() };
  const assemble = (caps: Caps): Document => {
    tally.cut.clear();
    const shown = {
      ...full,
      ...(trim({ errors, warnings, actionSuggestions, data }, '', caps, tally) as Partial<Document>),
    } as Document;
    const said = [...tally.cut].map(([what, count]) => `${count} of ${what.replace('data.', '')}`).join(', ');
    return {
      ...shown,
      warnings: [...shown.warnings, warning('OUTPUT_TRUNCATED', `Cut: ${said}`, 'All of it: --budget 0')],
    };
  };
  const fits = (caps: Caps): boolean => size(assemble(caps)) <= budget;

  const raised = new Map<string, number>();
  const text = TEXT_ROOMS.find((room) => fits({ text: room, items: 1, raised })) ?? (TEXT_ROOMS.at(-1) as number);
  // Every list first gets a few items. Then each list in turn gets as many more as fit.
  const caps = { text, raised, items: most(5, (items) => fits({ text, items, raised })) };
  for (const [path, length] of [...tally.lists]) {
    const extra = most(length - caps.items, (count) =>
      fits({ ...caps, raised: new Map(raised).set(path, caps.items + count) }),
    );
    raised.set(path, caps.items + extra);
  }
  return assemble(caps);
}
