import { plain } from './text.ts';

/** Control characters other than tab and line feed, and those that reorder or break a line. */
const UNSAFE = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Users' text without colour codes, and with each character that would move the cursor or the text spelled out. */
export function visible(text: string): string {
  return plain(text).replace(UNSAFE, (char) =>
    char === '\r' ? '\\r' : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The same, for a name or a path that has to stay on its line. */
export function visibleLine(text: string): string {
  return visible(text).replaceAll('\n', '\\n');
}
