import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Selector } from '../src/select.ts';
import { keyOf, Store } from '../src/store.ts';

const FIXTURE = path.join(import.meta.dirname, 'passes-v1.json');
const HOUR = 60 * 60 * 1000;

/** Lays out the files that format 1 stored for one passing test file, as if that had been `age` ms ago. */
function stored(age = 0) {
  const root = fs.mkdtempSync(path.join(tmpdir(), 'testwire-store-'));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const folder = path.join(root, '.testwire/passes/v1');
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(root, 'package.json'), '{}');
  const time = Date.now() - age;
  for (const [name, text] of Object.entries(JSON.parse(fs.readFileSync(FIXTURE, 'utf8')))) {
    const file = path.join(folder, name.replace('<time>', time.toString(36)));
    fs.writeFileSync(file, text);
    fs.utimesSync(file, new Date(time), new Date(time));
  }
  return { folder, open: () => new Store(root, '.testwire') };
}

const NOW = { 'file:data.json': 'aaaa', 'file:src/a.js': 'bbbb', 'near:src/a.js': 'cccc', 'variables:always': 'dddd' };

function judge(store, changes = {}, fingerprint = undefined) {
  const selector = new Selector({
    hashOf: (key) => ({ ...NOW, ...changes })[key],
    fingerprintOf: () => fingerprint,
    group: (id) => store.group(id),
    shared: (run) => store.shared(run),
  });
  return selector.judge(store.footprintsOf(keyOf({ file: 'a.test.js' })), 'setup', false);
}

test('a pass of format 1 opens, and holds while its inputs and the functions that ran are the same', () => {
  const { open } = stored();
  const edited = (...hashes) =>
    judge(
      open(),
      { 'file:src/a.js': 'new' },
      hashes.map((hash, at) => [hash, at ? 0 : -1, 1, 1]),
    );
  expect(judge(open()).pass.tests).toEqual([
    { suites: ['cart'], name: 'adds', occurrence: 0, status: 'passed', duration: 2 },
  ]);
  expect(edited('top', 'ran', 'other').conditions).toEqual([{ file: 'src/a.js', compiled: 'eeee' }]);
  expect(edited('top', 'other', 'idle').reason).toBe('a function at src/a.js:2 changed');
  expect(edited('other', 'ran', 'idle').reason).toBe('src/a.js changed');
  for (const key of Object.keys(NOW)) expect(judge(open(), { [key]: 'new' })).toHaveProperty('reason');
});

test('a pass is not reused after a day, and is then removed', () => {
  const { open, folder } = stored(25 * HOUR);
  expect(judge(open()).reason).toBe('it has no recent pass');
  open().prune();
  expect(fs.readdirSync(folder)).toEqual([]);
});

test('a later failure overrules a pass, and so does any damaged file', () => {
  const { open, folder } = stored(HOUR);
  for (const name of fs.readdirSync(folder)) {
    const text = fs.readFileSync(path.join(folder, name), 'utf8');
    fs.writeFileSync(path.join(folder, name), text.slice(0, -1));
    expect(judge(open())).toHaveProperty('reason');
    fs.writeFileSync(path.join(folder, name), text);
  }
  open().keep({ ...judge(open()).pass, doubt: 'it failed' });
  expect(judge(open()).reason).toBe('it failed');
});
