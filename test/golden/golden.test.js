import path from 'node:path';
import { expect } from 'vitest';
import { source, withCoverage } from '../support/coverage.js';
import { asPerson, EACH_FAMILY, scenario } from '../support/project.js';
import { REPO } from '../support/runners.js';

// These tests pin the whole output of a few real runs, so that a change to it is always made on purpose.
// After such a change, run `vitest run test/golden --update` and read the difference.

const CART = ['export function total(prices, tax) {', '  return prices.reduce((sum, price) => sum + price, tax);', '}'];
const CART_TESTS = [
  "import { total } from './src/cart.js';",
  "import { fee } from './src/pay.js';",
  "describe('cart', () => {",
  "  test('charges a fee', () => { expect(fee(5)).toBe(1); });",
  "  test('adds tax', () => {",
  "    console.log('tax is 10');",
  '    expect(total([100], 10)).toBe(110);',
  '  });',
  "  test.each([1, 2])('is never free (%i)', (tax) => { if (!total([], tax)) throw new RangeError('free'); });",
  "  test.skip('rounds', () => {});",
  "  test.todo('converts');",
  '});',
];

/** Replaces what differs from one run or machine to the next: ids, times and paths. */
function steady(p, text) {
  return text
    .replaceAll(p.root, '<root>')
    .replace(/exec_[0-9a-f]{8}/g, 'exec_<id>')
    .replace(/\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+Z| UTC)/g, '<time>')
    .replace(/"(duration|elapsed|estimatedDuration|averageDuration)":\d+/g, '"$1":0')
    .replace(/,"estimatedTime":[\d.]+/g, '')
    .replace(/^.*"running":.*\n/gm, '')
    .replace(/\d+ ms/g, '0 ms')
    .replace(/("service":"(?:node|git)","status":"\w+","version":")[\d.]+/g, '$1<version>')
    .replace(/^( {2}(?:node|git) +. )[\d.]+/gm, '$1<version>');
}

const pin = (p, name, text) => expect.soft(steady(p, text)).toMatchFileSnapshot(`${p.runner.family}/${name}`);
const ourSummary = (run) => (run.stdout + run.stderr).match(/^testwire \w+ .*\n( {2}.*\n)*/m)[0];

scenario.vitestFirst(
  'a green run, the edit that breaks it, and every command on the result',
  async (p) => {
    p.configure(withCoverage(p.pick('babel', 'istanbul')));
    p.write({ 'src/cart.js': CART, 'src/pay.js': source, 'cart.test.js': CART_TESTS });
    p.commit();
    await pin(p, 'green.ndjson', (await p.run()).stdout);

    p.write({ 'src/cart.js': CART.join('\n').replace('price, tax)', 'price, 0)') });
    const red = await p.run();
    const record = p.read(red.complete().metadata.record);
    await pin(p, 'red.ndjson', red.stdout);
    await pin(p, 'red-record.ndjson', record);

    p.write({ 'record.tmp': record, 'stream.tmp': red.stdout });
    const commands = {
      show: ['show'],
      'show-one': ['show', 'adds tax'],
      coverage: ['coverage'],
      merge: ['merge', 'record.tmp'],
      consolidate: ['consolidate', 'record.tmp', 'stream.tmp'],
      quality: ['quality', '--audit', path.join(REPO, 'test/fixtures/quality/npm-audit.json')],
      status: ['status'],
    };
    for (const [name, args] of Object.entries(commands)) {
      await pin(p, `${name}.ndjson`, (await p.testwire(args)).stdout);
      await pin(p, `${name}.txt`, (await p.testwire(args, asPerson)).stdout);
    }
    await pin(p, 'show-1.0.0.ndjson', (await p.testwire(['show', '--format-version', '1.0.0'])).stdout);
    await pin(p, 'show-findings.txt', (await p.testwire(['show', '--format', 'findings'])).stdout);
    await pin(p, 'show-page.txt', (await p.testwire(['show', '--format', 'html'])).stdout);
    await pin(p, 'red-summary.txt', ourSummary(await p.run([], asPerson)));
  },
  EACH_FAMILY,
);

scenario.vitestFirst(
  'a supervised run with a file that does not load, and a stream that is cut short',
  async (p) => {
    p.configure({ reporters: null });
    p.write({ 'a.test.js': "import './missing.js';", 'b.test.js': "test('t', () => { expect([1]).toEqual([2]); });" });
    const run = await p.testwire(['run', '--stream=off']);
    await pin(p, 'supervised.ndjson', run.stdout);
    await pin(p, 'deterministic.ndjson', (await p.testwire(['run', '--deterministic', 'b.test'])).stdout);

    p.write({ 'cut.tmp': p.read(run.document.metadata.record).replace(/.*\n$/, '') });
    await pin(p, 'cut.ndjson', (await p.testwire(['show', '--from', 'cut.tmp'])).stdout);
  },
  EACH_FAMILY,
);
