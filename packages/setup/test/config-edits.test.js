import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../../test/support/results.js';
import { jest } from '../../jest-reporter/src/definition.ts';
import { vitest } from '../../vitest-reporter/src/definition.ts';
import { planJsonConfig } from '../src/config/reporter.ts';
import { planScriptConfig } from '../src/config/script-config.ts';

function plan(file, text) {
  const definition = file.startsWith('vite') ? vitest : jest;
  return (file.endsWith('.json') ? planJsonConfig : planScriptConfig)(
    text,
    file,
    definition,
    `testwire/${definition.name}`,
  );
}

const J = "['testwire/jest', { brief: true }]";
const V = "['testwire/vitest', { brief: true }]";
const JSON_ENTRY = '["testwire/jest", { "brief": true }]';

// What init adds stands between « and », so each case is both the config and its edit.
const EDITS = [
  ['jest.config.js', `module.exports = {\n  // why\n  reporters: ['default'«, ${J}»], // these\n};`],
  ['jest.config.js', `module.exports = {\r\n\tbail: 1«,» // one\r\n«\treporters: [${J}]\r\n»};\r\n`],
  ['jest.config.js', `"use strict";\nmodule.exports = { bail: 1«, reporters: [${J.replaceAll("'", '"')}]» };`],
  ['jest.config.js', `module.exports = {\n  reporters: [\n    'default',«\n    ${J},» /* a */ ], /* b */\n};`],
  ['jest.config.mjs', `const config = {«\n  reporters: [${J}],»\n  // bail: 0,\n};\nexport { config as default };`],
  ['jest.config.mjs', `import a from './a.json' assert { type: 'json' };\nexport default { a«, reporters: [${J}]» };`],
  [
    'jest.config.cjs',
    `module.exports = async () => { if (a) return { a«, reporters: [${J}]» }; return { reporters: [«${J}»] }; };`,
  ],
  [
    'jest.config.js',
    `const reporters = ['default'];\nif (CI) reporters.push('x');\nmodule.exports = { «reporters: [...»reporters«, ${J}]» };`,
  ],
  [
    'jest.config.js',
    `const make = require('next/jest')({ dir: '.' });\nconst createJestConfig = make;\nmodule.exports = createJestConfig({ a«, reporters: [${J}]» });`,
  ],
  [
    'jest.config.ts',
    `import next from 'next/jest.js';\nconst wrap = next();\nconst config: Config = { a«, reporters: [${J}]» };\nexport default wrap(config);`,
  ],
  ['jest.config.ts', `const config = { a«, reporters: [${J} as [string, { brief: boolean }]]» };\nexport = config;`],
  ['jest.config.ts', `export default { projects: [{ a }]«, reporters: [${J}]» } satisfies Config;`],
  ['jest.config.json', `{\n    "bail": 1«,\n    "reporters": [${JSON_ENTRY}]»\n}\n`],
  ['package.json', `{"reporters":1,"jest":{"reporters":["default"«, ${JSON_ENTRY}»]}}`],
  ['vitest.config.ts', `export default defineConfig(({ mode }) => ({ test: { reporters: «[»'dot'«, ${V}]» } }));`],
  ['vitest.config.js', `export default { test: { reporters: CI ? ['junit'«, ${V}»] : [new Mine()«, ${V}»] } };`],
  [
    'vitest.config.js',
    `import { mergeConfig as join } from 'vite';\nexport default join(base, defineConfig({ test: { a«, reporters: [${V}]» } }));`,
  ],
  [
    'vite.config.ts',
    `«/// <reference types="vitest/config" />\n»export default defineConfig({\n  plugins: [],«\n  test: { reporters: [${V}] },»\n})\n`,
  ],
];

test.each(EDITS)('%s gets the reporter, once: %j', (file, marked) => {
  const after = marked.replace(/[«»]/g, '');
  expect(plan(file, marked.replace(/«.*?»/gs, '')).text).toBe(after);
  expect(plan(file, after)).toBeUndefined();
});

test.each(
  [
    ['jest.config.js', 'module.exports = {', /does not parse \(Unexpected token \(1:18\)\)/],
    ['jest.config.js', "module.exports = require('../base');", /comes from \.\.\/base/],
    ['jest.config.js', 'module.exports = withTheme({});', /through withTheme\(\)/],
    ['jest.config.js', 'module.exports = { reporters: pick() };', /known only when it runs/],
    ['jest.config.js', "const c = {};\nif (CI) c.reporters = ['x'];\nmodule.exports = c;", /statement of their own/],
    ['jest.config.js', 'let c = {};\nc = other;\nmodule.exports = c;', /value of c is known only/],
    ['jest.config.js', 'const a = b, b = a;\nmodule.exports = a;', /not written out/],
    ['jest.config.js', "const reporters = [];\nmodule.exports = { reporters };\nreporters.push('x');", /known only/],
    ['jest.config.js', 'exports.bail = 1;', /no default export/],
    ['jest.config.json', '{\n"reporters": [', /does not parse as JSON .* line 2/],
    ['jest.config.json', '{"reporters": [], "reporters": []}', /"reporters" twice/],
    ['jest.config.json', `{"a":${'['.repeat(200_000)}`, /nested too deeply/],
    ['vitest.config.js', 'export default { ...base };', /"test" settings may come from/],
  ].map(([file, text, reason]) => ({ file, text, reason })),
)('$file is refused: $reason', ({ file, text, reason }) => {
  expect(() => plan(file, text)).toThrow(reason);
});

test('a list never hides that of a spread object, and can begin with it', () => {
  expect(plan('jest.config.js', 'module.exports = { ...base, a };')).toEqual({
    text: `module.exports = { reporters: [${J}], ...base, a };`,
    extended: `module.exports = { ...base, a, reporters: [...(base.reporters ?? []), ${J}] };`,
    inherits: true,
    addsList: true,
  });
  expect(plan('vitest.config.js', 'export default { test: { ...base } };').extended).toBeUndefined();
});

const isSubsequence = (part, whole) =>
  [...whole].reduce((at, letter) => at + Number(letter === part[at]), 0) === part.length;

test('in any layout, an edit adds the reporter to the value, and only inserts text', () => {
  const gap = fc.constantFrom(
    '',
    '',
    ' ',
    '\n',
    '\n  ',
    '\n\t',
    ' /* ], */ ',
    ' // },\n',
    '\n  /* a\n b */ ',
    ' /* c */\n',
  );
  const form = fc.record({
    file: fc.constantFrom('jest.config.js', 'jest.config.json', 'vitest.config.js'),
    before: fc.subarray(['a', 'b']),
    after: fc.subarray(['y', 'z']),
    reporters: fc.option(fc.subarray(['default', ['junit', { out: '//,]' }], 'x']), { nil: undefined }),
    gaps: fc.array(gap, { minLength: 1, maxLength: 40, size: 'max' }),
    trailingComma: fc.boolean(),
    lineEnd: fc.constantFrom('\n', '\r\n'),
  });
  const property = fc.property(form, ({ file, before, after, reporters, gaps, trailingComma, lineEnd }) => {
    let turn = 0;
    const space = () => gaps[turn++ % gaps.length];
    const list = (items) =>
      items.map((item) => space() + item + space()).join(',') + (trailingComma && items.length ? ',' : '') + space();
    const write = (value) => {
      if (Array.isArray(value)) return `[${list(value.map(write))}]`;
      if (typeof value === 'string') return JSON.stringify(value);
      return `{${list(Object.entries(value).map(([key, inner]) => `"${key}":${space()}${write(inner)}`))}}`;
    };
    const isVitest = file.startsWith('vitest');
    const others = (keys) => Object.fromEntries(keys.map((key) => [key, [key]]));
    const configWith = (given) => {
      const settings = { ...others(before), ...(given && { reporters: given }), ...others(after) };
      return isVitest ? { test: settings } : settings;
    };
    const lead = file.endsWith('.json') ? '' : 'module.exports = ';
    const text = (lead + write(configWith(reporters)) + space()).replaceAll('\n', lineEnd);
    const edited = plan(file, text).text;
    const ours = [`testwire/${isVitest ? 'vitest' : 'jest'}`, { brief: true }];
    expect(new Function(`return (${edited.slice(lead.length)}\n);`)()).toEqual(
      configWith([...(reporters ?? []), ours]),
    );
    expect(isSubsequence(text, edited)).toBe(true);
    if (text.includes('\r\n')) expect(edited).not.toMatch(/(?<!\r)\n/);
    expect(plan(file, edited)).toBeUndefined();
  });
  fc.assert(property, seeded(600));
});
