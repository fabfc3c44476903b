import { ERROR_STATUS } from '../../model/notices.ts';

/** The fields that can still be read from a truncated or damaged message. */
export interface Fragment {
  streamType?: string;
  executionId?: string;
  /** The remaining text shows that its run was not ok. */
  red: boolean;
}

/** A message opens with `streamType`. A 1.0.0 document that was not streamed opens with its version or its status. */
export const OPENING = /\{\s*"(?:streamType"|schemaVersion":\s*"1\.0\.\d+"|status":\s*"\w+",\s*"schemaVersion")/;

/** Only a run that is not ok writes any of these. They are narrow, so that other programs' JSON does not match. */
const RED = new RegExp(
  [
    '"ok": false, "headline"',
    '"streamType": "(?:error"|complete", "status": "[fe])',
    '"status": "(?:failure|error)", "(?:schemaVersion|metadata)"',
    '"errorId": "[0-9a-f]{6}", ("kind"|$)',
    '"action": "fix_test_failures"',
    `"code": "(?:${Object.keys(ERROR_STATUS).join('|')})", "message": "(?:[^"\\\\]|\\\\.){0,2000}" (?:\\}|, "stack")`,
  ]
    .join('|')
    .replaceAll(' ', '\\s*'),
);

/** A command that a log echoes may quote an opening too, as in `grep '{"streamType":"complete"'`. A real message has more of our keys, or is truncated. */
const REAL_OPENING = /"(?:executionId|schemaVersion|headline)"|^[\s\w{":,.]*$/;
const CUT_IN_OPENING = /\{\s*"(s[a-zA-Z]{1,12})$/;
const INDENTED_TYPE = /\s"streamType": "\w+",\s*$/;

function fieldIn(text: string, name: string): string | undefined {
  return new RegExp(`"${name}":\\s*"([^"\\\\{]{1,200})"\\s*(?:[,}]|$)`).exec(text)?.[1];
}

/** Tells whether text that did not parse is the beginning of a message, and if so of which. */
export function headIn(text: string): Fragment | undefined {
  const start = text.search(OPENING);
  if (start < 0) {
    const key = CUT_IN_OPENING.exec(text.slice(-40).trimEnd())?.[1];
    return key && 'streamType'.startsWith(key) ? { red: false } : undefined;
  }
  const head = text.slice(start);
  const red = RED.test(head);
  if (!red && !REAL_OPENING.test(head)) return undefined;
  const outputType = fieldIn(head, 'outputType');
  const streamType = fieldIn(head, 'streamType');
  if (!streamType && outputType && outputType !== 'test_results') return undefined;
  return { streamType, executionId: fieldIn(head, 'executionId'), red };
}

/** Tells whether text is a later part of a message whose beginning is lost. */
export function tailIn(text: string): Fragment | undefined {
  if (!text.includes('":')) return undefined;
  const red = RED.test(text);
  return red || INDENTED_TYPE.test(text) ? { red } : undefined;
}
