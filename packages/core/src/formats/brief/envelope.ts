import type { Warning } from '../../model/notices.ts';
import type { RunMetadata } from '../../model/summary.ts';
import { unlessEmpty } from '../../util/collections.ts';
import { clip, clipMiddle } from '../../util/text.ts';
import type { Document } from '../../wire/document.ts';

/** These only describe the output, or repeat the headline. */
const INFORMATIONAL_CODES = ['SKIPPED_TESTS', 'LOGS_HIDDEN'];

export function isActionable({ code }: Warning): boolean {
  return !INFORMATIONAL_CODES.includes(code);
}

/** Leaves out the keys whose values are empty lists or objects, at any depth. */
function withoutEmpty(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return unlessEmpty(value.map((item) => withoutEmpty(item) ?? {}));
  const entries = Object.entries(value)
    .map(([key, inner]) => [key, withoutEmpty(inner)])
    .filter(([, inner]) => inner !== undefined);
  return entries.length ? Object.fromEntries(entries) : undefined;
}

/** Puts the few fields that every brief line has around its data. `room` is the most characters for an error or warning. */
export function briefEnvelope(
  document: Document,
  data: object,
  actionSuggestions: object[],
  room = Number.POSITIVE_INFINITY,
): object {
  const { streamType, status, ok, headline, schemaVersion, executionId } = document;
  const warnings = document.warnings.map(({ code, message, details }) => ({
    code,
    message: clip(message, room),
    details: details && clip(details, Math.max(room, 200)),
  }));
  const errors = document.errors.map(({ code, message, stack }) => ({
    code,
    message: clipMiddle(message, room),
    stack: stack && clip(stack.split('\n', 3).join('\n'), room),
  }));
  return withoutEmpty({
    streamType,
    status,
    ok,
    headline,
    schemaVersion,
    executionId,
    // A failure in a shuffled order cannot be repeated without its seed.
    metadata: { seed: ok ? undefined : (document.metadata as RunMetadata).seed },
    data,
    actionSuggestions,
    warnings,
    errors,
  }) as object;
}
