import { cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { codes } from '../support/child.js';
import { ANY_RUNNER, asPerson, EACH_FAMILY, fails, passes, scenario, times } from '../support/project.js';

const FIXTURES = path.join(import.meta.dirname, '../fixtures/quality');
const ALL = '--lint eslint.json --audit npm-audit.json --duplicates jscpd4.json --outdated npm-outdated.json';

/** A project with the reports, and the files that they name. */
function withReports(name, body, on = ANY_RUNNER) {
  scenario(
    name,
    (p) => {
      cpSync(FIXTURES, p.root, { recursive: true });
      for (const file of ['tangle', 'price list', 'invoice', 'receipt']) p.write({ [`lib/${file}.js`]: '' });
      const call = (line, options) => p.testwire(['quality', ...line.split(' ').filter(Boolean)], options);
      return body(p, {
        call,
        async quality(line = '') {
          const { code, document } = await call(line);
          expect(code).toBe(Number(!document.ok));
          return document;
        },
        async refusal(line) {
          const { code, stdout, stderr } = await call(line);
          expect([code, stdout], line).toEqual([2, '']);
          return stderr;
        },
        edit(file, change) {
          const report = JSON.parse(p.read(file));
          p.write({ [file]: JSON.stringify(change(report) ?? report) });
        },
      });
    },
    on,
  );
}

const advice = (document, action) => document.actionSuggestions.find((entry) => entry.action === action);
const gate = (document, name) => document.data.qualityGates.gates.find((entry) => entry.name === name);

withReports(
  "the last run's coverage and a lint report are scored and gated",
  async (p, { quality }) => {
    p.write({
      'lib/half.js': ['export function half(n) {', '  if (n) return 1;', '  n++;', '  return n;', '}'],
      'half.test.js': ["import { half } from './lib/half.js';", "test('half', () => { expect(half(1)).toBe(1); });"],
    });
    const { overall } = (await p.result(['--coverage'])).data.coverage;
    const report = await quality('--lint eslint.json');
    const { dimensions, overallScore, qualityGates } = report.data;
    expect(report.status).toBe('failure');
    expect(codes(report.warnings)).toEqual(['QUALITY_GATE_FAILURE', 'NOT_MEASURED']);
    expect(qualityGates).toMatchObject({
      failed: 2,
      gates: [
        { name: 'minimum_coverage', actualValue: overall, threshold: 80, operator: 'gte' },
        { name: 'max_complexity', actualValue: 20, threshold: 15, operator: 'lte' },
      ],
    });
    expect(dimensions).toEqual({
      testCoverage: { score: overall, weight: 0.38, status: 'needs_improvement' },
      codeQuality: { score: 84.75, weight: 0.38, status: 'good' },
      maintainability: { score: 60, weight: 0.24, status: 'needs_improvement' },
    });
    expect(overallScore).toBeCloseTo((overall * 0.25 + 84.75 * 0.25 + 60 * 0.15) / 0.65, 1);
    expect(advice(report, 'increase_coverage').targetFiles).toEqual(['lib/half.js']);
    expect((await quality('--gate minimum_coverage>=10')).status).toBe('success');
  },
  EACH_FAMILY,
);

withReports('four reports give smells, debt, and a command for each suggestion', async (_, { quality, call }) => {
  const report = await quality(ALL);
  expect(report.data).toMatchObject({
    grade: 'D',
    dimensions: { security: { score: 30 }, maintainability: { score: 38.34 } },
    codeSmells: { total: 7, byType: { duplicate_code: 1, long_method: 1, long_parameter_list: 1, eqeqeq: 1 } },
    technicalDebt: { total: 1.61, byCategory: { code_smells: 0.85, complexity: 0.5, duplications: 0.26 } },
  });
  expect(report.data.codeSmells.criticalSmells[0]).toMatchObject({ file: 'lib/price list.js', line: 3 });
  expect(report.actionSuggestions.map(({ action, automation }) => [action, ...Object.values(automation)])).toEqual([
    ['fix_vulnerabilities', 'npm audit fix', true, 0.25],
    ['reduce_complexity', 'npx eslint lib/tangle.js', false, 1],
    ['fix_code_smells', "npx eslint --fix 'lib/price list.js'", true, 0.17],
    ['update_dependencies', 'npm update semver ms', true, 0.5],
  ]);
  const { stdout, code } = await call(ALL, asPerson);
  expect(code).toBe(1);
  expect(stdout).toMatch(/^testwire failure 2 of 2 gates failed/);
  expect(stdout).toMatch(/max_complexity +✗ 20 \(needs <= 15\)/);
  expect(stdout).toContain('Fix: npm audit fix');
  expect(stdout).toContain('testCoverage needs a last run with --coverage');
});

withReports("a pnpm project gets pnpm's commands", async (p, { quality }) => {
  p.write({ 'pnpm-lock.yaml': '' });
  const report = await quality('--audit pnpm-audit.json --outdated pnpm-outdated.json --duplicates jscpd5.json');
  expect(gate(report, 'no_critical_vulnerabilities').actualValue).toBe(1);
  expect(report.actionSuggestions.map(({ automation }) => Object.values(automation))).toEqual([
    ['pnpm audit --fix && pnpm install --no-frozen-lockfile', false, 0.67],
    ['pnpm dlx jscpd .', false, 1],
    ['pnpm update minimist@1.2.8 ms@2.1.3 picocolors@1.1.1', true, 0.75],
  ]);
});

withReports('a breaking upgrade is never an automatic fix', async (_, { quality, edit }) => {
  edit('npm-audit.json', ({ vulnerabilities }) => void delete vulnerabilities['tiny-args']);
  edit('npm-outdated.json', ({ ms }) => ({
    young: [ms, { ...ms, current: '0.1.0', wanted: '0.1.0', latest: '0.2.0' }],
    ahead: { ...ms, current: '3.0.0-rc.1', wanted: '3.0.0-rc.1' },
  }));
  const report = await quality('--audit npm-audit.json --outdated npm-outdated.json');
  expect(report.actionSuggestions.map(({ automation }) => Object.values(automation))).toEqual([
    ['npm i old-zip@2.0.0', false, 0.33],
    ['npm i young@0.2.0', false, 1],
  ]);
  expect(advice(await quality('--outdated npm-outdated-missing.json'), 'update_dependencies').steps).toEqual([
    'semver 5.7.1: 7.8.6 is out, a breaking release',
    'minimist 1.2.0: 1.2.8 is out',
    'ms 2.0.0: 2.1.3 is out',
  ]);
});

withReports('SARIF from three linters reads like JSON from ESLint', async (_, { quality, edit }) => {
  const [json, sarif] = [await quality('--lint eslint.json'), await quality('--lint eslint.sarif')];
  expect(sarif.data.dimensions).toEqual(json.data.dimensions);
  expect(sarif.data.codeSmells.byType).toEqual(json.data.codeSmells.byType);
  expect(advice(sarif, 'fix_code_smells').affectedFiles).toContain('lib/price list.js');
  const biome = await quality('--lint biome.sarif');
  expect(gate(biome, 'max_complexity').actualValue).toBe(19);
  expect(advice(biome, 'reduce_complexity').automation.command).toBe('npx @biomejs/biome lint lib/tangle.js');
  edit('oxlint.sarif', ({ runs: [{ results }] }) => {
    results[0].suppressions = [{ kind: 'inSource' }];
  });
  expect((await quality('--lint oxlint.sarif')).data.codeSmells.byType).toEqual({
    long_parameter_list: 1,
    'prefer-const': 1,
  });
  for (const file of ['eslint-syntax-error.json', 'eslint-syntax-error.sarif'])
    expect((await quality(`--lint ${file}`)).data.codeSmells.criticalSmells).toMatchObject([
      { type: 'parse_error', line: 1, severity: 'critical' },
    ]);
});

withReports('what was not measured is neither scored nor gated', async (p, { quality, refusal }) => {
  expect(await refusal('')).toContain('nothing to measure');
  const clean = await quality('--lint eslint-clean.json');
  expect(clean).toMatchObject({ status: 'success', actionSuggestions: [], data: { qualityGates: { total: 0 } } });
  expect(clean.data.dimensions).toEqual({ codeQuality: { score: 100, weight: 1, status: 'excellent' } });
  expect(clean.data.technicalDebt.byCategory).toEqual({ code_smells: 0 });
  expect(await refusal('--lint eslint-clean.json --gate max_complexity<=15')).toContain('over its own limit');

  p.write({ 'none.json': '[]', 'a.test.js': fails() });
  await p.run();
  const nothing = await quality('--lint none.json');
  expect(nothing.status).toBe('warning');
  expect(nothing.data).toEqual({ dimensions: {}, qualityGates: { passed: 0, failed: 0, total: 0, gates: [] } });
  expect(nothing.warnings.slice(0, 2).map(({ message }) => message)).toEqual([
    'none.json covers no file, and is left out',
    'The last run did not pass',
  ]);
  expect(await refusal('--gate overall_score>=0')).toContain('not measured');
});

withReports('a gate is added, overridden, or refused', async (_, { quality, refusal }) => {
  const gates = ['max_complexity<=20', 'lint_errors<2', 'lint_warnings=4', 'overallScore>50%', 'code_smells>6'];
  const { data } = await quality(`--lint eslint.json --gate ${gates.join(' --gate ')}`);
  expect(data.qualityGates.gates.map(({ name, operator, status }) => `${name} ${operator} ${status}`)).toEqual([
    'lint_errors lt failed',
    'code_smells gt failed',
    'max_complexity lte passed',
    'lint_warnings eq passed',
    'overall_score gt passed',
  ]);
  expect(await refusal('--lint eslint.json --gate speed>1')).toMatch(/unknown gate "speed".*minimum_coverage/);
  expect(await refusal('--lint eslint.json --gate minimum_coverage')).toContain('in quotes');
  expect(await refusal('--lint eslint.json --gate security>=1')).toContain('It needs --audit');
});

for (const [line, cause, expected] of [
  ['--outdated empty', 'it is empty', 'npm outdated'],
  ['--lint cut', 'cut short', 'eslint --format json'],
  ['--lint twice', 'more than one', 'eslint'],
  ['--lint text', 'Oops!', 'eslint'],
  ['--lint eslint.sarif', 'ESLint did not finish', 'SARIF'],
  ['--lint npm-audit.json', 'neither', 'eslint'],
  ['--audit npm-audit-refused.json', '405 Method Not Allowed', 'npm audit'],
  ['--audit pnpm-audit-no-lockfile.json', 'No pnpm-lock.yaml', 'pnpm audit'],
  ['--outdated npm-audit-no-lockfile.json', 'existing lockfile', 'npm outdated'],
  ['--outdated jscpd4.json', 'shape is wrong', 'npm outdated'],
  ['--duplicates eslint.json', 'duplicates is missing', 'jscpd'],
])
  withReports(`${line} is refused by name: ${cause}`, async (p, { refusal, edit }) => {
    const lint = p.read('eslint.json');
    p.write({ empty: '\n', cut: lint.slice(0, 900), twice: lint + lint, text: 'Oops! Something went wrong!' });
    edit('eslint.sarif', ({ runs: [run] }) => {
      run.invocations = [{ executionSuccessful: false }];
    });
    expect(await refusal(line)).toMatch(new RegExp(`${line.split(' ')[1]}: .*${cause}.*Expected .*${expected}`));
  });

withReports('a missing report is refused', async (_, { refusal }) => {
  expect(await refusal('--audit absent.json')).toContain('absent.json: no such file');
});

withReports('two reports of one kind are refused', async (_, { refusal }) => {
  expect(await refusal('--lint eslint.json --lint biome.sarif')).toContain('given twice');
});

withReports('a report reads the same from Windows, or between the lines of a script', async (p, { quality }) => {
  const lint = p.read('eslint.json');
  const windows = JSON.parse(lint).map((file) => ({ ...file, filePath: `C:${file.filePath.replaceAll('/', '\\')}` }));
  p.write({
    powershell: Buffer.from(`\ufeff${JSON.stringify(windows, null, 2).replaceAll('\n', '\r\n')}\r\n`, 'utf16le'),
    banner: `\n> shop@1.0.0 lint\n> eslint {lib,test} -f json\n\n[warn] slow\n${lint}\n ELIFECYCLE  Command failed.\n`,
    metadata: `{"results":${lint.replace('never used', '\\u001b[1m$&\\u001b[22m')},"metadata":{}}`,
  });
  const { data } = await quality('--lint eslint.json');
  for (const file of ['powershell', 'banner', 'metadata']) expect((await quality(`--lint ${file}`)).data).toEqual(data);
});

withReports('thousands of findings keep to the budget, the gravest first', async (p, { call }) => {
  const message = { ruleId: 'semi', severity: 2, message: 'Missing semicolon.', line: 1, fix: {} };
  const files = times(2000, (index) => ({ filePath: p.path(`lib/f${index}.js`), messages: [message] }));
  p.write({ 'big.json': JSON.stringify([...files, ...JSON.parse(p.read('eslint-syntax-error.json'))]) });
  const { stdout, document } = await call('--lint big.json');
  expect(stdout.length).toBeLessThanOrEqual(6001);
  expect(document.data.codeSmells.total).toBe(2001);
  expect(document.data.codeSmells.criticalSmells[0].type).toBe('parse_error');
  expect(advice(document, 'fix_code_smells').automation.command).toBe('npx eslint --fix lib');
});

withReports(
  'a test that is slower than its history is named, despite a damaged record',
  async (p, { quality }) => {
    const waits = "test('waits', () => new Promise((done) => setTimeout(done, Number(process.env.WAIT ?? 0))));";
    p.write({ 'slow one.test.js': [waits, passes()] });
    for (const _ of [1, 2]) await p.run();
    expect((await quality()).data.dimensions).toEqual({});
    p.write({ '.testwire/runs/exec_damaged.ndjson': '{"streamType":"progress","executionId":"x","result":7}\n' });
    expect((await quality()).warnings[0].message).toContain('The last run cannot be read');
    await p.run([], { env: { WAIT: '900' } });
    const report = await quality('--gate slow_tests=0');
    expect([report.status, report.data.dimensions.performance.status]).toEqual(['failure', 'needs_improvement']);
    const { affectedTests, automation } = advice(report, 'optimize_performance');
    expect(affectedTests).toEqual(['waits']);
    expect((await p.shell(automation.command)).complete().data.summary.passed).toBe(2);
    expect(readdirSync(p.path('.testwire/runs'))).toHaveLength(5);
    expect((await quality()).actionSuggestions).toEqual([]);
  },
  EACH_FAMILY,
);

scenario(
  'the coverage of a run that left tests out passes no gate',
  async (p) => {
    p.configure({ vitest: { coverage: { enabled: true } } });
    p.write({
      'a.js': 'export const a = 1;',
      'b.js': ['export function b() {', '  return 1;', '}'],
      'a.test.js': ["import './a.js';", passes()],
      'b.test.js': ["import './b.js';", passes()],
    });
    p.commit();
    await p.run();
    await p.run(['a.test']);
    const gates = async () => (await p.testwire(['quality'])).document.data.qualityGates.gates;
    expect(await gates()).toMatchObject([{ status: 'failed', actualValue: 50 }]);
    p.write({ 'a.js': 'export const a = 2;' });
    await p.run(['a.test']);
    expect(await gates()).toEqual([]);
  },
  ANY_RUNNER,
);

withReports('audits are read as npm and pnpm really write them', async (p, { quality, edit }) => {
  edit('npm-audit.json', ({ vulnerabilities }) => {
    delete vulnerabilities['tiny-args'];
    for (const { fixAvailable } of Object.values(vulnerabilities)) if (fixAvailable) delete fixAvailable.isSemVerMajor;
  });
  expect(advice(await quality('--audit npm-audit.json'), 'fix_vulnerabilities').automation).toMatchObject({
    command: 'npm i old-zip@2.0.0',
    canAutoFix: false,
  });

  p.write({ 'pnpm-lock.yaml': '', 'ignored.json': p.read('pnpm-audit.json') });
  edit('ignored.json', ({ advisories }) => void delete advisories[1]);
  const ignored = await quality('--audit ignored.json');
  expect([ignored.status, gate(ignored, 'no_critical_vulnerabilities').actualValue]).toEqual(['success', 0]);
  expect(ignored.warnings.at(-1).message).toBe("Not counted: 1 in the audit's summary that it does not list");
  expect(advice(ignored, 'fix_vulnerabilities').steps[0]).toMatch(/fixed in >=2\.0\.0, a breaking release$/);
  edit('pnpm-audit.json', ({ advisories }) => void delete advisories[2]);
  expect(advice(await quality('--audit pnpm-audit.json'), 'fix_vulnerabilities').automation.canAutoFix).toBe(true);
});

withReports('an update edits the workspace that has the dependency, and keeps an alias', async (p, { quality }) => {
  const behind = (current, latest) => ({ current, wanted: current, latest });
  const picocolors = { picocolors: '1.0.0' };
  p.write({
    'package.json': JSON.stringify({
      name: 'root',
      workspaces: ['packages/*'],
      dependencies: { nick: 'npm:ms@2.0.0' },
    }),
    'package-lock.json': '{}',
    'packages/a/package.json': JSON.stringify({ name: 'a', devDependencies: picocolors }),
    'packages/b/package.json': JSON.stringify({ name: 'b', dependencies: picocolors }),
    'packages/c/package.json': JSON.stringify({ name: 'c', dependencies: { picocolors: '^2.0.0' } }),
    'npm.json': JSON.stringify({ 'nick:ms@2.0.0': behind('2.0.0', '2.1.3'), picocolors: [behind('1.0.0', '1.1.1')] }),
    'pnpm.json': JSON.stringify({ ms: behind('2.0.0', '2.1.3'), picocolors: behind('1.0.0', '1.1.1') }),
  });
  const command = async (file) => advice(await quality(`--outdated ${file}`), 'update_dependencies').automation.command;
  expect(await command('npm.json')).toBe(
    'npm i nick@npm:ms@2.1.3 && npm i picocolors@1.1.1 --workspace=packages/a --workspace=packages/b',
  );
  p.remove('package-lock.json');
  p.write({ 'pnpm-lock.yaml': '', 'pnpm-workspace.yaml': 'packages: [packages/*]' });
  expect(await command('pnpm.json')).toBe('pnpm update --recursive nick@npm:ms@2.1.3 picocolors@1.1.1');
});

withReports("SARIF's references, bases and placeholders are followed", async (p, { quality }) => {
  const error = { defaultConfiguration: { level: 'error' } };
  const locations = [{ physicalLocation: { artifactLocation: { uri: 'tangle.js', uriBaseId: 'LIB' } } }];
  const run = {
    tool: {
      driver: { name: 'scanner', rules: [{ id: 'quiet' }, { id: 'CA5350', ...error }] },
      extensions: [{ name: 'pack', rules: [{ id: 'js/taint', messageStrings: { a: { text: '{{{0}}}' } }, ...error }] }],
    },
    originalUriBaseIds: { LIB: { uri: 'lib/', uriBaseId: 'SRC' }, SRC: { uri: 'src/', uriBaseId: 'LIB' } },
    invocations: [{ ruleConfigurationOverrides: [{ descriptor: { index: 0 }, configuration: { level: 'error' } }] }],
    results: [
      { ruleId: 'CA5350/md5', ruleIndex: 1, message: { text: '{0} uses {1}', arguments: ['sign', 'MD5'] } },
      { rule: { index: 0, toolComponent: { index: 0 } }, message: { id: 'a', arguments: ['id'] } },
      { ruleId: 'quiet', message: { text: 'Expected {{ or {0}' } },
      { ruleId: 'regex-complexity', message: { text: 'It has a complexity of 27' } },
    ].map((result) => ({ ...result, locations })),
  };
  p.write({ 'scan.sarif': JSON.stringify({ version: '2.1.0', runs: [run] }) });
  const { data } = await quality('--lint scan.sarif');
  expect(data.codeSmells.criticalSmells.map(({ type, file, message }) => `${type} ${file} ${message}`)).toEqual([
    'CA5350 src/lib/tangle.js sign uses MD5',
    'js/taint src/lib/tangle.js {id}',
    'quiet src/lib/tangle.js Expected {{ or {0}',
  ]);
  expect(data.qualityGates.total).toBe(0);
});

withReports('version 1.0.0 gets only the values of its own lists, and the fields that it requires', async (p) => {
  const old = async (...args) => (await p.testwire([...args, '--format-version', '1.0.0'])).document;
  const { agent, dependencies, configuration } = (await old('status')).data;
  expect(agent).toMatchObject({ status: 'idle', stats: { totalExecutions: 0, successRate: 0, lastExecution: '' } });
  expect(dependencies.required.map(({ status }) => status)).toEqual(['healthy', 'healthy', 'healthy']);
  expect(configuration).toMatchObject({ learningEnabled: false, memoryPersistence: true });

  const linted = await old('quality', '--lint', 'eslint.json');
  expect(linted.data.codeSmells).toMatchObject({ byType: { large_class: 0, long_method: 1 } });
  expect(new Set(linted.data.codeSmells.criticalSmells.map(({ severity }) => severity))).toEqual(new Set(['major']));
  expect(advice(linted, 'reduce_complexity').impact.businessValue).toBe('high');
  const bare = (await old('quality', '--outdated', 'npm-outdated.json')).data;
  expect([bare.overallScore, bare.codeSmells.total, bare.technicalDebt.byCategory.complexity]).toEqual([
    undefined,
    0,
    0,
  ]);

  p.write({
    'lib/half.js': ['export function half(n) {', '  if (n) return 1;', '  n++;', '  return n;', '}'],
    'half.test.js': ["import { half } from './lib/half.js';", "test('half', () => { half(1); });"],
  });
  await p.run(['--coverage']);
  expect((await old('coverage')).data.gaps.map(({ type }) => type)).toEqual(['edge_cases']);
});
