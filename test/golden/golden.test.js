import path from 'node:path';
import { expect } from 'vitest';
import { source, withCoverage } from '../support/coverage.js';
import { asPerson, EACH_FAMILY, scenario, sharedRun } from '../support/project.js';
import { REPO } from '../support/runners.js';

// These tests pin the whole output of a few real runs, so that a change to it is always made on purpose.
// After such a change, run `RUNNERS=all vitest run test/golden --update` and read the difference.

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

const inBothModes = (name, ...args) => ({ [`${name}.ndjson`]: [args], [`${name}.txt`]: [args, asPerson] });
/** For each pinned file, the arguments and options of the command that prints it. */
const COMMANDS = {
  ...inBothModes('show', 'show'),
  ...inBothModes('show-one', 'show', 'adds tax'),
  ...inBothModes('coverage', 'coverage'),
  ...inBothModes('merge', 'merge', 'record.tmp'),
  ...inBothModes('consolidate', 'consolidate', 'record.tmp', 'stream.tmp'),
  ...inBothModes('quality', 'quality', '--audit', path.join(REPO, 'test/fixtures/quality/npm-audit.json')),
  ...inBothModes('status', 'status'),
  'show-1.0.0.ndjson': [['show', '--format-version', '1.0.0']],
  'show-findings.txt': [['show', '--format', 'findings']],
  'show-page.txt': [['show', '--format', 'html']],
};

const broken = sharedRun.vitestFirst(async (p) => {
  p.configure(withCoverage(p.pick('babel', 'istanbul')));
  p.write({ 'src/cart.js': CART, 'src/pay.js': source, 'cart.test.js': CART_TESTS });
  p.commit();
  const green = await p.run();
  p.write({ 'src/cart.js': CART.join('\n').replace('price, tax)', 'price, 0)') });
  const red = await p.run();
  const record = p.read(red.complete().metadata.record);
  p.write({ 'record.tmp': record, 'stream.tmp': red.stdout });
  // The commands read the last run, so they come before the run for a person.
  const printed = {};
  for (const [name, [args, options]] of Object.entries(COMMANDS))
    printed[name] = (await p.testwire(args, options)).stdout;
  return { green, red, record, printed, forPerson: await p.run([], asPerson) };
}, EACH_FAMILY);

broken('the stream of a green run', ({ green }, p) => pin(p, 'green.ndjson', green.stdout));
broken('the stream after an edit that breaks a test', ({ red }, p) => pin(p, 'red.ndjson', red.stdout));
broken('the record of the red run', ({ record }, p) => pin(p, 'red-record.ndjson', record));
broken('the summary of the red run for a person', ({ forPerson }, p) =>
  pin(p, 'red-summary.txt', ourSummary(forPerson)),
);
for (const name of Object.keys(COMMANDS))
  broken(`the output of a command on the red run: ${name}`, ({ printed }, p) => pin(p, name, printed[name]));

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
