import { expect } from 'vitest';
import { EACH_FAMILY, scenario } from './project.js';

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
export function breaks(name, { on = EACH_FAMILY.on, runner, alwaysRuns, reason, ...situation }) {
  const body = async (p) => {
    await record(p, situation);
    const same = await affected(p, [], situation.before);
    expect([same.ok, [...new Set(Object.values(same.reasons))]]).toEqual([true, alwaysRuns ? [alwaysRuns] : []]);
    await apply(p, situation.change);
    const ours = await affected(p, [], situation.after);
    expect({ npmTest: await npmTest(p, situation.after), ours: ours.ok }).toEqual({ npmTest: false, ours: false });
    if (reason) expect(Object.values(ours.reasons)).toContain(reason);
  };
  scenario(`--affected notices ${name}`, body, { on, runner });
}

/** A scenario in which only the files in `ran` run after a change, and the verdict is that of `npm test`. */
export function spares(name, { on = EACH_FAMILY.on, runner, ran = [], ...situation }) {
  const body = async (p) => {
    await record(p, situation);
    await apply(p, situation.change);
    const ours = await affected(p, [], situation.after);
    expect(ours.reasons).toEqual(Object.fromEntries(ran.map((file) => [file, expect.any(String)])));
    expect(ours.ok).toBe(await npmTest(p, situation.after));
  };
  scenario(`--affected reuses passes ${name}`, body, { on, runner });
}
