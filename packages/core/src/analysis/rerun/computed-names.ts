import type { TestRef } from '../../model/events.ts';
import { memoizeWeakly } from '../../util/collections.ts';

const WORD = /\p{L}+|\p{N}+/gu;
const MAKES_VALUES = /random|faker|uuid|Date\.now|new Date\(\)/i;
/** In a longer file, scanning once for each failure would cost more than the index. */
const MAX_LINES_SCANNED = 2000;

const wordIndexOf = memoizeWeakly((source: string[]) => {
  const text = source.join('\n');
  const words = new Set(`${text} ${text.replace(/\\[nrt]/g, ' ')}`.match(WORD));
  return { text, words, makesValues: MAKES_VALUES.test(text) };
});

function isQuotedIn(source: string[], name: string): boolean {
  const quoted = [`'${name}'`, `"${name}"`];
  return source.some((line) => quoted.some((one) => line.includes(one)));
}

/**
 * Says whether a test's name may change between runs, for example because it contains a seed or the time. A name filter would
 * then select nothing. This is a heuristic, which treats a name as fixed only if all its words are in the file.
 */
export function isComputed(source: string[], { suites, name }: Pick<TestRef, 'suites' | 'name'>): boolean {
  const parts = [...suites, name];
  // Most names are string literals. This gives the same answer for them, without the time and memory that an index takes.
  if (source.length <= MAX_LINES_SCANNED && parts.every((part) => isQuotedIn(source, part))) return false;
  const { text, words, makesValues } = wordIndexOf(source);
  // A short random number may be in the file by chance.
  return parts.some(
    (part) => part.match(WORD)?.some((word) => !words.has(word)) || (makesValues && !text.includes(part)),
  );
}
