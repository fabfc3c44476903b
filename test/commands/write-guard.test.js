import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { NODES, REPO } from '../support/runners.js';

/** Runs a script under the guard in `scratch/copy`, and checks that nothing in `real` changed. */
function guarded(node, script, flags = []) {
  const top = fs.mkdtempSync(path.join(inject('stage'), 'guard "space" '));
  const [real, scratch] = [path.join(top, 'above/real'), path.join(top, 'scratch')];
  const [cwd, log, preload] = ['copy', 'log', 'preload.cjs'].map((name) => path.join(scratch, name));
  for (const folder of [`${real}/dir`, `${real}/empty`, `${cwd}/tree/linked`])
    fs.mkdirSync(folder, { recursive: true });
  for (const file of [`${real}/file`, `${real}/dir/file`, `${cwd}/own`, `${cwd}/tree/linked/file`, log])
    fs.writeFileSync(file, file === log ? '' : 'old');
  for (const [name, target] of Object.entries({ linked: 'dir', alias: 'file', dangling: 'new' }))
    fs.symlinkSync(path.join(real, target), path.join(cwd, name));
  fs.mkdirSync(`${cwd}/holder`);
  fs.symlinkSync(`${real}/dir`, `${cwd}/holder/linked`);
  const settings = JSON.stringify({ roots: [real], scratch, log, preload });
  fs.writeFileSync(preload, `require(${JSON.stringify(`${REPO}/dist/write-guard.cjs`)}).install(${settings});`);
  fs.writeFileSync(
    `${cwd}/main.cjs`,
    `const fs = require('node:fs'); const real = ${JSON.stringify(real)};
    (${script})().then((value) => console.log(JSON.stringify(value)));`,
  );
  const state = () => execFileSync('find', [real, '-printf', '%p %s %m %n %T@ %C@\n'], { encoding: 'utf8' });
  const before = state();
  const { stdout, stderr } = spawnSync(node, [...flags, '--require', preload, 'main.cjs'], { cwd, encoding: 'utf8' });
  expect(state()).toBe(before);
  expect(stderr).toBe('');
  const lines = fs.readFileSync(log, 'utf8').split('\n').filter(Boolean);
  return { value: JSON.parse(stdout), refused: lines.map((line) => path.relative(real, JSON.parse(line))) };
}

/** Tries every kind of write. It returns the attempts that were not refused, by function, and the errors of the others. */
const WRITES = `async () => {
  const [file, fresh, recursive] = [real + '/file', real + '/new', { recursive: true }];
  const calls = [
    ...[file, fresh, 'alias', 'dangling', 'linked/new', 'linked/../new'].map((to) => ['writeFile', to, 'x']),
    ['writeFile', Buffer.from(file), Buffer.from('x')], ['writeFile', require('node:url').pathToFileURL(file), 'x'],
    ['appendFile', file, 'x'], ['truncate', file], ['open', file, 'r+'], ['open', fresh, fs.constants.O_CREAT],
    ['readFile', file, { flag: 'w+', encoding: 'utf8' }],
    ['unlink', file], ['unlink', 'linked/file'], ['rmdir', real + '/empty'], ['rm', file],
    ['rm', real + '/dir', { recursive: true, force: true }], ['rm', real + '/..', recursive],
    ['rename', file, 'moved'], ['rename', 'own', file], ['rename', require('node:path').dirname(real), 'moved'],
    ['link', file, 'hard'], ['link', 'own', fresh], ['symlink', 'own', fresh],
    ['chmod', 'alias', 0o600], ['utimes', 'alias', 1, 1], ['lutimes', file, 1, 1],
    ['chown', file, process.getuid(), process.getgid()], ['lchown', file, process.getuid(), process.getgid()],
    ['mkdir', fresh], ['mkdir', 'linked/a/b', recursive], ['mkdtemp', real + '/'],
    ['copyFile', 'own', 'alias'], ['cp', 'own', file], ['cp', 'own', fresh + '/a/b'], ['cp', 'tree', fresh, recursive],
    ['cp', 'tree', 'holder', { recursive: true, dereference: true }],
  ];
  const wrong = {};
  for (const [name, ...args] of calls) {
    wrong[name] ??= [];
    const forms = {
      sync: async () => fs[name + 'Sync'](...args),
      // A refusal must reach the callback, so a throw is not caught here.
      callback: () => { const { promise, done } = later(); fs[name](...args, done); return promise; },
      promise: () => fs.promises[name](...args),
    };
    for (const [form, call] of Object.entries(forms)) {
      const code = await call().then(() => 'allowed', (error) => error.code);
      if (code !== 'EACCES') wrong[name].push([form, code, ...args].join(' '));
    }
  }
  function later() {
    let done;
    const promise = new Promise((resolve, reject) => { done = (error) => (error ? reject(error) : resolve()); });
    return { promise, done };
  }
  const handle = await fs.promises.open(file);
  const others = [
    await new Promise((resolve) => fs.createWriteStream(file).on('error', resolve)),
    await handle.chmod(0o600).catch((error) => error),
    await handle.utimes(1, 1).catch((error) => error),
  ];
  await handle.close();
  return { wrong, others: others.map(({ code }) => code) };
}`;
const WRITERS = `writeFile appendFile truncate open readFile unlink rmdir rm rename link symlink
  chmod utimes lutimes chown lchown mkdir mkdtemp copyFile cp`.split(/\s+/);

describe.each(NODES)('under %s', (node) => {
  describe('a write to the real project', () => {
    let tried;
    beforeAll(() => {
      tried = guarded(node, WRITES).value;
      expect(Object.keys(tried.wrong)).toEqual(WRITERS);
    });

    test.each(WRITERS)('is refused by fs.%s, as a sync call, with a callback and as a promise', (name) => {
      expect(tried.wrong[name]).toEqual([]);
    });

    test('is refused by a stream, and by the chmod and utimes of a file handle', () => {
      expect(tried.others).toEqual(['EACCES', 'EACCES', 'EACCES']);
    });
  });

  test('reads, writes to the copy and calls that change nothing are allowed, without a warning', () => {
    const { value, refused } = guarded(
      node,
      `async () => {
        fs.mkdirSync(real + '/dir', { recursive: true });
        fs.rmSync(real + '/missing', { force: true });
        fs.cpSync(real + '/dir', 'copied', { recursive: true });
        fs.symlinkSync(real, 'another');
        fs.renameSync('alias', 'renamed');
        fs.unlinkSync('linked');
        fs.rmSync('holder', { recursive: true });
        fs.writeFileSync(real + '-neighbour', 'x');
        await fs.promises.writeFile('own', await fs.promises.readFile('renamed'));
        return [fs.readFileSync('copied/file', 'utf8'), process.noDeprecation];
      }`,
      ['--pending-deprecation'],
    );
    expect([value, refused]).toEqual([['old', null], []]);
  });

  test('processes and threads are guarded whatever environment they get', () => {
    const { refused } = guarded(
      node,
      `async () => {
        const { execSync, fork, spawnSync } = require('node:child_process');
        const { once } = require('node:events');
        const { Worker, SHARE_ENV } = await import('node:worker_threads');
        fs.writeFileSync('w.cjs', 'try { require("fs").writeFileSync("linked/" + process.argv[2], ""); } catch {}');
        spawnSync(process.execPath, ['w.cjs', 'sync'], { env: {} });
        execSync(process.execPath + ' w.cjs shell', { env: { NODE_OPTIONS: '--no-warnings' } });
        await once(fork('w.cjs', ['fork'], { env: {}, execArgv: [] }), 'exit');
        const threads = { plain: {}, env: { env: {} }, flags: { execArgv: [] }, shared: { env: SHARE_ENV, execArgv: [] } };
        for (const [name, options] of Object.entries(threads))
          await once(new (class extends Worker {})('./w.cjs', { ...options, argv: [name] }), 'exit');
        await once(new Worker(fs.readFileSync('w.cjs', 'utf8'), { eval: true, env: {}, argv: ['eval'] }), 'exit');
        return null;
      }`,
    );
    const names = ['sync', 'shell', 'fork', 'plain', 'env', 'flags', 'shared', 'eval'];
    expect(refused).toEqual(names.map((name) => `dir/${name}`));
  });
});
