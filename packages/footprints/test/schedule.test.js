import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nearnessToEdits } from '../src/order/nearness.ts';
import { firstJobs, makespan, runOrder } from '../src/order/schedule.ts';

test('one worker starts with what is likeliest to fail for its time', () => {
  const jobs = [
    { cost: 100, likelihood: 1 },
    { cost: 2000, likelihood: 50 },
    { cost: 100, likelihood: 50 },
  ];
  expect(firstJobs(jobs, 1)).toEqual(jobs.toReversed());
});

test('a long file starts at once, beside the likely failure', () => {
  const [long, likely] = [
    { cost: 10_000, likelihood: 1 },
    { cost: 500, likelihood: 50 },
  ];
  const quick = Array.from({ length: 10 }, () => ({ cost: 500, likelihood: 2 }));
  expect(firstJobs([...quick, long, likely], 2).slice(0, 2)).toEqual([long, likely]);
});

test('a green run of many files takes at most 3% longer than with the longest first', () => {
  const job = fc.record({ cost: fc.integer({ min: 100, max: 3000 }), likelihood: fc.integer({ min: 1, max: 1000 }) });
  const long = fc.array(fc.record({ cost: fc.integer({ min: 3000, max: 60_000 }), likelihood: fc.constant(1) }), {
    maxLength: 3,
  });
  const holds = (quick, slow, workers) => {
    const jobs = [...quick, ...slow];
    const [ours, usual] = [firstJobs(jobs, workers), []].map((first) => makespan(runOrder(jobs, first), workers));
    expect(ours / usual).toBeLessThan(1.03);
  };
  fc.assert(
    fc.property(fc.array(job, { minLength: 60, maxLength: 120 }), long, fc.integer({ min: 2, max: 4 }), holds),
    { seed: 7 },
  );
});

test('an edited test comes first, then its namesake, an importer, and one that imports through a module', () => {
  const texts = {
    '/p/test/far.test.js': "import '../src/other.js'",
    '/p/test/through.test.js': "import '../src/shop.js'",
    '/p/test/alias.test.js': "import '@/cart'",
    '/p/test/cart.test.js': "import '../src/cart.js'",
    '/p/test/new.test.js': '',
    '/p/src/shop.js': "import './cart.js'",
  };
  const tests = Object.keys(texts).filter((file) => file.includes('.test.'));
  const edits = [{ file: '/p/src/cart.js' }, { file: '/p/test/new.test.js' }];
  const scores = nearnessToEdits('/p', tests, edits, { textOf: (file) => texts[file] ?? '', scriptAt: (file) => file });
  expect(new Set(scores).size).toBe(5);
  expect(scores).toEqual(scores.toSorted((a, b) => a - b));
});
