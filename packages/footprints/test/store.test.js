import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { memoize } from '../../core/src/util/collections.ts';
import { modelOf } from '../src/code/model.ts';
import { moduleReader } from '../src/reach.ts';
import { PENDING, Selector } from '../src/select.ts';
import { keyOf, Store } from '../src/store.ts';

const HOUR = 60 * 60 * 1000;
const PLACES = { root: '/shop', installed: '/shop/node_modules' };

/** Lays out the files that a format stored for one passing test file, as if that had been `age` ms ago. */
function stored(age = 0, format = 'v3') {
  const root = fs.mkdtempSync(path.join(tmpdir(), 'testwire-store-'));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const folder = path.join(root, '.testwire/passes', format);
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(root, 'package.json'), '{}');
  const time = Date.now() - age;
  const fixture = JSON.parse(fs.readFileSync(path.join(import.meta.dirname, `passes-${format}.json`), 'utf8'));
  for (const [name, text] of Object.entries(fixture)) {
    const file = path.join(folder, name.replace('<time>', time.toString(36)));
    fs.writeFileSync(file, text);
    fs.utimesSync(file, new Date(time), new Date(time));
  }
  return { folder, open: () => new Store(root, '.testwire') };
}

/** In the fixture, `ran` has run and `idle` has not. */
const CODE = 'function ran() { return 1; }\nfunction idle() { return 1; }\nran();';
const NOW = { 'file:data.json': 'aaaa', 'file:src/a.js': 'bbbb', 'settings:src': 'cccc', 'variables:always': 'dddd' };
const ANSWERS = { '["compile"]': 'eeee', '["resolve"]': 'ffff' };

function decide(store, { now, answers, code, config = { testTimeout: 'gggg' } } = {}) {
  const read = moduleReader((id) => store.text(id));
  const selector = new Selector({
    config,
    hashOf: (key) => ({ ...NOW, ...now })[key],
    mayBeRead: () => true,
    answerTo: (question) => ({ ...ANSWERS, ...answers })[question],
    modelOf: (module) => read(module)?.model,
    modelOfAnswer: () => modelOf(code, PLACES),
    lineOf: (module, part) => read(module)?.lineOf(part),
    group: memoize((id) => store.group(id)),
    shared: (run) => store.shared(run),
  });
  return selector.decide(store.footprintsOf(keyOf({ file: 'a.test.js' })));
}

const edited = (store, code) =>
  decide(store, { now: { 'file:src/a.js': 'new' }, answers: { '["compile"]': 'new' }, code });

test('a pass of format 3 opens, with its tests', () => {
  expect(decide(stored().open()).pass.tests).toEqual([
    { suites: ['cart'], name: 'adds', occurrence: 0, status: 'passed', duration: 2 },
  ]);
});

test('a pass holds after an edit only while the functions that ran and the top level are the same', () => {
  const { open } = stored();
  expect(edited(open(), CODE.replace('idle() { return 1', 'idle() { return 2'))).toHaveProperty('pass');
  expect(edited(open(), CODE.replace('return 1', 'return 2')).reason).toBe('a function at src/a.js:1 changed');
  expect(edited(open(), `${CODE} idle();`).reason).toBe('src/a.js changed');
});

test.each([
  [{ now: { 'file:data.json': 'new' } }, 'data.json changed'],
  [{ now: { 'variables:always': 'new' } }, 'TZ, LANG, LC_* or NODE_* changed'],
  [{ config: { testTimeout: 'gggg', globals: 'new' } }, "the config's globals changed"],
  [{ answers: { '["compile"]': 'new' } }, 'src/a.js compiles to other code'],
  [{ answers: { '["compile"]': 'error' } }, 'src/a.js does not compile'],
  [{ answers: { '["resolve"]': 'new' } }, 'an import in src/a.js leads elsewhere'],
])('with %j the file runs, because %s', (world, reason) => {
  expect(decide(stored().open(), world).reason).toBe(reason);
});

test('no pass holds before the runner has answered', () => {
  expect(decide(stored().open(), { answers: { '["resolve"]': undefined } })).toBe(PENDING);
});

test('a pass is not reused after a day, and is then removed', () => {
  const { open, folder } = stored(25 * HOUR);
  expect(decide(open()).reason).toBe('it has no recent pass');
  open().prune();
  expect(fs.readdirSync(folder)).toEqual([]);
});

test.each(['v1', 'v2'])('a pass of format %s is not trusted, and is removed', (format) => {
  const { open, folder } = stored(0, format);
  expect(decide(open()).reason).toBe('it has no recent pass');
  open().prune();
  expect(fs.existsSync(folder)).toBe(false);
});

test('a later failure overrules a pass, and so does any damaged file', () => {
  const { open, folder } = stored(HOUR);
  for (const name of fs.readdirSync(folder)) {
    const text = fs.readFileSync(path.join(folder, name), 'utf8');
    fs.writeFileSync(path.join(folder, name), text.slice(0, -1));
    expect(edited(open(), `${CODE}\n`)).toHaveProperty('reason');
    fs.writeFileSync(path.join(folder, name), text);
  }
  open().save({ ...decide(open()).pass, uncacheableReason: 'it failed' });
  expect(decide(open()).reason).toBe('it failed');
});
