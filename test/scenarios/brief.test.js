import { expect } from 'vitest';
import { EACH_FAMILY, quickScenario as scenario } from '../support/project.js';

const cart = (total) => ({ 'src/cart.js': ['export function total(sum, tax) {', `  return ${total};`, '}'] });

scenario.vitestFirst(
  'a brief run is one short line, which show and merge read, and its record is whole',
  async (p) => {
    p.configure({ options: { brief: true } });
    p.write({
      ...cart('sum + sum * tax'),
      'cart.test.js': [
        "import { total } from './src/cart.js';",
        "test('adds tax', () => {",
        '  expect(total(100, 0.1)).toBe(110);',
        '});',
        "console.log('loaded');",
      ],
    });
    p.commit();
    const green = await p.run();
    expect(green.document).toEqual({
      streamType: 'complete',
      status: 'success',
      ok: true,
      headline: '1 test passed',
      schemaVersion: '1.4.0',
      executionId: expect.stringMatching(/^exec_/),
    });

    expect((await p.run(['-t', 'tax'])).document.data.logs).toMatchObject([{ text: 'loaded' }]);

    p.write(cart('sum'));
    const red = await p.testwire(['run']);
    expect([red.lines.length, red.document.headline]).toEqual([1, '1 of 1 test failed']);
    expect(red.document.data).toEqual({
      failures: [
        {
          testName: 'adds tax',
          file: 'cart.test.js',
          line: 3,
          error: { expected: '110', actual: '100' },
          source: { code: '3> expect(total(100, 0.1)).toBe(110);' },
        },
      ],
      logs: [{ text: 'loaded' }],
      suspects: [{ file: 'src/cart.js', ranges: '2', diff: '- return sum + sum * tax;\n+ return sum;' }],
    });

    expect((await p.testwire(['show'])).document).toEqual(red.document);
    expect((await p.testwire(['show', '--brief=off'])).document.data.summary).toMatchObject({ total: 1, failed: 1 });
    p.write({ 'log.tmp': red.stdout + green.stdout });
    const merged = await p.testwire(['merge', 'log.tmp']);
    expect([merged.code, merged.document.ok]).toEqual([1, false]);
  },
  EACH_FAMILY,
);
