import { clip } from '../../util/text.ts';
import type { Document } from '../../wire/document.ts';
import { truncationWarning } from './cut.ts';
import { Fitter } from './fitter.ts';

const SHORTEST_TEXT = 60;
const TEXT_ROOMS = [400, 150];
/** When something has to be cut, a list inside another list's item, such as the lines of a gap, keeps this many items. */
const INNER_ITEMS = 20;

interface ReportAllowance {
  text: number;
  items: number;
  /** A list can have a limit of its own, under its dotted path. */
  [path: string]: number;
}

/** Records what was cut from a document, and how long each outermost list was. The keys are dotted paths. */
interface Tally {
  cut: Map<string, number>;
  lists: Map<string, number>;
}

function trim(value: unknown, path: string, allowance: ReportAllowance, tally: Tally, inList = false): unknown {
  const lose = (what: string, count: number): unknown =>
    count > 0 && tally.cut.set(what, (tally.cut.get(what) ?? 0) + count);
  if (typeof value === 'string') {
    // A command is never cut.
    if (value.length <= allowance.text || path.endsWith('.command')) return value;
    lose('long texts', 1);
    return clip(value, allowance.text);
  }
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const cap = inList ? Math.min(INNER_ITEMS, allowance.items * 4) : (allowance[path] ?? allowance.items);
    if (!inList) tally.lists.set(path, value.length);
    lose(path, value.length - cap);
    return value.slice(0, cap).map((item) => trim(item, path, allowance, tally, true));
  }
  // An object with very many keys is a table of counts, largest first.
  const entries = Object.entries(value);
  const cap = Math.max(16, allowance.items);
  lose(path, entries.length - cap);
  return Object.fromEntries(
    entries
      .slice(0, cap)
      .map(([key, inner]) => [key, trim(inner, path ? `${path}.${key}` : key, allowance, tally, inList)]),
  );
}

/** Cuts any document other than test results to `budget`. The most urgent items come first in their lists, so each list keeps its start. */
export function fitReport(full: Document, budget: number, size: (shown: Document) => number): Document {
  if (size(full) <= budget) return full;
  const { errors, warnings, data, actionSuggestions } = full;
  const tally: Tally = { cut: new Map(), lists: new Map() };
  const assemble = (allowance: ReportAllowance): Document => {
    tally.cut.clear();
    const shown = {
      ...full,
      ...(trim({ errors, warnings, actionSuggestions, data }, '', allowance, tally) as Partial<Document>),
    } as Document;
    const cuts = [...tally.cut].map(([what, count]) => `${count} of ${what.replace('data.', '')}`).join(', ');
    return {
      ...shown,
      warnings: [...shown.warnings, ...truncationWarning([`Cut: ${cuts}`], 'All of it: --budget 0')],
    };
  };

  const fitter = new Fitter<ReportAllowance, Document>(budget, { text: 0, items: 0 }, assemble, size);
  fitter.allowance.text = TEXT_ROOMS.find((text) => fitter.fits({ text, items: 1 })) ?? SHORTEST_TEXT;
  // Every list first gets a few items. Then each list in turn gets as many more as fit.
  fitter.grow('items', 5);
  for (const [path, length] of [...tally.lists]) {
    fitter.allowance[path] = fitter.allowance.items;
    fitter.grow(path, length);
  }
  return fitter.output();
}
