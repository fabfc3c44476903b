import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, inject } from 'vitest';

/** Returns a test that runs `before` and then expects n.js to give 1. */
export const checks = (name, before = '') =>
  `test('${name}', () => { ${before}; expect(require('./n.js').n).toBe(1); });`;
/** Makes a folder outside the project. */
export const outside = () => fs.mkdtempSync(path.join(inject('stage'), 'outside-'));

/** Commits the files with a good n.js, breaks it, and records the failures. */
export async function breakAndRun(p, files, options) {
  p.write({ 'n.js': 'exports.n = 1;\n', ...files });
  p.commit();
  p.write({ 'n.js': 'exports.n = 2;\n' });
  await p.result([], options);
}

/** Runs `why`, checks that no file changed, and maps each test to the files of its cause or to its reason. */
export async function why(p, args = [], options = {}, folders = []) {
  const list = [p.root, ...folders, '-name', '.testwire', '-prune', '-o', '!', '-type', 'd', '-printf', '%p %s %T@\n'];
  const state = () => execFileSync('find', list, { encoding: 'utf8' }).split('\n').sort();
  const before = state();
  const { document } = await p.testwire(['why', ...args], options);
  expect(state()).toEqual(before);
  return Object.fromEntries(
    document.data.causes.flatMap(({ verdict, tests, edits, reason }) =>
      tests.map(({ test }) => [test, verdict === 'edit' ? edits.map(({ file }) => file) : `${verdict}: ${reason}`]),
    ),
  );
}
