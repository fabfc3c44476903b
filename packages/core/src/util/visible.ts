import { plain } from './text.ts';

/** Matches control characters other than tab and line feed, and those that reorder or break a line. */
const UNSAFE = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const SHORT_ESCAPES: Record<string, string> = { '\r': '\\r', '\n': '\\n', '\t': '\\t' };

/** Writes one character as it would be escaped in a JavaScript string. */
export function escapeCharacter(char: string): string {
  const code = (char.codePointAt(0) as number).toString(16);
  return SHORT_ESCAPES[char] ?? (code.length > 4 ? `\\u{${code}}` : `\\u${code.padStart(4, '0')}`);
}

/** Removes colour codes from users' text, and escapes the characters that would move the cursor or reorder the text. */
export function visible(text: string): string {
  return plain(text).replace(UNSAFE, escapeCharacter);
}

/** Does the same for a name or a path that has to stay on its line. */
export function visibleLine(text: string): string {
  return visible(text).replaceAll('\n', '\\n');
}
