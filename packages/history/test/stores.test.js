import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RecordFile } from '../../core/src/system/record-file.ts';
import { prepareState } from '../../core/src/system/state-folder.ts';
import { hunksBetween, rangesOf } from '../src/edits/hunks.ts';
import { Checkout, contentHash } from '../src/git/checkout.ts';
import { CheckoutChanges } from '../src/git/checkout-changes.ts';
import { keepContents, keptContent, pruneContents } from '../src/git/edit-store.ts';
import { Git } from '../src/git/git.ts';

/** Makes a temporary folder, with ways to write in it and to run the real git there. */
function folder(files = {}) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'testwire-stores-')));
  onTestFinished(() => {
    fs.rmSync(root, { recursive: true, force: true });
    vi.unstubAllEnvs();
  });
  const at = (name) => path.join(root, name);
  const settings = ['user.name=test', 'user.email=test@example.test', 'protocol.file.allow=always'];
  const git = (...args) =>
    execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], { cwd: root, stdio: 'pipe' });
  const write = (more) => {
    for (const [name, content] of Object.entries(more)) {
      fs.mkdirSync(path.dirname(at(name)), { recursive: true });
      fs.writeFileSync(at(name), content);
    }
  };
  const commit = () =>
    [
      ['init', '-q'],
      ['add', '-A'],
      ['commit', '-qm', 'work'],
    ].map((args) => git(...args));
  /** Reads the state of the code, and keeps its edits as a run does. */
  const state = () => {
    const { code, contents } = new Checkout(root, []);
    keepContents(at('.testwire'), contents);
    return code;
  };
  const editedSince = (baseline) => {
    const changes = new CheckoutChanges(new Checkout(root, []), at('.testwire'));
    const edits = changes.readEdits(baseline, changes.filesEditedSince(baseline));
    const ranges = ({ before, after }) => (after === undefined ? 'unread' : rangesOf(hunksBetween(before, after)));
    return Object.fromEntries(edits.map((edit) => [edit.file, ranges(edit)]));
  };
  write(files);
  return { root, at, git, write, commit, state, editedSince };
}

test("edits have exact ranges whatever git's settings and the file's name", () => {
  const names = ['hidden.js', 'a [b] "ü"\n.js', ':odd.js', '__proto__'];
  const all = (content) => Object.fromEntries(names.map((name) => [name, content]));
  const repo = folder({ '.gitattributes': 'hidden.js -diff\n', ...all('1\n2\n3\n4\n'), 'mode.js': '1\n' });
  repo.commit();
  const clean = repo.state();
  vi.stubEnv('GIT_DIFF_OPTS', '-u5');
  repo.write(all('\ufeff1\r\ntwo\r\n3\r\n4\r\n'));
  fs.chmodSync(repo.at('mode.js'), 0o755);
  const edited = repo.state();
  expect(repo.editedSince(clean)).toEqual(all('2'));
  repo.commit();
  expect([repo.editedSince(clean), repo.editedSince(edited)]).toEqual([all('2'), {}]);
  repo.write({ 'hidden.js': '1\ntwo\n3\nfour\n', 'image.png': Buffer.from([0, 1]) });
  expect(repo.editedSince(edited)).toEqual({ 'hidden.js': '4', 'image.png': 'unread' });
});

test('a file in a submodule is edited like any other, committed there or not', () => {
  const [library, repo] = [folder({ 'a.js': '1\n2\n' }), folder({ 'main.js': '' })];
  library.commit();
  repo.commit();
  repo.git('submodule', 'add', library.root, 'vendor/lib');
  repo.commit();
  const clean = repo.state();
  repo.write({ 'vendor/lib/a.js': '1\ntwo\n' });
  expect([repo.state().id === clean.id, repo.editedSince(clean)]).toEqual([false, { 'vendor/lib/a.js': '2' }]);
  repo.write({ 'vendor/lib/a.js': '1\n2\n' });
  expect(repo.state().id).toBe(clean.id);
  repo.write({ 'vendor/lib/a.js': 'one\n2\n' });
  repo.git('-C', 'vendor/lib', 'commit', '-qam', 'inner');
  expect(repo.editedSince(clean)).toEqual({ 'vendor/lib/a.js': '1' });
  repo.commit();
  expect(repo.editedSince(clean)).toEqual({ 'vendor/lib/a.js': '1' });
});

test('a state stays small among many untracked files, and still notices an edit to any of them', () => {
  const repo = folder({ 'a.js': '1\n' });
  repo.commit();
  repo.write(Object.fromEntries(Array.from({ length: 1500 }, (_, n) => [`out/${n}.txt`, `${n}\n`])));
  repo.write({ 'a.js': '2\n', 'new.js': '1\n', 'zone.json': '1\n' });
  // A file that was written in the same millisecond as the state counts as edited, to be safe.
  for (let n = 0; n < 1500; n++) fs.utimesSync(repo.at(`out/${n}.txt`), 1, n === 999 ? 1 : 2);
  const before = repo.state();
  expect(Object.keys(before.dirty).slice(0, 3)).toEqual(['a.js', 'new.js', 'zone.json']);
  expect([Object.keys(before.dirty).length, before.unlisted.count, repo.state().id]).toEqual([102, 1401, before.id]);
  repo.write({ 'out/999.txt': 'edited\n' });
  expect([repo.state().id === before.id, repo.editedSince(before)]).toEqual([false, { 'out/999.txt': '1' }]);
});

test('only so many bytes are hashed, and large files are not kept', () => {
  const repo = folder({ 'a.js': '' });
  repo.commit();
  for (let n = 0; n < 20; n++) {
    repo.write({ [`${n}.bin`]: '' });
    fs.truncateSync(repo.at(`${n}.bin`), 4_000_000);
  }
  const { code, contents } = new Checkout(repo.root, []);
  const zeros = contentHash(Buffer.alloc(4_000_000));
  expect([Object.values(code.dirty).filter((hash) => hash === zeros).length, contents.size]).toEqual([8, 0]);
});

test("the edit store keeps what runs need within its limit, and leaves the user's files", () => {
  const { root, at, write } = folder();
  const contents = Array.from({ length: 23 }, (_, n) => Buffer.alloc(1_000_000, n));
  keepContents(root, new Map(contents.map((content) => [contentHash(content), content])));
  write({ 'edits/notes.txt': 'mine' });
  const runs = contents.map((content) => ({ code: { dirty: { 'a.js': contentHash(content) } } }));
  const kept = () => runs.filter(({ code }) => keptContent(root, code, 'a.js'));
  pruneContents(root, runs.slice(1), Number.POSITIVE_INFINITY);
  expect(kept()).toEqual(runs.slice(1, 21));
  pruneContents(root, [], Date.now() - 60_000);
  expect(kept()).toHaveLength(20);
  write({ [`edits/${runs[1].code.dirty['a.js']}`]: 'damaged' });
  expect(kept()).toHaveLength(19);
  pruneContents(root, [], Number.POSITIVE_INFINITY);
  expect(fs.readdirSync(at('edits'))).toEqual(['notes.txt']);
});

test('an empty .gitignore, as a full disk leaves it, is written again', () => {
  const { root, at } = folder({ '.gitignore': '' });
  prepareState(root, 'runs');
  expect(fs.readFileSync(at('.gitignore'), 'utf8')).toBe('*\n');
});

test('the record of a run that is still going outlives fifty newer ones, and that of a killed run does not', () => {
  const dead = execFileSync('sh', ['-c', 'echo $$'], { encoding: 'utf8' }).trim();
  const { root, at } = folder({ 'state/runs/exec_dead.ndjson': '', [`state/runs/exec_dead.ndjson.${dead}.live`]: '' });
  const slow = new RecordFile(root, { stateDir: 'state' }, 'exec_slow', () => []);
  for (const name of ['slow', 'dead']) fs.utimesSync(at(`state/runs/exec_${name}.ndjson`), 1, 1);
  for (let n = 0; n < 55; n++) new RecordFile(root, { stateDir: 'state' }, `exec_${n}`, () => []).close();
  slow.close();
  const names = fs.readdirSync(at('state/runs'));
  expect([names.length, names.filter((name) => /slow|dead/.test(name))]).toEqual([50, ['exec_slow.ndjson']]);
});

test('a FIFO with no reader is a fault that names the cause, and one with a reader gets the record', () => {
  const { root, at } = folder();
  execFileSync('mkfifo', [at('pipe')]);
  const open = () => new RecordFile(root, { stateDir: false, outputFile: 'pipe' }, 'exec_1', () => []);
  expect(open().faults).toEqual(['Cannot write pipe: it is a pipe that nothing reads (ENXIO)']);
  const reader = fs.openSync(at('pipe'), fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  const record = open();
  record.add({ streamType: 'start' });
  record.close();
  expect([record.faults, fs.readFileSync(reader, 'utf8')]).toEqual([[], '{"streamType":"start"}\n']);
  fs.closeSync(reader);
});

test("git's reason is known when a repository has another owner", () => {
  const repo = folder({ 'a.js': '' });
  repo.commit();
  expect(new Git(repo.root).refusal()).toBeUndefined();
  // A CI machine may declare every folder safe in its own settings.
  const variables = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1', GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  expect(new Git(repo.root).refusal()).toContain('dubious ownership');
});
