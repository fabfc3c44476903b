import type { Options } from '../model/options.ts';
import type { RunResult } from '../model/result.ts';
import type { Document } from '../wire/document.ts';
import type { InterimMessage } from '../wire/messages.ts';
import { LEGACY_VERSION } from '../wire/versions.ts';
import { briefFormat } from './brief-format.ts';
import type { JsonFormat } from './json-format.ts';
import { legacyFormat } from './legacy.ts';
import { ordinaryFormat } from './ordinary.ts';

const FORMATS = { ordinary: ordinaryFormat, brief: briefFormat, legacy: legacyFormat };

/** `fields` and version 1.0.0 are used by programs that depend on that shape, so both override `brief`. */
export function isBrief({ brief, fields, version }: Options): boolean {
  return brief && !fields && version !== LEGACY_VERSION;
}

function formatFor(options: Options): JsonFormat {
  return FORMATS[options.version === LEGACY_VERSION ? 'legacy' : isBrief(options) ? 'brief' : 'ordinary'];
}

function serialise(value: unknown, { pretty }: Options): string {
  return `${JSON.stringify(value, null, pretty ? 2 : undefined)}\n`;
}

export function renderResult(result: RunResult, options: Options, rest?: string): string {
  // Only the brief format can leave out the counts, which an `uncounted` result does not have.
  return serialise((result.uncounted ? briefFormat : formatFor(options)).result(result, options, rest), options);
}

export function renderDocument(document: Document, options: Options): string {
  return serialise(formatFor(options).report(document, options), options);
}

export function renderMessage(message: InterimMessage, options: Options): string {
  return serialise(formatFor(options).message(message, options), options);
}
