import { FAMILIES, median, Project, suite, table } from './project.js';

const ROUNDS = Number(process.env.PAIRS ?? 3);
const VITEST = FAMILIES.find(({ family }) => family === 'vitest');
const CLI = 'node_modules/.bin/testwire';
const READER = `const { readResults } = await import('@testwire/core');
  await readResults((await import('node:fs')).createReadStream('record.tmp'));`;

const range = (count) => Array.from({ length: count }, (_, n) => n);
const filesOf = (count, make) => Object.fromEntries(range(count).flatMap((n) => Object.entries(make(n))));

function sourceFile(n) {
  const functions = range(10).map((at) => `export function f${at}(n) {\n  if (n > ${at}) return n;\n  return -n;\n}`);
  return { [`src/m${n}.js`]: functions.join('\n') };
}

/** A real run of 1,000 tests and 20 source files for each unit of `size`. One test in 100 fails, and coverage is on. */
function recordedRun(size) {
  const imports = range(20 * size).map((n) => `import { f1 as f${n} } from './src/m${n}.js'; f${n}(2);`);
  const project = new Project(VITEST, {
    ...suite(1000 * size),
    ...filesOf(20 * size, sourceFile),
    'all.test.js': `${imports.join('\n')}\ntest('loads', () => {});`,
  });
  const args = ['--no-isolate', '--coverage', '--coverage.reportOnFailure', '--coverage.reporter=none', '--shard=1/1'];
  project.run('ours', { args, env: { TESTWIRE_OUTPUT_FILE: 'record.tmp' } });
  const message = (line) => ({ ruleId: `rule-${line % 7}`, severity: 1 + (line % 2), message: 'No', line, column: 1 });
  const lint = range(20 * size).map((n) => ({
    filePath: project.path(`src/m${n}.js`),
    messages: range(10).map(message),
  }));
  const record = project.read('record.tmp');
  project.write({ 'lint.tmp': JSON.stringify(lint), 'again.tmp': record.replace(/exec_\w{8}/g, 'exec_00000001') });
  return project;
}

/** Copies one record of 1,000 tests into shards that differ in their ids and paths. */
function writeShards(project, count) {
  const record = project.read('record.tmp');
  const shards = filesOf(count, (n) => ({
    [`shards/${n}.tmp`]: record
      .replace(/exec_\w{8}/g, `exec_${String(n).padStart(8, '0')}`)
      .replaceAll('test/part', `test/${n}/part`)
      .replace('"shard":{"index":1,"count":1}', `"shard":{"index":${n + 1},"count":${count}}`),
  }));
  project.write(shards);
  return Object.keys(shards);
}

/** A workspace whose packages each have a config of their own. */
function workspace(packages) {
  const project = new Project(VITEST, {
    'package.json': JSON.stringify({ workspaces: ['packages/*'], devDependencies: { vitest: '*', testwire: '*' } }),
    ...filesOf(packages, (n) => ({
      [`packages/p${n}/package.json`]: JSON.stringify({ name: `p${n}`, scripts: { test: 'vitest run' } }),
      [`packages/p${n}/vitest.config.mjs`]: 'export default { test: { globals: true } };',
      [`packages/p${n}/a.test.js`]: "test('t', () => {});",
    })),
  });
  project.remove('vitest.config.mjs', 'jest.config.cjs');
  return project;
}

function measure(project, args, before) {
  const runs = range(ROUNDS).map(() => {
    before?.();
    return project.node(args);
  });
  const [wall, peak] = ['wall', 'peak'].map((key) => Math.round(median(runs.map((run) => run[key]))));
  return `${wall} ms, ${peak} MB`;
}

/** Times each command that runs no test, on a small input and on one a hundred times as large. */
export function commands() {
  const small = recordedRun(1);
  const columns = [1, 100].map((size) => {
    const [run, packages] = [size === 1 ? small : recordedRun(size), workspace(size)];
    return {
      show: measure(run, [CLI, 'show']),
      'show --format html': measure(run, [CLI, 'show', '--format', 'html']),
      coverage: measure(run, [CLI, 'coverage']),
      quality: measure(run, [CLI, 'quality', '--lint', 'lint.tmp']),
      consolidate: measure(run, [CLI, 'consolidate', 'record.tmp', 'again.tmp']),
      merge: measure(small, [CLI, 'merge', ...writeShards(small, size)]),
      readResults: measure(run, ['--input-type=module', '--eval', READER]),
      status: measure(packages, [CLI, 'status']),
      init: measure(packages, [CLI, 'init'], () => packages.git('checkout', '.')),
    };
  });
  const rows = Object.keys(columns[0]).map((name) => ({ name, small: columns[0][name], large: columns[1][name] }));
  table(`The other commands: medians of ${ROUNDS}`, rows);
}
