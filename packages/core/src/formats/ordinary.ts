import { warning } from '../model/notices.ts';
import type { Options } from '../model/options.ts';
import { LIMITS } from '../util/limits.ts';
import { oneLine } from '../util/text.ts';
import type { Document } from '../wire/document.ts';
import { selectFields } from '../wire/fields.ts';
import { EARLIER_VERSIONS, SCHEMA_VERSION } from '../wire/versions.ts';
import { jsonSize } from './budget/fitter.ts';
import { fitReport } from './budget/reports.ts';
import { fitResults } from './budget/results.ts';
import { toDocument } from './document.ts';
import type { JsonFormat } from './json-format.ts';

/** Cuts the document to `budget` characters, measured as `view` shows it. With 0, only the size limit for any line applies. */
export function fit(document: Document, budget: number, view: (shown: Document) => unknown, rest?: string): Document {
  const limit = budget || LIMITS.recordLine;
  const size = (shown: Document): number => jsonSize(view(shown));
  if (!budget && size(document) <= limit) return document;
  return document.outputType === 'test_results'
    ? fitResults(document, limit, size, rest)
    : fitReport(document, limit, size);
}

/** Labels a document with the version that the options ask for, or says that it cannot be written. */
export function inVersion<D extends Document>(full: D, options: Options): D {
  if (options.version === SCHEMA_VERSION) return full;
  if (EARLIER_VERSIONS.includes(options.version)) return { ...full, schemaVersion: options.version };
  const message = `Version ${oneLine(options.version, 20)} cannot be written; this is ${SCHEMA_VERSION}`;
  return { ...full, warnings: [...full.warnings, warning('VERSION_UNAVAILABLE', message)] };
}

function write(document: Document, options: Options, rest?: string): unknown {
  const view = (shown: Document): unknown => selectFields(shown, options.fields);
  return view(fit(inVersion(document, options), options.budget, view, rest));
}

/** The default format: the latest version, within the budget. */
export const ordinaryFormat: JsonFormat = {
  result: (result, options, rest) => write(toDocument(result), options, rest),
  report: write,
  message: (message, { version }) =>
    message.streamType === 'start' && EARLIER_VERSIONS.includes(version)
      ? { ...message, schemaVersion: version }
      : message,
};
