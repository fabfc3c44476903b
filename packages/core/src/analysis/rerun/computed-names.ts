import type { TestRef } from '../../model/events.ts';

const WORD = /\p{L}+|\p{N}+/gu;
const MAKES_VALUES = /random|faker|uuid|Date\.now|new Date\(\)/i;

const cache = new WeakMap<string[], { text: string; words: Set<string>; makesValues: boolean }>();

/**
 * Says whether a test's name may be another in the next run, as one with a seed or the time in it is. A name filter would
 * then select nothing. This is a heuristic, which trusts only a name whose every word is in the file.
 */
export function isComputed(source: string[], { suites, name }: Pick<TestRef, 'suites' | 'name'>): boolean {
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
