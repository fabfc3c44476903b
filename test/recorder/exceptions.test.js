import { edit, expects, library, spares } from '../support/affected.js';
import { passes } from '../support/project.js';

// Each exception to "every access counts" has a test here. Without the exception, every file would run.
// The tests in accesses.test.js and compilers.test.js show that none of them reaches too far.

const OTHER_VERSIONS = /jest29|vitest[35]/;
const OTHER_AGENT = { CLAUDECODE: '1', TERM: 'dumb', TERM_PROGRAM: 'vscode', COLORTERM: 'truecolor', EDITOR: 'vi' };
const UNREAD = { SHOP_UNREAD: '1' };
const editUnusedFunction = (p) => edit(p, 'src/a.js', "'item '", "'piece '");
const release = (p) => edit(p, 'package.json', '{', '{"version":"1.0.0",');
const inWorkers = (p) => p.pick('jest --maxWorkers=2 --workerIdleMemoryLimit=9GB', 'vitest run');

spares('after a test file is added, although the runner has listed its folder', {
  files: library,
  change: { 'test/d.test.js': passes() },
  ran: ['d'],
});

spares('after an edit to a function that did not run, although the runner has read the module to load it', {
  script: inWorkers,
  files: library,
  change: editUnusedFunction,
});

spares('after an edit to another test file, although the runner has read that between two files', {
  files: library,
  change: (p) => edit(p, 'test/a.test.js', 'a(2)', 'a(1 + 1)'),
  ran: ['a'],
});

spares('after a release, although the runner has read package.json', {
  files: library,
  change: release,
});

spares('under another agent and terminal, although the runner has looked at which it is in', {
  files: library,
  after: { env: OTHER_AGENT },
});

spares('with a variable that no test reads, although the runner has copied the environment', {
  script: inWorkers,
  files: library,
  after: { env: UNREAD },
});

// The other versions get several of those changes at once. If any one made a file run, these would fail.
spares('after a new test file and a release, under another agent', {
  on: OTHER_VERSIONS,
  files: library,
  change: (p) => {
    p.write({ 'test/d.test.js': passes() });
    release(p);
  },
  after: { env: OTHER_AGENT },
  ran: ['d'],
});

spares('after an edit to a function that did not run, with a variable that no test reads', {
  on: OTHER_VERSIONS,
  script: inWorkers,
  files: library,
  change: editUnusedFunction,
  after: { env: UNREAD },
});

spares('with a variable of the shell, although a test has copied the environment', {
  files: { 'a.test.js': expects('Number(Object.entries({ ...process.env }).length > 0)') },
  after: { env: { SHLVL: '5', OLDPWD: '/' } },
});

spares('after an edit to a file that only a reporter reads', {
  jest: { reporters: ['./reads.mjs'], maxWorkers: 1 },
  vitest: { reporters: ['./reads.mjs'] },
  files: {
    'reads.mjs': `import fs from 'node:fs'; const read = () => { fs.readFileSync('theme.txt'); };
      export default class { onTestFileStart = read; onTestCaseResult = read; onTestResult = read; }`,
    'theme.txt': 'dark',
    'a.test.js': passes(),
    'b.test.js': passes(),
  },
  change: { 'theme.txt': 'light' },
});

spares("after a file is added to a folder that Vitest's config has listed", {
  on: /vitest/,
  files: {
    'vitest.config.mjs':
      "import fs from 'node:fs'; fs.readdirSync('docs'); export default { test: { globals: true } };",
    'docs/a.md': '',
    'a.test.js': passes(),
  },
  change: { 'docs/b.md': '' },
});

spares("after an edit to a compiler's config that changes none of its output", {
  on: /jest/,
  files: library,
  change: (p) => edit(p, 'babel.config.json', '{', '{"highlightCode":false,'),
});
