import { expect } from 'vitest';
import { ANY_RUNNER, EACH_FAMILY, quickScenario as scenario } from '../support/project.js';
import { expectValid } from '../support/schema.js';

const cart = (total) => ({ 'src/cart.js': ['export function total(sum, tax) {', `  return ${total};`, '}'] });

scenario(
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

scenario(
  'a brief run says nothing until it seems stuck, and then names the test',
  async (p) => {
    // Vitest 3 and 4 now and then hold a test's start back until an event that comes over 100 ms later. The hook's end is one.
    const pause = 'beforeEach(() => new Promise((resolve) => setTimeout(resolve, 300)));';
    p.write({ 'a.test.js': `${pause}\ntest('hangs', () => new Promise(() => {}), 600_000);` });
    const run = p.start([], { env: { TESTWIRE_BRIEF: '1' } });
    // On a busy machine the run may seem stuck before the test has begun. Then a later heartbeat names it.
    await run.until(({ stdout }) => /"hangs".*\n/.test(stdout), 110_000);
    const [start, ...beats] = run.messages.map(expectValid);
    expect([start.streamType, beats[0].elapsed > 14_000]).toEqual(['start', true]);
    expect(beats.at(-1)).toMatchObject({ streamType: 'progress', running: [{ file: 'a.test.js', test: 'hangs' }] });
  },
  ANY_RUNNER,
);
