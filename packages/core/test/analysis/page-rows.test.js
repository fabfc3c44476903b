import { expect, test } from 'vitest';
import { readOutline, withOutline } from '../../src/analysis/errors/page/outline.ts';

test('the outline of a page starts with the elements of the role that was queried', () => {
  const cell = (text) => ['<td>', text, '</td>'];
  const page = ['<table>', '<tr>', ...cell('Tea'), ...cell('4.00'), '</tr>', '</table>'].join('\n');
  const message = `Unable to find role="row" and name "Tea 5.00"\n\nIgnored nodes: comments, script, style\n${page}`;
  expect(readOutline(withOutline(message)).lines.slice(0, 2)).toEqual(['row "Tea 4.00"', 'cell "Tea"']);
});
