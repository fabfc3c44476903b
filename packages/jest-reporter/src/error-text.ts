import { splitFrames } from '@testwire/core/analysis';
import { plain } from '@testwire/core/util';

// These functions undo two things that Jest does to the text of an error.

/** Matches the header of a stack that directly follows other text. */
const JOINED_HEADER = /(?<=[^\sA-Z])(?:[A-Z][a-z\d]{0,30}){0,6}?(?:Error|Exception)(?:: |:?$)/gm;
const MAX_CANDIDATES = 20;

/**
 * When a message was changed after the stack was read, Jest 30 puts the new message directly before the stack, which
 * starts with the old one. This returns the text as if the stack had held the new message.
 */
export function withoutOldMessage(text: string): string {
  if (/^[\w$]{0,80}(?:Error|Exception)\b(?::| \[|\n|$)/.test(text)) return text;
  const { messageText, stack } = splitFrames(text);
  if (!stack) return text;
  let tried = 0;
  for (const { 0: header, index } of messageText.matchAll(JOINED_HEADER)) {
    if (++tried > MAX_CANDIDATES) break;
    const [current, old] = [messageText.slice(0, index), messageText.slice(index + header.length)];
    // If the new message contains the old one, it was certainly changed. Otherwise this may be a message that merely names an error.
    const wraps = old !== '' && current.includes(old);
    const names =
      /^(?:[A-Z][\w$]*: |expect[(.]|assert[(.]|thrown: )/.test(current) ||
      /(?:\b[A-Z]\w*|[([:=])$/.test(current.slice(-80));
    if (wraps || !names) return `${header.replace(/:? ?$/, '')}: ${current}\n${stack}`;
  }
  return text;
}

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these find colour codes
const HIGHLIGHT = /\u001b\[(?:7|27|43|49)m/g;
const OPENING = /^((?:Expected|Received|Snapshot)[a-z ]{0,20}: +)?((?:\u001b\[[\d;]{1,20}m){1,4})/;
const CLOSING = /\u001b\[\d{1,2}m$/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: these find colour codes

/** Removes the colours that Jest gave a matcher's message, and keeps the codes that are part of the compared values. */
export function withoutOwnColours(text: string): string {
  const [hint = '', ...lines] = text.split('\n');
  if (hint === plain(hint)) return text;
  const unwrapped = lines.map((coloured) => {
    const line = coloured.replace(HIGHLIGHT, '');
    const [whole = '', label = '', opening = ''] = OPENING.exec(line) ?? [];
    let value = line.slice(whole.length);
    for (const _ of opening.split('m').slice(1)) value = value.slice(0, -8) + value.slice(-8).replace(CLOSING, '');
    // Jest's colour is switched on again wherever the value switches a colour off.
    for (const off of opening ? ['\u001b[39m', '\u001b[22m'] : []) value = value.replaceAll(off + opening, off);
    return label + value;
  });
  return [plain(hint), ...unwrapped].join('\n');
}
