import { fitReport } from '../budget/reports.ts';
import { fitResults } from '../budget/results.ts';
import type { Options } from '../io/options.ts';
import { LIMITS } from '../limits.ts';
import { oneLine } from '../text.ts';
import { type Document, SCHEMA_VERSION } from './document.ts';
import { selectFields } from './fields.ts';
import { LEGACY_VERSION, type Lists, toLegacyDocument } from './legacy.ts';
import { warning } from './notices.ts';

export interface Extras {
  lists?: Lists;
  /** How to get what the budget cuts. */
  rest?: string;
}

export function serialise(value: unknown, options: Pick<Options, 'pretty'>): string {
  return `${JSON.stringify(value, null, options.pretty ? 2 : undefined)}\n`;
}

/** The document within `budget` characters, measured as `view` shows it. 0 leaves only the limit of any line. */
export function fit(document: Document, budget: number, view: (shown: Document) => unknown, rest?: string): Document {
  const limit = budget || LIMITS.recordLine;
  const size = (shown: Document): number => JSON.stringify(view(shown)).length;
  if (!budget && size(document) <= limit) return document;
  return document.outputType === 'test_results'
    ? fitResults(document, limit, size, rest)
    : fitReport(document, limit, size);
}

/** The text of a final document on stdout: version, budget and fields applied. */
export function renderDocument(full: Document, options: Options, { lists, rest }: Extras = {}): string {
  if (options.version === LEGACY_VERSION && full.outputType !== 'review') {
    const legacy = { ...toLegacyDocument(full, lists), streamType: options.stream ? full.streamType : undefined };
    return serialise(selectFields(legacy, options.fields), options);
  }
  let document = full;
  if (options.version !== SCHEMA_VERSION) {
    const message = `Version ${oneLine(options.version, 20)} cannot be written; this is ${SCHEMA_VERSION}`;
    document = { ...full, warnings: [...full.warnings, warning('VERSION_UNAVAILABLE', message)] };
  }
  const view = (shown: Document): unknown => selectFields(shown, options.fields);
  return serialise(view(fit(document, options.budget, view, rest)), options);
}
