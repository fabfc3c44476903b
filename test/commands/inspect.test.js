import { expect } from 'vitest';
import { codes } from '../support/child.js';
import { ANY_RUNNER, asPerson, EACH_FAMILY, scenario, sharedRun } from '../support/project.js';

const check = expect.soft;
const flags = (name, values) => values.flatMap((value) => [`--${name}`, value]);
const inspect = async (p, args, options) => (await p.testwire(['inspect', ...args], options)).document;
const placesOf = (frames) => frames.map(({ at, function: name }) => `${at} ${name}`);

const SHOP = {
  'src/rates.ts': ['export const RATE = 0.25;', 'export default function round(n: number) { return Math.round(n); }'],
  'src/shop.ts': [
    "import round, { RATE } from './rates';",
    'interface Item { sku: string; price?: { net: number } }',
    'export let opened = 0;',
    'export const netOf = (item: Item) => item.price!.net;',
    'export class Cart {',
    '  constructor(public items: Item[]) { opened++; }',
    '  async total({ discount }: { discount: number }): Promise<number> {',
    '    let sum = 0;',
    '    for (const item of this.items) {',
    '      const net = await lookUp(item);',
    '      sum += net;',
    '    }',
    '    return round(sum * (1 + RATE)) - discount;',
    '  }',
    '}',
    'async function lookUp(item: Item) {',
    '  await null;',
    '  return netOf(item);',
    '}',
    'export function factorial(n: number): number {',
    "  if (n < 0) throw new RangeError('negative');",
    '  return n < 2 ? 1 : n * factorial(n - 1);',
    '}',
    'export function drain(queue: number[]) {',
    '  while (queue.length) queue.pop();',
    '}',
  ],
  'shop.test.ts': [
    "import { Cart, drain, factorial } from './src/shop';",
    'declare const test: any;',
    "test('checks out', async () => {",
    '  try { factorial(-1); } catch {}',
    '  factorial(2); drain([1, 2]); drain([]);',
    "  const priced = { sku: 'a', price: { net: 4 } };",
    '  const first = await new Cart([priced]).total({ discount: 1 });',
    "  const carts = [new Cart([priced, { sku: 'b' }]), new Cart([priced, priced])];",
    '  await Promise.all(carts.map((cart, n) => cart.total({ discount: first + n })));',
    '});',
  ],
};

function inspectShop(p, options) {
  const functions = ['Cart.total', 'netOf', 'factorial', 'drain'].map((name) => `src/shop.ts:${name}`);
  const lines = ['src/shop.ts:4', 'src/shop.ts:13'];
  const args = ['shop.test.ts', ...flags('at', lines), ...flags('calls', functions), '--budget=0'];
  return inspect(p, [...args, '--expr', 'round(RATE * 8) + opened'], options);
}

const THREW = `TypeError("Cannot read properties of undefined (reading 'net')")`;
const callsOf = ({ samples }) =>
  samples.map((call) => `${Object.values(call.arguments)} -> ${call.returned ?? call.threw}`);

/** What the answer of `inspectShop` must hold under every compiler. */
const SHOP_TESTS = {
  'inspect answers with no warning': ({ warnings }) => {
    expect(warnings).toEqual([]);
  },
  'frames have the places and names of the source': ({ data }) => {
    expect(placesOf(data.frames).slice(0, 3)).toEqual([
      'src/shop.ts:4 netOf',
      'src/shop.ts:18 lookUp',
      'src/shop.ts:10 total',
    ]);
  },
  'the frame that throws has its variables': ({ data }) => {
    expect(data.frames[0].variables).toEqual({ item: "{ sku: 'b' }" });
  },
  // Two calls wait at this line, and the one that fails is not the last to get there.
  'a frame that awaits has the variables of the call that fails': ({ data }) => {
    expect(data.frames[2]).toMatchObject({
      before: true,
      variables: { discount: '4', sum: '4', item: "{ sku: 'b' }" },
    });
    expect(Object.keys(data.frames[2].variables).sort()).toEqual(['discount', 'item', 'sum', 'this']);
  },
  '--at counts each hit once, also the one that throws': ({ data }) => {
    expect(data.points.map(({ hits }) => hits)).toEqual([5, 2]);
  },
  "--expr sees a module's imports and exports": ({ data }) => {
    expect(data.points[1].samples.map(({ expressions }) => Object.values(expressions))).toEqual([['3'], ['5']]);
  },
  '--calls counts the calls of each function': ({ data }) => {
    expect(data.calls.map(({ count }) => count)).toEqual([3, 5, 3, 2]);
  },
  '--calls follows overlapping calls of an async method': ({ data }) => {
    expect(callsOf(data.calls[0])).toEqual(['1 -> 4', `4 -> ${THREW}`, '5 -> 5']);
  },
  '--calls follows an arrow function with no block': ({ data }) => {
    expect(callsOf(data.calls[1]).slice(2, 4)).toEqual([
      "{ sku: 'a', price: { net: 4 } } -> 4",
      `{ sku: 'b' } -> ${THREW}`,
    ]);
  },
  '--calls follows recursion and a throw that is caught': ({ data }) => {
    expect(callsOf(data.calls[2])).toEqual(["-1 -> RangeError('negative')", '2 -> 2', '1 -> 1']);
  },
  '--calls shows arguments as they were passed to a function that starts with a loop': ({ data }) => {
    expect(callsOf(data.calls[3])).toEqual(['[ 1, 2 ] -> undefined', '[] -> undefined']);
  },
};

const shop = sharedRun.vitestFirst((p) => {
  p.write(SHOP);
  p.commit();
  return inspectShop(p);
});

for (const [title, body] of Object.entries(SHOP_TESTS)) shop(title, body);

shop('inspect writes nothing', (_, p) => {
  expect([p.git('status', '--porcelain'), p.exists('.testwire')]).toEqual(['', false]);
});

const compilers = sharedRun(
  async (p) => {
    const compilerOptions = { module: 'commonjs', target: 'es2022', types: [], isolatedModules: true };
    p.write({ ...SHOP, 'tsconfig.json': JSON.stringify({ compilerOptions }) });
    await p.run();
    const answers = {};
    for (const compiler of ['@swc/jest', 'ts-jest']) {
      p.configure({ jest: { transform: { '\\.ts$': compiler } } });
      answers[compiler] = await inspectShop(p);
    }
    p.configure({ jest: { transform: { '\\.ts$': ['@swc/jest', { sourceMaps: true }] } } });
    answers['a source map apart from the code'] = await inspectShop(p);
    p.configure({ jest: { extensionsToTreatAsEsm: ['.ts'] } });
    p.write({ 'babel.config.json': '{ "presets": ["@babel/preset-typescript"] }' });
    answers['native modules'] = await inspectShop(p, { env: { NODE_OPTIONS: '--experimental-vm-modules' } });
    return answers;
  },
  { on: /jest30/ },
);

for (const compiler of ['@swc/jest', 'ts-jest', 'a source map apart from the code', 'native modules'])
  for (const [title, body] of Object.entries(SHOP_TESTS))
    compilers(`${title}, with ${compiler}`, (answers) => body(answers[compiler]));

const firstFrame = async (p, selector) => (await inspect(p, [selector])).data.frames[0];

/** Coverage is on in this project, with a threshold that it misses. */
const covered = sharedRun.jestFirst(async (p) => {
  p.configure({
    jest: { collectCoverage: true, coverageThreshold: { global: { lines: 100 } } },
    vitest: { coverage: { enabled: true, provider: 'istanbul', thresholds: { lines: 100 } } },
  });
  p.write({
    'sum.cjs': [
      'exports.sum = (rows) => {',
      '  let total = 0;',
      '  for (const row of rows)',
      '    total += row.n;',
      '  return total;',
      '};',
    ],
    'a.test.js': [
      "const { sum } = require('./sum.cjs');",
      "test.each([1, 2, 3])('same', (n) => { expect(sum([{ n }])).not.toBe(2); });",
      "describe('db', () => { beforeAll(() => { const port = 80; throw new Error('down'); }); test('reads', () => {}); });",
      "test('late', () => { sum([...Array(300).fill({ n: 1 }), null]); });",
    ],
    'after.test.js': ["test('t', () => {});", "afterAll(() => { const left = 2; throw new Error('leak'); });"],
    'load.test.js': ['const config = { db: null };', 'config.db.url;'],
    'dom.test.js': [
      `/** @${p.runner.family}-environment jsdom */`,
      "test('clock', () => {",
      '  const timers = globalThis.vi ?? jest;',
      '  timers.useFakeTimers();',
      '  document.body.innerHTML = \'<p class="a">Hi <b>you</b></p>\';',
      "  setTimeout((node) => { expect(node.id).toBe('x'); }, 5000, document.body.firstChild);",
      '  timers.runAllTimers();',
      '});',
    ],
  });
  await p.run(p.serial);
}, EACH_FAMILY);

covered('of several tests of one name, the failing one is inspected and a warning names the others', async (_, p) => {
  const same = await inspect(p, ['same', '--calls', 'sum.cjs:sum']);
  expect(same.data).toMatchObject({
    frames: [{ variables: { n: '2' } }],
    calls: [{ count: 1, samples: [{ returned: '2' }] }],
  });
  expect(same.warnings).toMatchObject([{ code: 'SEVERAL_TESTS', details: expect.stringMatching(/same \(\w+\)/) }]);
});

covered('a beforeAll hook that throws has a frame', async (_, p) => {
  expect(await firstFrame(p, 'reads')).toMatchObject({ at: 'a.test.js:3', variables: { port: '80' } });
});

covered('a file that does not load has a frame', async (_, p) => {
  expect(await firstFrame(p, 'load.test.js')).toMatchObject({
    at: 'load.test.js:2',
    variables: { config: '{ db: null }' },
  });
});

covered('a fake timer under jsdom has a frame, with its element as HTML', async (_, p) => {
  expect(await firstFrame(p, 'clock')).toMatchObject({ variables: { node: '<p class="a">Hi <b>you</b></p>' } });
});

covered(
  'an afterAll hook that throws has a frame',
  async (_, p) => {
    expect(await firstFrame(p, 'after.test.js')).toMatchObject({ at: 'after.test.js:2', variables: { left: '2' } });
  },
  { on: /jest/ },
);

covered(
  'a throw after many hits of its line has a frame and a sample',
  async (_, p) => {
    // The throw comes on a hit that the first run only counts.
    const { data } = await inspect(p, ['late', '--at', 'sum.cjs:4']);
    expect(data.frames[0]).toMatchObject({ at: 'sum.cjs:4', variables: { row: 'null', total: '300' } });
    expect([data.points[0].hits, ...data.points[0].samples.map(({ hit }) => hit)]).toEqual([301, 1, 2, 3, 300, 301]);
  },
  { on: /jest/ },
);

/** No throw in the code of these tests fails them. */
const indirect = sharedRun.vitestFirst(async (p) => {
  p.write({
    'a.test.js': [
      'function rootOf(node, level) {',
      '  return rootOf(node.parent, level + 1);',
      '}',
      "test('overflows', () => { const node = {}; node.parent = node; rootOf(node, 0); });",
      "test('hangs', async () => {",
      '  const first = await 1;',
      '  await new Promise(() => first);',
      '  await 3;',
      '}, 200);',
      'async function load(id) {',
      '  for (const tries of [1, 2]) await tries;',
      "  throw new Error('no user ' + id);",
      '}',
      "test('rejects', async () => { const id = 4; await expect(load(id)).resolves.toBe(1); });",
    ],
  });
  await p.run();
}, EACH_FAMILY);

indirect('a stack overflow has frames, and its calls are capped', async (_, p) => {
  const { data, warnings } = await inspect(p, ['overflows', '--calls', 'a.test.js:rootOf']);
  expect(placesOf(data.frames)).toEqual([...Array(7).fill('a.test.js:2 rootOf'), 'a.test.js:4 (anonymous)']);
  expect(data.frames[0].variables).toEqual({ node: '{ parent: [Circular] }', level: '999' });
  expect(data.calls[0]).toMatchObject({ count: 200, capped: true });
  expect(codes(warnings)).toEqual(['NOT_INSPECTED', 'LIMIT_REACHED']);
});

indirect('a timeout has the frame of the await that hangs', async (_, p) => {
  expect((await inspect(p, ['hangs'])).data.frames).toEqual([
    { at: 'a.test.js:7', function: '(anonymous)', variables: { first: '1' }, before: true },
  ]);
});

indirect('a rejection that an assertion catches has the frames of its throw', async (_, p) => {
  const { frames, points } = (await inspect(p, ['rejects', '--at', 'a.test.js:11'])).data;
  expect(placesOf(frames)).toEqual(['a.test.js:12 load', 'a.test.js:14 (anonymous)']);
  expect(points[0].samples.map(({ variables }) => variables.tries)).toEqual(['1', '2']);
});

const PAY = 'packages/pay/pay.js';

/** Lays out a workspace with one failing test, and records its failure. */
async function failingWorkspace(p) {
  p.remove('vitest.config.mjs');
  p.write({
    'package.json': JSON.stringify({ private: true, workspaces: ['packages/*'] }),
    'packages/pay/package.json': JSON.stringify({
      name: 'pay',
      scripts: { test: 'PAY_KEY=made-up-7731 vitest --globals' },
    }),
    'packages/pay/pay.js': [
      '// Charges.',
      'export function pay(cents) {',
      '  const key = process.env.PAY_KEY;',
      '  return cents;',
      '}',
    ],
    'packages/pay/other.js': 'export const other = () => 1;',
    'packages/pay/pay.test.js': [
      "import inspector from 'node:inspector';",
      "import { pay } from './pay.js';",
      "test('pays', () => { const rows = Array(500).fill({ id: 1 }); globalThis.port = inspector.url();",
      '  expect(pay(rows.length)).toBe(5); });',
    ],
  });
  p.commit();
  await p.testwire(['run']);
}

const badQuestions = sharedRun(async (p) => {
  await failingWorkspace(p);
  const expressions = ['key', 'port', 'nope', '(() => { for (;;); })()', 'cents +'];
  return inspect(p, [
    'pays',
    ...flags('at', [`${PAY}:4`, `${PAY}:1`, `${PAY}:9`, 'packages/pay/other.js:1']),
    ...flags('calls', [`${PAY}:refund`]),
    ...flags('expr', expressions),
  ]);
}, ANY_RUNNER);

badQuestions("a question with bad parts is answered, with paths from the workspace's root", ({ status, data }) => {
  expect([status, data.frames[0].at]).toEqual(['success', 'packages/pay/pay.test.js:4']);
});

badQuestions('an expression is redacted, and one that throws or hangs says so', ({ data }) => {
  expect(Object.values(data.points[0].samples[0].expressions)).toEqual([
    "'[redacted]'",
    'undefined',
    "<threw ReferenceError('nope is not defined')>",
    '<stopped after 1000 ms, because it did not return>',
  ]);
});

badQuestions('a line of a file that the test does not load has a note', ({ data }) => {
  expect(data.points[3]).toMatchObject({ hits: 0, note: expect.stringContaining('did not load') });
});

badQuestions('each bad part of a question gets a warning', ({ warnings }) => {
  expect(warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining('"cents +" is not an expression'),
    `${PAY}:1 has no code. The nearest is on line 2`,
    `${PAY} has no line 9, only 5 lines`,
    `${PAY} defines no function refund. It has pay`,
  ]);
});

badQuestions('a brief answer keeps its calls within the budget', async (_, p) => {
  const brief = await p.testwire(['inspect', 'pays', '--brief', '--budget=2000', '--calls', `${PAY}:pay`]);
  expect(brief.stdout.length).toBeLessThanOrEqual(2000);
  expect(brief.document.data.calls[0].samples).toEqual([{ call: 1, arguments: { cents: '500' }, returned: '500' }]);
});

badQuestions('a limit that runs out gives no verdict on the test', async (_, p) => {
  const late = await inspect(p, ['pays', '--timeout=1ms']);
  expect([late.ok, late.data.test.status, codes(late.errors)]).toEqual([false, 'unknown', ['TIMED_OUT']]);
});

for (const [args, message] of [
  [['refunds'], 'no test matches "refunds". Failures are at packages/pay/pay.test.js:4 (pays)'],
  [['pays', '--at', PAY], '--at takes file:line'],
  [['pays', '--calls', 'pay.js:pay'], 'there is no file pay.js'],
])
  badQuestions(`inspect ${args.join(' ')} is refused`, async (_, p) => {
    expect(await p.testwire(['inspect', ...args])).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

scenario(
  'a person is told that a test which failed passes under inspection',
  async (p) => {
    await failingWorkspace(p);
    p.write({ [PAY]: p.read(PAY).replace('return cents', 'return cents / 100') });
    const fixed = await p.testwire(['inspect', 'pays', '--calls', `${PAY}:pay`], asPerson);
    check(fixed.lines.slice(0, 7)).toEqual([
      'passed packages/pay/pay.test.js:3 pays',
      '',
      `pay at ${PAY}:2: 1 call`,
      '  call 1',
      '    cents = 500',
      '    returned 5',
      '',
    ]);
    check(fixed.lines).toContain(
      'RESULT_CHANGED The test passed under inspection, but failed with "expected 500 to be 5" when it last ran',
    );
  },
  ANY_RUNNER,
);

scenario(
  'a test that never ends keeps its samples, and leaves no process',
  async (p) => {
    const test = (end) => [
      "import { writeFileSync } from 'node:fs';",
      "test('spins', () => {",
      `  for (let n = 1; n < ${end}; n++) {`,
      "    if (n === 1e6) writeFileSync('pid.tmp', String(process.pid));",
      '  }',
      '});',
    ];
    p.write({ 'a.test.js': test(2) });
    await p.run();
    p.write({ 'a.test.js': test('Infinity') });
    const child = p.spawn('testwire', ['inspect', 'spins', '--at', 'a.test.js:4', '--timeout=5m']);
    await child.until(() => p.exists('pid.tmp') && p.read('pid.tmp'));
    child.process.kill('SIGTERM');
    const { data, errors, warnings } = (await child.exited).document;
    check([data.test.status, codes(errors), codes(warnings)]).toEqual(['unknown', ['INTERRUPTED'], ['LIMIT_REACHED']]);
    check(data.points[0]).toMatchObject({ hits: 20_000, capped: true });
    check(data.points[0].samples.map(({ variables }) => variables.n)).toEqual(['1', '2', '3', '19999', '20000']);
    await expect
      .poll(() => p.shell(`ps -o stat= -p ${p.read('pid.tmp')}`).then(({ stdout }) => stdout))
      .toMatch(/^(Z|$)/);
  },
  ANY_RUNNER,
);

scenario.jestFirst(
  'one of several concurrent rows in a suite named "a > b" is inspected alone, with the functions that it ran',
  async (p) => {
    p.write({
      'shop.ts': [
        'export const unused = () => 0;',
        'export class Shop {',
        '  async price(n: number) {',
        '    return [n].map((one) => twice(one))[0];',
        '  }',
        '}',
        'export default function twice(n: number) {',
        '  return n * 2;',
        '}',
        'export const loaded = (() => 1)();',
      ],
      'a.test.js': [
        "import { Shop } from './shop';",
        "describe('a > b', () => {",
        "  test.concurrent.each([1, 2, 3])('row', async (n) => { expect(await new Shop().price(n)).not.toBe(4); });",
        '});',
      ],
    });
    await p.result();
    const { data } = (await p.testwire(['inspect', 'row', '--calls=shop.ts:twice'])).document;
    expect(data).toMatchObject({
      test: { status: 'failed' },
      calls: [{ count: 1, samples: [{ arguments: { n: '2' } }] }],
      ran: [
        { function: 'Shop.price', at: 'shop.ts:3' },
        { function: 'twice', at: 'shop.ts:7' },
      ],
    });
  },
);
