import { expect, test } from 'vitest';
import { CachedTasks } from '../src/cached-tasks.ts';

// The lines are from Turborepo 2.11, Nx 22.6 and 24.1, Vite+ 1.12 and pnpm 12.31.
const TURBO = [
  '   • Remote caching disabled',
  'a:test: cache hit, replaying logs a978553bbaae6d0f',
  'a:test: Tests:       2 passed, 2 total',
  'b:test: cache hit, suppressing logs 730cfb196eb5715b',
];
const TURBO_SUMMARY = [' Tasks:    2 successful, 2 total', 'Cached:    2 cached, 2 total'];
const NX = [
  '✔  nx run a:test  [existing outputs match the cache, left as is]',
  '✔  nx run b:test  [existing outputs match the cache, left as is]',
];
const NX_SUMMARY = [
  'Nx read the output from the cache instead of running the command for 2 out of 2 tasks.',
  '  Cache:             2/2 hit (100%)',
];

function warningOf(command, lines, pieceLength = 10_000) {
  const [tasks, text] = [new CachedTasks(command), `${lines.join('\n')}\n`];
  for (let at = 0; at < text.length; at += pieceLength) tasks.take(text.slice(at, at + pieceLength));
  return tasks.warning();
}

const twoTasks = { code: 'TASKS_CACHED', message: expect.stringMatching(/^2 tasks /) };

test.each([
  ['turbo run test', [...TURBO, ...TURBO_SUMMARY]],
  ['nx run-many -t test', [...NX, ...NX_SUMMARY]],
])('names the tasks that `%s` replayed, however its output is cut', (command, lines) => {
  for (const pieceLength of [1, 7, 10_000])
    expect(warningOf(command, lines, pieceLength)).toMatchObject({ ...twoTasks, details: 'a:test, b:test' });
});

test.each([
  ['only the summary of Turborepo', TURBO_SUMMARY],
  ['only the summary of Nx', NX_SUMMARY],
  ["Nx's summary for an agent", [' NX   3 tasks: 3 succeeded, 2 cached', '  Cache:             2/3 hit (67%)']],
  ["pnpm's pipeline", ['Pipeline "default": 3 tasks, 3 passed (2 from cache), 0 failed, 0 skipped.']],
  ['vp run', ['$ vp test ◉ cache hit, replaying', '~/packages/b$ vp test ◉ cache hit, replaying']],
  ['no prefixes', ['cache hit, replaying logs a978553bbaae6d0f', 'cache hit, replaying logs 730cfb196eb5715b']],
])('counts tasks that have no names, with %s', (_, lines) => {
  const warning = warningOf('npm run all', lines);
  expect(warning).toMatchObject(twoTasks);
  expect(warning.details).toBeUndefined();
});

test('a failed run of Nx has no summary, but still names what it replayed', () => {
  expect(warningOf('nx run-many -t test', NX.slice(1)).details).toBe('b:test');
});

test('reads a target that Nx quotes', () => {
  const lines = ['> nx run @tanstack/store:"test:lib"  [local cache]'];
  expect(warningOf('nx affected --target=test:lib', lines).details).toBe('@tanstack/store:test:lib');
});

test('a task that is not about tests counts only if the script names it', () => {
  const lines = [TURBO[1].replace(':test', ':unit'), 'Cached:    1 cached, 2 total'];
  expect(warningOf('turbo run test', lines)).toBeUndefined();
  expect(warningOf('turbo run unit', lines).details).toBe('a:unit');
});

test('names the tasks that `vp run` labels', () => {
  const lines = ['test', 'unit', 'build'].map((task) => `[a#${task}] ~/packages/a$ cat f ◉ cache hit, replaying`);
  expect(warningOf('vp run -r --log labeled unit', lines).details).toBe('a#test, a#unit');
});

test('a miss in the cache of Vite+ or pnpm gives no warning', () => {
  const lines = [
    "~/packages/a$ cat f ○ cache miss: 'packages/a/f' modified, executing",
    'vp run: 0/2 cache hit (0%), 2/2 successful. (Run `vp run --last-details` for full details)',
    'Pipeline "default": 1 tasks, 1 passed (0 from cache), 0 failed, 0 skipped.',
  ];
  expect(warningOf('npm run all', lines)).toBeUndefined();
});

test("a project's own talk of a cache is not a task", () => {
  expect(warningOf('vitest', ['cache hit', 'cache hit for user 7', 'a:test: cache hit, 3 ms'])).toBeUndefined();
});
