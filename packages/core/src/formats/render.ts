import type { Options } from '../model/options.ts';
import type { RunResult } from '../model/result.ts';
import type { Document } from '../wire/document.ts';
import type { ErrorMessage, ProgressMessage, StartMessage } from '../wire/messages.ts';
import { LEGACY_VERSION } from '../wire/versions.ts';
import type { JsonFormat } from './json-format.ts';
import { legacyFormat } from './legacy.ts';
import { ordinaryFormat } from './ordinary.ts';

const FORMATS = { ordinary: ordinaryFormat, legacy: legacyFormat };

function formatFor({ version }: Options): JsonFormat {
  return FORMATS[version === LEGACY_VERSION ? 'legacy' : 'ordinary'];
}

function serialise(value: unknown, { pretty }: Options): string {
  return `${JSON.stringify(value, null, pretty ? 2 : undefined)}\n`;
}

export function renderResult(result: RunResult, options: Options, rest?: string): string {
  return serialise(formatFor(options).result(result, options, rest), options);
}

export function renderDocument(document: Document, options: Options): string {
  return serialise(formatFor(options).report(document, options), options);
}

export function renderMessage(message: StartMessage | ProgressMessage | ErrorMessage, options: Options): string {
  return serialise(formatFor(options).message(message, options), options);
}
