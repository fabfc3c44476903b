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
