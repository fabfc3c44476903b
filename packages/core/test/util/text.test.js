import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyText, seeded } from '../../../../test/support/results.js';
import { TextCleaner } from '../../src/analysis/secrets/redact.ts';
import { clip, clipMiddle, oneLine, plain } from '../../src/util/text.ts';

test('no cut leaves half a character', () => {
  const property = fc.property(anyText, fc.integer({ min: 1, max: 300 }), (text, max) => {
    for (const cut of [
      clip(text, max),
      clipMiddle(text, max),
      oneLine(text, max),
      new TextCleaner(true).clean(text, max),
    ])
      expect(cut.isWellFormed()).toBe(true);
    expect(Math.max(clip(text, max).length, oneLine(text, max).length)).toBeLessThanOrEqual(max);
  });
  fc.assert(property, seeded(300));
});

test('no escape code survives', () => {
  const pieces = fc.constantFrom('\u001b', '[', '31', 'm', ']8;;', '\u0007', '\\', 'a', '\ud83d', '\u009b');
  fc.assert(
    fc.property(fc.string({ unit: pieces }), (text) => !plain(text).includes('\u001b') && plain(text).isWellFormed()),
    seeded(500),
  );
  expect(plain('\u001b[1;31mred\u001b[0m \u001b]8;;file:///a\u0007link\u001b]8;;\u0007')).toBe('red link');
});
