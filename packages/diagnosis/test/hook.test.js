import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { decide, MOST_BLOCKS, toJson } from '../src/hook/decide.ts';
import { parseStop, readStop } from '../src/hook/input.ts';
import { withLock } from '../src/hook/lock.ts';
import { Memory } from '../src/hook/memory.ts';
import { findProject } from '../src/hook/project.ts';

function folderWith(files = {}) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'testwire-unit-')));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
  }
  return root;
}

const OUTCOMES = {
  passed: { kind: 'passed', notes: [] },
  failed: { kind: 'failed', headline: '1 of 2 tests failed', brief: '{"ok":false}', narrowed: false, notes: [] },
  old: { kind: 'old', failures: 'a.test.js > sends', base: 'commit 1234567', notes: [] },
  unchecked: { kind: 'unchecked', why: 'the limit of 1s ran out' },
};
const answer = (outcome, blocks = 0, edited = true, agent = undefined) =>
  JSON.parse(toJson(decide(outcome, { blocks, edited }), agent));

test('each outcome has its answer', () => {
  const { passed, failed, old, unchecked } = OUTCOMES;
  expect(answer(passed, 2, false)).toEqual({});
  expect(answer({ ...passed, notes: ['1 test was dropped'] })).toEqual({
    systemMessage: 'testwire: 1 test was dropped.',
  });
  expect(answer(failed, 0, false)).toEqual({ decision: 'block', reason: expect.stringContaining('\n{"ok":false}\n') });
  expect(answer(failed, 2).reason).toContain('The next stop is allowed');
  expect(answer({ ...failed, narrowed: true }).reason).toContain('ran the test files that failed earlier');
  expect(answer(failed, 0, true, 'cursor')).toEqual({ followup_message: answer(failed).reason });
  const stillFail = 'testwire: the tests still fail: 1 of 2 tests failed. The agent may stop, because it';
  expect([answer(failed, 1, false), answer(failed, 3), answer(old), answer(unchecked)]).toEqual(
    [
      `${stillFail} has edited nothing since it was sent back.`,
      `${stillFail} was sent back 3 times in a row.`,
      'testwire: only old failures remain, which fail at commit 1234567 too: a.test.js > sends.',
      'testwire: the tests were not checked, because the limit of 1s ran out.',
    ].map((systemMessage) => ({ systemMessage })),
  );
});

test('no run of stops traps an agent, and only a pass is answered with silence', () => {
  const stops = fc.array(fc.tuple(fc.constantFrom(...Object.values(OUTCOMES), OUTCOMES.failed), fc.boolean()));
  const holds = (sequence) => {
    let blocks = 0;
    for (const [outcome, edited] of sequence) {
      const given = answer(outcome, blocks, edited);
      blocks = given.decision ? blocks + 1 : 0;
      expect(blocks).toBeLessThanOrEqual(MOST_BLOCKS);
      expect(Object.keys(given).length === 0).toBe(outcome.kind === 'passed');
    }
  };
  fc.assert(fc.property(stops, holds), { seed: 1 });
});

test("each agent's input is understood, and nothing else is", async () => {
  const stop = { conversation: 'c', folders: ['/p'], abandoned: false };
  expect(parseStop('\ufeff{"session_id":"c","cwd":"/p"}\r\n')).toEqual(stop);
  expect(parseStop('{"sessionId":"c","cwd":"/p"}')).toEqual(stop);
  expect(parseStop('{"conversation_id":"c","workspace_roots":["/p"],"status":"completed"}')).toEqual(stop);
  expect(parseStop('{"status":"aborted","session_id":7,"cwd":{}}')).toEqual({
    conversation: '',
    folders: [],
    abandoned: true,
  });
  for (const text of ['', 'null', '[]', '"a"', '{"a":']) expect(parseStop(text)).toBeUndefined();

  const read = (parts, closes = true) => {
    const stream = new PassThrough();
    for (const part of parts) stream.write(part);
    return readStop(closes ? stream.end() : stream);
  };
  expect(await read(['{"a":{}', ',"sessionId":"c","cwd":"/p"}\n'], false)).toEqual(stop);
  expect(await read([])).toBe('its input on stdin is empty');
  expect(await read(['{"a":"', Buffer.alloc(32_000_000, 'x'), '"}'])).toBe('its input on stdin is larger than 32 MB');
});

test('the project is the package or the workspace around the place where the hook starts', () => {
  const scripts = '{"scripts":{}}';
  const root = folderWith({
    'package.json': scripts,
    'empty/.git/HEAD': '',
    'repo/.git/HEAD': '',
    'repo/package.json': '{"workspaces":["libs/*"], unfinished',
    'repo/libs/a/package.json': scripts,
    'repo/libs/own/package.json': scripts,
    'repo/libs/own/.codex/hooks.json': '{}',
    'repo/site/package.json': scripts,
    'repo/site/yarn.lock': '',
    'repo/site/src/package.json': '{"type":"module"}',
    'tree/.git': 'gitdir: ../repo/.git/worktrees/tree\n',
    'tree/package.json': scripts,
  });
  const from = (cwd, folders = [], env = {}) => {
    const found = findProject(path.join(root, cwd), folders, env);
    return found && path.relative(root, found);
  };
  expect(['repo/libs/a', 'repo/libs/own', 'repo/site/src', 'empty'].map((cwd) => from(cwd))).toEqual([
    'repo',
    'repo/libs/own',
    'repo/site',
    undefined,
  ]);
  expect(from('empty', ['/no/such/folder', '../repo/libs'])).toBe('repo');
  expect(from('empty', [root], { GEMINI_PROJECT_DIR: path.join(root, 'repo') })).toBe('repo');
  expect([from('repo', [root]), from('repo', [path.join(root, 'tree')])]).toEqual(['repo', 'tree']);
});

test('the lock waits for a living holder, and not for one that has ended or has gone quiet', async () => {
  const folder = folderWith({ [`lock-${process.ppid}`]: '' });
  const work = async () => fs.readdirSync(folder);
  expect(await withLock(folder, { signal: AbortSignal.abort() }, work)).toBeUndefined();
  fs.utimesSync(path.join(folder, `lock-${process.ppid}`), 1, 1);
  fs.writeFileSync(path.join(folder, `lock-${spawnSync('git', ['--version']).pid}`), '');
  expect(await withLock(folder, { signal: AbortSignal.abort() }, work)).toEqual([`lock-${process.pid}`]);
  expect(await work()).toEqual([]);
});

test('blocks are counted for each conversation, and a damaged or old count is forgotten', () => {
  const folder = folderWith();
  const memory = new Memory(folder, '/project');
  memory.noteBlocks('../one', { count: 2 });
  expect([memory.blocksIn('../one'), memory.blocksIn('two')]).toEqual([{ count: 2 }, { count: 0 }]);
  const file = path.join(folder, fs.readdirSync(folder)[0]);
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('2', '-9'));
  expect(memory.blocksIn('../one')).toEqual({ count: 0 });
  fs.utimesSync(file, 1, 1);
  memory.noteBlocks('two', { count: 1 });
  expect(fs.existsSync(file)).toBe(false);
});
