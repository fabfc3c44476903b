import { FAMILIES, median, Project, table } from './project.js';

const ROUNDS = 3;
const [JEST, VITEST] = ['jest', 'vitest'].map((name) => FAMILIES.find(({ family }) => family === name));

const lines = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join('\n');
const wallOf = (run) => median(Array.from({ length: ROUNDS }, () => run().wall));

/** Times a test file with our reporter, and with one that does nothing. */
function timeTests(runner, code) {
  const project = new Project(runner, { 'a.test.js': code });
  return { wall: wallOf(() => project.run('ours')), without: wallOf(() => project.run('nothing')) };
}

/** A thrown string has no stack, so each test's line has to be found in the source. */
function framelessFailures(count) {
  return timeTests(
    VITEST,
    lines(count, (n) => `test('case ${n}', () => { throw 'no ${n}'; });`),
  );
}

function causeChain(count) {
  const chain = `let error = new Error('root'); for (let n = 0; n < ${count}; n++) error = new Error('step ' + n, { cause: error });`;
  return timeTests(JEST, `test('chain', () => { ${chain} throw error; });`);
}

/** Each finding has words of its own, so none is merged with another. */
function findingsInOneFile(count) {
  const word = (n) => `${(n * 7919 + 46_656).toString(36)}x`;
  const finding = (n) =>
    `[A] 🟠 The ${word(n)} handler drops ${word(n + count)} when ${word(n + 2 * count)} is empty | File: src/a.js | Task: general`;
  const project = new Project(VITEST, { 'many.txt': lines(count, finding), 'one.txt': finding(0) });
  const consolidate = (file) => wallOf(() => project.node(['node_modules/.bin/testwire', 'consolidate', file]));
  return { wall: consolidate('many.txt'), without: consolidate('one.txt') };
}

const INPUTS = [
  ['failures with no stack frame, in one Vitest file', 1500, framelessFailures],
  ['causes of one error, under Jest', 100, causeChain],
  ['findings in one file, for consolidate', 2000, findingsInOneFile],
];

/** Shows whether ten times the input costs about ten times the time. The baseline is the time that is not ours, or start-up. */
export function growth() {
  const rows = INPUTS.flatMap(([input, size, measure]) =>
    [size, size * 10].map((count) => {
      const { wall, without } = measure(count);
      const ms = (time) => `${Math.round(time)} ms`;
      return { input, count, wall: ms(wall), baseline: ms(without), 'over the baseline': ms(wall - without) };
    }),
  );
  table(`Growth with ten times the input: medians of ${ROUNDS}`, rows);
}
