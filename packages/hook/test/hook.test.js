import { execSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { replyTo } from '../src/answer.ts';
import { describeUnchecked, uncheckedChanges } from '../src/changes-during-run.ts';
import { decide, MAX_BLOCKS } from '../src/decide.ts';
import { parseCall, readCall } from '../src/input.ts';
import { withLock } from '../src/lock.ts';
import { OutputHash } from '../src/output-hash.ts';
import { findProject } from '../src/project.ts';
import { Snapshot } from '../src/snapshot.ts';
import { Turn } from '../src/turn.ts';

function folderWith(files = {}) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'testwire-unit-')));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
  }
  return root;
}

const fault = (name, error = '') => ({ key: name + error, name, file: `${name}.test.js` });
const failed = (faults, more) => ({
  kind: 'failed',
  headline: 'Red',
  brief: '{"ok":false}',
  faults,
  finished: [],
  ...more,
});
const PASSED = { kind: 'passed' };
const UNCHECKED = { kind: 'unchecked', why: 'the limit of 1s ran out' };
const FRESH = { blocks: 0, givenUp: [] };

test('each outcome has its answer, and only a pass or a give-up settles the turn', () => {
  const red = failed([fault('a')]);
  const stillFail = 'testwire: the tests still fail: Red. The agent may stop, because it';
  const decisions = [
    decide(PASSED, { ...FRESH, blocks: 2 }, false),
    decide(PASSED, FRESH, true, ['1 test was dropped']),
    decide(red, { ...FRESH, blocks: 1 }, false),
    decide(red, { ...FRESH, blocks: 3 }, true),
    decide(UNCHECKED, FRESH, true),
  ];
  expect(decisions.map(({ answer, settled }) => [answer.message, answer.reason, settled])).toEqual([
    [undefined, undefined, true],
    ['testwire: 1 test was dropped.', undefined, true],
    [`${stillFail} has edited nothing since it was sent back.`, undefined, true],
    [`${stillFail} was sent back 3 times in a row.`, undefined, true],
    ['testwire: the tests were not checked, because the limit of 1s ran out.', undefined, false],
  ]);
  expect(decide(red, FRESH, false)).toMatchObject({
    answer: { reason: expect.stringContaining('\n{"ok":false}\nThe agent may stop if a failure is not its own') },
    blocks: 1,
    settled: false,
  });
  expect(decide(red, { ...FRESH, blocks: 2 }, true).answer.reason).toContain('The next stop is allowed');
});

test('a failure that was given up blocks again only with another error, or after it was mended', () => {
  const [a, b] = [fault('a'), fault('b')];
  const gaveUp = decide(failed([a, b]), { ...FRESH, blocks: 1 }, false);
  const next = (outcome, blockState = gaveUp) => decide(outcome, blockState, true);
  expect(next(failed([a], { gap: 'That kept the tests from running' })).answer).toEqual({
    message: 'testwire: the tests still fail as they did when the agent gave up: a. That kept the tests from running.',
  });
  expect([next(failed([a])).settled, next(failed([a], { cut: true })).settled]).toEqual([true, false]);
  expect(next(failed([a, fault('b', 'other')])).answer.reason).toContain('New are: b.');
  const blocksOnB = (between) => 'reason' in next(failed([b]), next(between)).answer;
  const betweens = [failed([a]), UNCHECKED, failed([a], { finished: ['b.test.js'] }), PASSED];
  expect(betweens.map(blocksOnB)).toEqual([false, false, true, true]);
});

test('no run of stops traps an agent, and only a pass is answered with silence', () => {
  const reds = fc.string().map((error) => failed([fault('a', error)]));
  const stops = fc.array(fc.tuple(fc.oneof(fc.constantFrom(PASSED, UNCHECKED), reds, reds, reds), fc.boolean()));
  const holds = (sequence) => {
    let [blockState, inRow] = [FRESH, 0];
    for (const [outcome, edited] of sequence) {
      blockState = decide(outcome, blockState, edited);
      inRow = blockState.answer.reason ? inRow + 1 : 0;
      expect(inRow).toBeLessThanOrEqual(MAX_BLOCKS);
      expect(replyTo(blockState.answer) === '{}').toBe(outcome === PASSED);
    }
  };
  fc.assert(fc.property(stops, holds), { seed: 1 });
});

test('each agent gets its own form of an answer', () => {
  const stop = { event: 'stop', camelCase: true };
  expect([
    replyTo({ reason: 'R' }, 'copilot', stop),
    replyTo({ message: 'M' }, 'copilot', stop),
    replyTo({ message: 'M' }, undefined, stop),
    replyTo({ reason: 'R' }, 'cursor', stop),
    replyTo({}, 'cursor', { event: 'prompt' }),
  ]).toEqual([
    '{"decision":"block","reason":"R"}',
    '{"type":"progress","message":"M"}\n{"systemMessage":"M"}',
    '{"systemMessage":"M"}',
    '{"followup_message":"R"}',
    '{"continue":true}',
  ]);
});

test('VS Code finds a block in hookSpecificOutput, which Codex would refuse', () => {
  const answerTo = (payload) => JSON.parse(replyTo({ reason: 'R' }, undefined, parseCall(JSON.stringify(payload))));
  const [stop, block] = [
    { hook_event_name: 'Stop', session_id: 'c' },
    { decision: 'block', reason: 'R' },
  ];
  const timestamp = '2027-01-01T00:00:00.000Z';
  expect(answerTo({ ...stop, timestamp })).toEqual({
    ...block,
    hookSpecificOutput: { hookEventName: 'Stop', ...block },
  });
  // These are from Claude Code, Codex, Copilot CLI and Gemini CLI.
  for (const payload of [
    stop,
    { ...stop, turn_id: 't' },
    { ...stop, timestamp, stop_reason: 'end_turn' },
    { ...stop, hook_event_name: 'AfterAgent', timestamp },
  ])
    expect(answerTo(payload)).toEqual(block);
});

test.each([
  ['prompt', { hook_event_name: 'UserPromptSubmit', prompt: 'Go', permission_mode: 'plan' }],
  ['prompt', { hook_event_name: 'BeforeAgent', prompt: 'Go' }],
  ['prompt', { hook_event_name: 'beforeSubmitPrompt', prompt: '' }],
  ['prompt', { sessionId: 'c', prompt: 'Go' }],
  ['stop', { hook_event_name: 'AfterAgent', prompt: 'Go', prompt_response: 'Done' }],
  ['stop', { sessionId: 'c', stopReason: 'end_turn' }],
  [
    'stop',
    { background_tasks: [null, { type: 'shell', status: 'running' }, { type: 'subagent', status: 'completed' }] },
  ],
  ['pause', { background_tasks: [{ type: 'subagent', status: 'running' }] }],
  ['pause', { hook_event_name: 'Stop', permission_mode: 'plan' }],
  ['pause', { hook_event_name: 'stop', status: 'aborted' }],
  ['aside', { hook_event_name: 'SubagentStop' }],
  ['aside', { sessionId: 'c', stopReason: 'end_turn', parentAgentId: 'p' }],
  ['aside', { hook_event_name: 'BeforeAgent', prompt: decide(failed([fault('a')]), FRESH, true).answer.reason }],
])('this is a %s: %j', (event, payload) => {
  expect(parseCall(JSON.stringify(payload)).event).toBe(event);
});

test("each agent's input is understood, and nothing else is", async () => {
  const stop = { event: 'stop', conversation: 'c', folders: ['/p'], camelCase: true, nested: false };
  const snake = { ...stop, camelCase: false };
  expect(parseCall('\ufeff{"session_id":"c","cwd":"/p"}\r\n')).toEqual(snake);
  expect(parseCall('{"conversation_id":"c","workspace_roots":["/p"],"status":"completed"}')).toEqual(snake);
  expect(parseCall('{"session_id":7,"cwd":{}}')).toEqual({ ...snake, conversation: '', folders: [] });
  for (const text of ['', 'null', '[]', '"a"', '{"a":']) expect(parseCall(text)).toBeUndefined();

  const read = (parts, closes = true) => {
    const stream = new PassThrough();
    for (const part of parts) stream.write(part);
    return readCall(closes ? stream.end() : stream);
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

const GIT = 'git -c user.name=test -c user.email=test@example.test';
const COMMIT = `git init -q && git add -A 2>/dev/null && ${GIT} commit -qm work`;

test('every kind of edit is seen, and a commit, a touch or an ignored file is none', () => {
  const names = ['app/package.json', 'a', 'skipped', 'assumed', 'module/a'].map((name) => `repo/${name}`);
  const root = folderWith(Object.fromEntries([...names, 'sibling/a', 'lone'].map((name) => [name, '1'])));
  const sh = (command) => execSync(command, { cwd: path.join(root, 'repo') });
  sh(
    `(cd module && ${COMMIT}) && ln -s ../sibling ../lone . && ln -s . loop && echo '*.log' > .gitignore && ${COMMIT}`,
  );
  sh('git update-index --skip-worktree skipped && git update-index --assume-unchanged assumed');
  sh('echo 1 > script && chmod +x script && git init -q nested && echo 1 > nested/a');
  const snapshot = () => new Snapshot(path.join(root, 'repo/app'), false, path.join(root, 'repo/state/hook'));
  const isEdit = (command) => {
    const { code } = snapshot();
    sh(command);
    return !snapshot().isSame(code);
  };
  const edits = [
    ...['a', 'skipped', 'assumed', 'module/a', 'nested/a', 'sibling/a', 'lone', '"new\tfile"'].map(
      (name) => `echo 2 > ${name}`,
    ),
    ...['chmod -x script', 'chmod +x a', 'rm assumed', 'mv script renamed', 'ln -sfn a loop'],
    `echo 3 > a && ${GIT} commit -qm more a`,
  ];
  const others = [
    'touch a renamed && echo 1 > out.log && mkdir -p state/hook node_modules && touch state/hook/a node_modules/a',
    `git add renamed && ${GIT} commit -qm more renamed && git checkout -qb other`,
    'git worktree add -q trees/one',
  ];
  expect([edits.filter((edit) => !isEdit(edit)), others.filter(isEdit)]).toEqual([[], []]);

  // Git sees nothing of a project that it ignores.
  sh('git rm -qr --cached app && echo app >> .gitignore');
  expect(['echo 2 > app/package.json', 'touch app/package.json', 'echo 4 > a'].map(isEdit)).toEqual([
    true,
    false,
    false,
  ]);
});

test('an ignored .env file is an edit anywhere in the project but in node_modules', () => {
  const root = folderWith({
    'package.json': '{}',
    '.gitignore': '.env*\nlocal\nclone\ntrees\n',
    'module/.gitignore': '.env',
  });
  const sh = (command) => execSync(command, { cwd: root });
  sh(`(cd module && ${COMMIT}) && ${COMMIT} && git init -q clone && git worktree add -q trees/one`);
  sh('mkdir -p src local/deep local/node_modules node_modules/a .env.venv');
  const isEdit = (command) => {
    const snapshot = () => new Snapshot(root, false, path.join(root, '.testwire/hook'));
    const { code } = snapshot();
    sh(command);
    return !snapshot().isSame(code);
  };
  const write = (name) => `echo 1 > ${name}`;
  const edits = ['.env', 'src/.env.local', 'local/deep/.envrc', 'module/.env', 'clone/.env'].map(write);
  const others = ['local/a.env', 'local/node_modules/.env', 'node_modules/a/.env', '.env.venv/a', 'trees/one/.env'];
  expect([...edits, 'echo 2 > .env', 'rm .env'].filter((edit) => !isEdit(edit))).toEqual([]);
  expect([...others.map(write), 'touch src/.env.local'].filter(isEdit)).toEqual([]);
});

test.each([
  [true, 'Done in 950ms.', 'Done in 1m 2.5s.'],
  [true, '[9:59:59 AM] failed', '[12:00:01 PM] failed'],
  [true, '_logs/2025-01-31T23_59_59_999Z-debug-0.log', '_logs/2025-02-01T00_00_00_001Z-debug-0.log'],
  [true, '{"time":1735689600000}', '{"time":1735689600517}'],
  [true, 'see file:///tmp/lint-a1/out.log', 'see file:///tmp/lint-b2/out.log'],
  [true, 'a: failed\nb: failed\n', 'b: failed\na: failed\n'],
  [false, 'a: failed\n', 'a: failed\na: failed\n'],
  [false, '/tmp/shop/a.js: unused', '/tmp/shop/b.js: unused'],
  [false, 'src/tmp/a.js: unused', 'src/tmp/b.js: unused'],
  [false, 'a.js:10:12 unused', 'a.js:10:13 unused'],
  [false, '3 suites, 2 missing', '3 suites, 4 missing'],
])('it is %s that these outputs are the same: %j, %j', (isSame, ...outputs) => {
  const [first, second] = outputs.map((text) => {
    const output = new OutputHash('/tmp/shop');
    for (const char of text) output.add(char, false);
    return output.value;
  });
  expect(first === second).toBe(isSame);
});

test('a change during a run is unchecked unless the tests saw it or the script wrote it', () => {
  const root = folderWith({ 'data.json': '', 'package.json': '' });
  const change = (name, more) => ({ file: path.join(root, name), added: false, ignored: false, ...more });
  const changes = [
    ...['data.json', 'package.json', 'gone.js', 'junit.xml', 'a.snap', 'a.test.js'].map((name) => change(name)),
    ...['new.js', 'new.log'].map((name) => change(name, { added: true })),
    ...['dist/a.js', '.env'].map((name) => change(name, { ignored: true })),
  ];
  const missed = (began) =>
    uncheckedChanges(changes, { testsBegan: began, wroteSnapshots: true }, [path.join(root, 'junit.xml')]).map(
      ({ file }) => path.basename(file),
    );
  expect(missed(0)).toEqual(['data.json', 'package.json', 'gone.js', 'new.js', '.env']);
  expect(missed(Date.now() + 1000)).toEqual(['package.json', 'gone.js', 'new.js', '.env']);
  const known = [change('data.json', { used: true }), change('a.js'), change('report.txt')];
  expect(describeUnchecked(root, known)).toEqual([expect.stringMatching(/^data.json, a.js changed while/)]);
});

test('a prompt keeps the note of a turn that was not settled, and a damaged file is told once', () => {
  const root = folderWith({ 'package.json': '{}' });
  const turn = (conversation = 'one') => new Turn(root, '.testwire', { conversation }, {});
  const stop = (conversation) => turn(conversation).answerAtOnce(turn().snapshot());
  const edit = () => fs.appendFileSync(path.join(root, 'package.json'), ' ');
  expect(stop()).toBeUndefined();
  turn().begin();
  expect([stop(), stop('two')]).toEqual([{}, undefined]);
  edit();
  turn().begin();
  expect(stop()).toEqual({});
  turn().pause();
  edit();
  turn().begin();
  expect(stop()).toBeUndefined();

  const { folder } = turn();
  const file = path.join(
    folder,
    fs.readdirSync(folder).find((name) => name.startsWith('turn')),
  );
  const damage = () => fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('false', 'true'));
  damage();
  expect([stop().message, stop()]).toEqual([expect.stringMatching(/not checked.*damaged/), undefined]);
  damage();
  turn().begin();
  expect(stop()).toBeUndefined();
  fs.utimesSync(file, 1, 1);
  turn('two').begin();
  expect(fs.existsSync(file)).toBe(false);
});
