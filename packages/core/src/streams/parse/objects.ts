import { attempt } from '../../util/errors.ts';
import { endOfValue } from '../../util/json.ts';
import { type Fragment, headIn, OPENING } from './fragment.ts';

/** A JSON object that may be a message, or a fragment of one. */
export type Piece = { value: Record<string, unknown> } | { fragment: Fragment };

/** After this many objects that are not ours, the search goes on at the next opening, which keeps its time linear. */
const MAX_MISSES = 8;
const BEFORE_OPENING = new RegExp(`(?=${OPENING.source})`);
const OUR_KEY = /"(?:streamType|schemaVersion)"/;

function parseOurs(text: string): Piece | undefined {
  const value = attempt(() => JSON.parse(text));
  return value && ('streamType' in value || 'schemaVersion' in value) ? { value } : undefined;
}

/** Tries every object, because a message does not match `OPENING` once a tool has sorted its keys. */
function piecesInPart(part: string): Piece[] {
  const pieces: Piece[] = [];
  const brace = /\{\s*"/g;
  let [misses, read, unread] = [0, 0, ''];
  for (let match = OUR_KEY.test(part) && brace.exec(part); match && misses < MAX_MISSES; match = brace.exec(part)) {
    const end = endOfValue(part, match.index);
    const piece = end && parseOurs(part.slice(match.index, end));
    if (piece) {
      pieces.push(piece);
      unread += part.slice(read, match.index);
      read = brace.lastIndex = end;
    } else misses++;
  }
  const fragment = headIn(unread + part.slice(read));
  return fragment ? [...pieces, { fragment }] : pieces;
}

/** Finds every message in a text, also when several are joined, listed in an array, or follow one that was cut. */
export function piecesIn(text: string): Piece[] {
  const start = text.indexOf('{');
  if (start < 0) return [];
  // Nearly every line of a stream is one whole message.
  const whole = text.endsWith('}') && OUR_KEY.test(text) && parseOurs(text.slice(start));
  return whole ? [whole] : text.split(BEFORE_OPENING).flatMap(piecesInPart);
}
