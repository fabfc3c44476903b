import { expect } from 'vitest';
import { affected, FAILS_IN_BOTH, failsIn, PASSES_IN_BOTH } from '../support/affected.js';
import { withFullRun, writeCases } from '../support/edits.js';
import { EACH_FAMILY, sharedRun } from '../support/project.js';

// Each case has a test file that starts a child. `HERE` stands for the case's folder.

const HEAD = `const cp = require('node:child_process');
const { Worker } = require('node:worker_threads');
const node = (args, options) => Number(cp.execFileSync(process.execPath, args, options));
const first = (emitter, event) => new Promise((resolve) => emitter.once(event, resolve));
const answer = async (child, stop) => {
  const [n, ended] = [await first(child, 'message'), first(child, 'exit')];
  stop(child);
  return ended.then(() => n);
};`;
const child = (code, files) => ({ head: HEAD, code, ...files });
/** The test runs `main.cjs`, which prints an expression. */
const prints = (code, files) =>
  child("node(['HERE/main.cjs'])", {
    'main.cjs': `const fs = require('node:fs');\nconsole.log(String(${code}));`,
    ...files,
  });
const N = { 'n.txt': '«1→2»' };
const READ = "Number(require('node:fs').readFileSync('HERE/n.txt', 'utf8'))";
const PRINT = { 'main.cjs': `console.log(String(${READ}));`, ...N };
const SEND = `process.send(${READ}); setInterval(() => {}, 1000);`;
const POST = `require('node:worker_threads').parentPort.postMessage(${READ}); setInterval(() => {}, 1000);`;

/** These are reused until the edit, which breaks each. */
const FOLLOWED = {
  required: prints("require('./n.cjs')", { 'n.cjs': 'module.exports = «1→2»;' }),
  imported: child("node(['HERE/main.mjs'])", {
    'main.mjs': "import n from './n.mjs'; console.log(String(n));",
    'n.mjs': 'export default «1→2»;',
  }),
  kindOfModule: child("node(['HERE/in/main.js'], { stdio: 'pipe' })", {
    'in/main.js': "import 'node:fs'; console.log('1');",
    'in/package.json': '{ "type": "«module→commonjs»" }',
  }),
  readLater: child("node(['HERE/main.cjs'])", {
    'main.cjs': "require('node:fs').readFile('HERE/n.txt', 'utf8', (_, text) => console.log(text));",
    ...N,
  }),
  size: prints("fs.statSync('HERE/n.txt').size", { 'n.txt': '«1→11»' }),
  listed: prints("fs.readdirSync('HERE/in').length", { 'in/a.txt': 'a', 'in/b.txt': '«→b»' }),
  optional: child("node(['HERE/main.mjs'])", {
    'main.mjs': "console.log(await import('extra').then(() => '2', () => '1'));",
    'node_modules/extra/index.js': '«→;»',
  }),
  shadowed: child("node(['HERE/main'])", { 'main/index.js': "console.log('1');", main: "«→console.log('2');»" }),
  inline: child(`node(['--no-warnings', '-p', ${JSON.stringify(`String(${READ})`)}])`, N),
  byName: child("Number(cp.spawnSync('node', ['HERE/main.cjs']).stdout)", PRINT),
  byShell: child(`Number(cp.execSync('node "HERE/main.cjs" --a=b'))`, PRINT),
  byFirstLine: child("Number(cp.execFileSync('./cli.cjs', { cwd: 'HERE' }))", {
    'cli.cjs': "#!/usr/bin/env node\nconsole.log(require('node:fs').readFileSync('n.txt', 'utf8'));",
    ...N,
  }),
  killed: child("await answer(cp.fork('HERE/main.cjs'), (one) => one.kill('SIGKILL'))", { 'main.cjs': SEND, ...N }),
  grandchild: prints("require('node:child_process').execFileSync(process.execPath, ['HERE/inner.cjs'])", {
    'inner.cjs': PRINT['main.cjs'],
    ...N,
  }),
  throughFolder: child(
    `((dir) => {
      fs.writeFileSync(dir + '/in', '1');
      node(['HERE/main.cjs', dir]);
      const n = Number(fs.readFileSync(dir + '/out'));
      return fs.rmSync(dir, { recursive: true }), n;
    })(fs.mkdtempSync(require('node:os').tmpdir() + '/shop-'))`,
    {
      'main.cjs': `const fs = require('node:fs'), dir = process.argv[2];
        fs.writeFileSync(dir + '/out', String(fs.readFileSync(dir + '/in') * ${READ}));`,
      ...N,
    },
  ),
  server: child(
    `await (async (server) => {
      const response = await fetch('http://127.0.0.1:' + (await first(server, 'message')));
      return [Number(await response.text()), server.kill()][0];
    })(cp.fork('HERE/main.cjs'))`,
    {
      'main.cjs': `const server = require('node:http').createServer((_, out) => out.end(String(${READ})));
        server.listen(0, '127.0.0.1', () => process.send(server.address().port));`,
      ...N,
    },
  ),
  thread: child("await answer(new Worker('./HERE/main.cjs'), (one) => one.terminate())", { 'main.cjs': POST, ...N }),
  inlineThread: child(`await answer(new Worker(${JSON.stringify(POST)}, { eval: true }), (one) => one.terminate())`, N),
};

const LOOK = 'JSON.stringify([process.execArgv, process.env.NODE_OPTIONS, Object.keys(require.cache).length])';
const UNTOUCHED = {
  unnoticed: child(
    `Number([undefined, '', '--no-warnings'].every((NODE_OPTIONS) => {
      const shown = cp.execFileSync(process.execPath, ['--expose-gc', 'HERE/main.cjs'], { env: { NODE_OPTIONS } });
      return String(shown).trim() === JSON.stringify([['--expose-gc'], NODE_OPTIONS, 1]);
    }))`,
    { 'main.cjs': `console.log(${LOOK});` },
  ),
  variable: prints('process.env.SHOP_N ?? 1'),
};

const ONE = { 'main.cjs': "console.log('1');" };
/** Each has the reason why it always runs. */
const UNSEEN = {
  pipeline: ['starts a process', child("Number(cp.execSync('node HERE/main.cjs | cat'))", ONE)],
  expanded: ['starts a process', child("Number(cp.execSync('node HERE/m*.cjs'))", ONE)],
  unknownFlag: ['starts a process', child("node(['--frozen-intrinsics', '--no-warnings', 'HERE/main.cjs'])", ONE)],
  otherInside: ['starts a process', prints("require('node:child_process').execSync('echo 1')")],
  leftRunning: [
    'starts a process that outlives it',
    child("(cp.spawn(process.execPath, ['-e', 'setTimeout(() => {}, 2000)'], { stdio: 'ignore' }).unref(), 1)"),
  ],
  nativeModule: [
    'loads native code',
    child("node(['--no-warnings', 'HERE/main.cjs'])", { 'main.cjs': "require('node:wasi'); console.log('1');" }),
  ],
};

const started = sharedRun(
  async (p) => {
    const unseen = Object.entries(UNSEEN).map(([name, [, one]]) => [name, one]);
    const cases = { ...FOLLOWED, ...UNTOUCHED, ...Object.fromEntries(unseen) };
    p.configure({ jest: { testTimeout: 120_000 }, vitest: { pool: 'threads', testTimeout: 120_000 } });
    writeCases(p, cases, 1);
    p.commit();
    const first = await affected(p);
    const again = await affected(p, [], { env: { SHOP_N: '1' } });
    writeCases(p, cases, 2);
    return { first, again, edited: await withFullRun(p) };
  },
  { ...EACH_FAMILY, lazyBabel: true },
);

started('tests that start children pass while they are recorded', ({ first }) => {
  expect(first).toMatchObject({ ok: true });
});

for (const name of Object.keys(FOLLOWED))
  started(`--affected follows a Node child or a worker thread: ${name}`, ({ again, edited }) => {
    expect([again.reasons[name], failsIn(edited, name)]).toEqual([undefined, FAILS_IN_BOTH]);
  });

started('a child sees nothing of the recorder, and its test is reused', ({ again, edited }) => {
  expect([again.reasons.unnoticed, failsIn(edited, 'unnoticed')]).toEqual([undefined, PASSES_IN_BOTH]);
});

started('--affected notices a variable that a child reads', ({ again, edited }) => {
  expect([again.reasons.variable, failsIn(edited, 'variable')]).toEqual([
    'the variable SHOP_N changed',
    PASSES_IN_BOTH,
  ]);
});

for (const [name, [what]] of Object.entries(UNSEEN))
  started(`--affected always runs a test whose child it cannot follow: ${name}`, ({ again, edited }) => {
    expect([again.reasons[name], failsIn(edited, name)]).toEqual([`it ${what}`, PASSES_IN_BOTH]);
  });
