import { expect } from 'vitest';
import { EACH_FAMILY, passes, scenario, sharedRun } from './project.js';

/** Runs `testwire run --affected`. Returns its last line, with the reason of each file that ran, by the file's short name. */
export async function affected(p, args = [], options = {}) {
  const done = (await p.testwire(['run', '--affected', ...args], options)).messages.at(-1);
  const record = p
    .read(`${options.cwd ?? '.'}/${done.metadata.record}`)
    .trim()
    .split('\n');
  const chosen = record.flatMap((line) => JSON.parse(line).chosen ?? []);
  const reasons = Object.fromEntries(chosen.map(({ file, reason }) => [/([^/.]+)[^/]*$/.exec(file)[1], reason]));
  return { ...done, reasons, ran: Object.keys(reasons).sort() };
}

/** Lists the short names of the files that have a failure. */
export function failedFiles({ data }) {
  const files = [...data.suites, ...data.failures].map(({ file }) => /([^/.]+)[^/]*$/.exec(file)[1]);
  return [...new Set(files)].sort();
}

/** Returns the flags with which the runner writes its own report, which `failedInReport` reads. */
export const jsonReport = (p) => [
  ...p.pick(['--json', '--reporters=default'], ['--reporter=json']),
  '--outputFile=full.tmp',
];

export function failedInReport(p) {
  const files = JSON.parse(p.read('full.tmp')).testResults.filter(({ status }) => status === 'failed');
  return failedFiles({ data: { suites: files.map(({ name }) => ({ file: name })), failures: [] } });
}

/** Says whether the file with this short name failed in our result, and in the full run whose files it has as `failed`. */
export const failsIn = (result, name) => ({
  ours: failedFiles(result).includes(name),
  full: result.failed.includes(name),
});
export const FAILS_IN_BOTH = { ours: true, full: true };
export const PASSES_IN_BOTH = { ours: false, full: false };

export const notReused = ({ warnings }) => warnings.find(({ code }) => code === 'NOT_REUSED')?.message;

/** Writes a module for each letter, with one function that its test runs and one that nothing runs, behind one index file. */
export function library(p, names = 'abc') {
  for (const name of names)
    p.write({
      [`src/${name}.js`]: [
        `export function ${name}(n) {`,
        '  return n * 2 + 1;',
        '}',
        `export function ${name}Label(n) {`,
        "  return 'item ' + n;",
        '}',
      ],
      [`test/${name}.test.js`]: [
        `import { ${name} } from '../src/index.js';`,
        `test('${name}', () => { expect(${name}(2)).toBe(5); });`,
      ],
    });
  p.write({ 'src/index.js': [...names].map((name) => `export * from './${name}.js';`) });
}

export function edit(p, file, from, to) {
  if (!p.read(file).includes(from)) throw new Error(`${file} has no ${from}`);
  p.write({ [file]: p.read(file).replace(from, to) });
}

/** Returns a test file that expects `code` to give 1. */
export const expects = (code, head = '') =>
  `${head}\nconst fs = require('node:fs');\ntest('t', async () => { expect(${code}).toBe(1); });\n`;

/** Writes files, where null removes one, or calls a function of the project. */
function apply(p, change = {}) {
  if (typeof change === 'function') return change(p);
  for (const [name, text] of Object.entries(change)) text === null ? p.remove(name) : p.write({ [name]: text });
}

/** Lays out a project whose test script calls the runner, and records its passes. */
async function record(p, { jest, vitest, script, files, prepare, before }) {
  p.configure({ reporters: null, jest, vitest });
  p.scripts({ test: script?.(p) ?? p.pick('jest', 'vitest run') });
  p.write({ '.gitignore': 'node_modules\ncoverage\ndist\n*.tmp\n*.local\n' });
  apply(p, files);
  await prepare?.(p);
  p.commit();
  expect(await affected(p, [], before)).toMatchObject({ ok: true });
}

const npmTest = async (p, options) => (await p.spawn('npm', ['test'], options).exited).code === 0;

/**
 * A scenario in which a change breaks `npm test`, and so must break `--affected`. Before the change every file is reused,
 * unless `alwaysRuns` gives the reason why one is not. `before` and `after` are options of the runs.
 */
export function breaks(name, { on = EACH_FAMILY.on, runner, lazyBabel, alwaysRuns, reason, ...situation }) {
  const body = async (p) => {
    await record(p, situation);
    const same = await affected(p, [], situation.before);
    expect([same.ok, [...new Set(Object.values(same.reasons))]]).toEqual([true, alwaysRuns ? [alwaysRuns] : []]);
    await apply(p, situation.change);
    const ours = await affected(p, [], situation.after);
    expect({ npmTest: await npmTest(p, situation.after), ours: ours.ok }).toEqual({ npmTest: false, ours: false });
    if (reason) expect(Object.values(ours.reasons)).toContain(reason);
  };
  scenario(`--affected notices ${name}`, body, { on, runner, lazyBabel });
}

/**
 * Does what `breaks` does for several changes in one project, which saves four runs for each. A case's key is the short
 * name of its test file, and no change may reach another case's test. A bystander must be reused after all the changes,
 * so no case passes merely because another has made every file run.
 */
export function breaksTogether(cases, options) {
  const all = Object.entries(cases).map(([name, one]) => ({ name, on: EACH_FAMILY.on, ...one }));
  const run = async (p) => {
    const own = all.filter(({ on }) => on.test(p.runner.name));
    const files = () => {
      for (const one of own) apply(p, one.files);
      p.write({ 'bystander.test.js': passes() });
    };
    await record(p, { files });
    const same = await affected(p);
    for (const { change } of own) apply(p, change);
    const ours = await affected(p, [], { env: { TESTWIRE_BUDGET: '0' } });
    const { code } = await p.spawn('npm', ['test', '--', ...jsonReport(p)]).exited;
    expect([same.ok, ours.ok, code]).toEqual([true, false, 1]);
    return { same, changed: { ...ours, failed: failedInReport(p) } };
  };
  const test = sharedRun(run, { ...options, on: new RegExp(all.map(({ on }) => on.source).join('|')) });
  for (const { name, what, reason = expect.any(String), on } of all) {
    const body = ({ same, changed }) => {
      expect([same.reasons[name], changed.reasons.bystander]).toEqual([undefined, undefined]);
      expect([failsIn(changed, name), changed.reasons[name]]).toEqual([FAILS_IN_BOTH, reason]);
    };
    test(`--affected notices ${what}`, body, { on });
  }
}

/** A scenario in which only the files in `ran` run after a change, and the verdict is that of `npm test`. */
export function spares(name, { on = EACH_FAMILY.on, runner, lazyBabel, ran = [], ...situation }) {
  const body = async (p) => {
    await record(p, situation);
    await apply(p, situation.change);
    const ours = await affected(p, [], situation.after);
    expect(ours.reasons).toEqual(Object.fromEntries(ran.map((file) => [file, expect.any(String)])));
    expect(ours.ok).toBe(await npmTest(p, situation.after));
  };
  scenario(`--affected reuses passes ${name}`, body, { on, runner, lazyBabel });
}

/** The same two for tests that are not about compiled code. See `quickScenario`. */
export const quickBreaks = (name, situation) => breaks(name, { lazyBabel: true, ...situation });
export const quickSpares = (name, situation) => spares(name, { lazyBabel: true, ...situation });
