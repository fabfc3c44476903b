import type { TestRef } from '../../model/events.ts';

const WORD = /\p{L}+|\p{N}+/gu;
const MAKES_VALUES = /random|faker|uuid|Date\.now|new Date\(\)/i;
/** In a longer file, scanning once for each failure would cost more than the index. */
const MOST_LINES_SCANNED = 2000;

const cache = new WeakMap<string[], { text: string; words: Set<string>; makesValues: boolean }>();

/** Most names stand in their file as they are, which needs no index of its words. */
function isQuotedIn(source: string[], name: string): boolean {
  const quoted = [`'${name}'`, `"${name}"`];
  return (
    !cache.has(source) &&
    source.length <= MOST_LINES_SCANNED &&
    source.some((line) => quoted.some((one) => line.includes(one)))
  );
}

/**
 * Says whether a test's name may be another in the next run, as one with a seed or the time in it is. A name filter would
 * then select nothing. This is a heuristic, which trusts only a name whose every word is in the file.
 */
export function isComputed(source: string[], { suites, name }: Pick<TestRef, 'suites' | 'name'>): boolean {
  if ([...suites, name].every((part) => isQuotedIn(source, part))) return false;
  let file = cache.get(source);
  if (!file) {
    const text = source.join('\n');
    const words = new Set(`${text} ${text.replace(/\\[nrt]/g, ' ')}`.match(WORD));
    file = { text, words, makesValues: MAKES_VALUES.test(text) };
    cache.set(source, file);
  }
  const { text, words, makesValues } = file;
  // A short random number may be in the file by chance.
  return [...suites, name].some(
    (part) => part.match(WORD)?.some((word) => !words.has(word)) || (makesValues && !text.includes(part)),
  );
}
