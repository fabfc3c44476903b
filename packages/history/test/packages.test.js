import { expect, test } from 'vitest';
import { hunksBetween } from '../src/edits/hunks.ts';
import { isEditOfInit, isVersionBump } from '../src/edits/inert-edits.ts';
import { packageChanges } from '../src/edits/packages.ts';

const json = (value) => JSON.stringify(value, null, 2);
const LOCKFILES = [
  [
    'package-lock.json',
    (v) =>
      json({
        packages: {
          '': { version: v },
          'node_modules/a/node_modules/@x/rates': { version: v },
          'packages/own': { version: v },
        },
      }),
  ],
  [
    'package-lock.json',
    (v) => json({ dependencies: { a: { version: '1.0.0', dependencies: { '@x/rates': { version: v } } } } }),
  ],
  ['yarn.lock', (v) => `"@x/rates@^${v}", "@x/rates@*":\n  version "${v}"\n\na@^1.0.0:\n  version "1.0.0"\n`],
  [
    'yarn.lock',
    (v) =>
      `__metadata:\n  version: 8\n\n"@x/rates@npm:^${v}":\n  version: ${v}\n\n"own${v}@workspace:.":\n  version: 0.0.0-use.local\n`,
  ],
  [
    'pnpm-lock.yaml',
    (v) =>
      `packages:\n\n  '@x/rates@${v}':\n    resolution: {}\n\nsnapshots:\n\n  '@x/rates@${v}': {}\n\n  a@1.0.0(@x/rates@${v}):\n`,
  ],
  ['pnpm-lock.yaml', (v) => `packages:\r\n\r\n  /@x/rates@${v}(a@1.0.0):\r\n    dev: true\r\n`],
  ['pnpm-lock.yaml', (v) => `packages:\n\n  /@x/rates/${v}_a@1.0.0:\n    dev: true\n`],
  ['bun.lock', (v) => `{\n  "packages": {\n    "@x/rates": ["@x/rates@${v}", "", {}, "sha512-"],\n  }\n}\n`],
  ['package.json', (v) => json({ version: v, devDependencies: { '@x/rates': v, own: `workspace:^${v}` } })],
];

test.each(LOCKFILES)('the changed packages of %s are named (%#)', (file, text) => {
  expect(packageChanges({ file, before: text('1.0.0'), after: text('2.0.0') })).toEqual([
    { name: '@x/rates', from: '1.0.0', to: '2.0.0' },
  ]);
});

test('a version bump is told from an edit that a runner reads', () => {
  const bumped = (more) =>
    isVersionBump({ file: 'a/package.json', before: json({ version: '1' }), after: json({ version: '2', ...more }) });
  expect([bumped(), bumped({ dependencies: { b: '2' } }), bumped({ type: 'module' })]).toEqual([true, true, false]);
});

test("an edit is init's only if it adds nothing else", () => {
  const editsOfInit = (file, before, after) => isEditOfInit(file, hunksBetween(before, after));
  const config = (more) => `export default { bail: 1${more} };`;
  const reporter = ", reporters: [['testwire/jest', { brief: true }]]";
  expect(editsOfInit('jest.config.mjs', config(''), config(reporter))).toBe(true);
  expect(editsOfInit('jest.config.mjs', config(''), config(`${reporter}, resetMocks: true`))).toBe(false);
  expect(editsOfInit('jest.config.mjs', config(', resetMocks: true'), config(reporter))).toBe(false);
  expect(editsOfInit('.claude/settings.json', '{}', '{ "hooks": "testwire hook" }')).toBe(true);
  expect(editsOfInit('src/a.js', '', "export default 'testwire';")).toBe(false);
});

test('thousands of edits in one file stay apart', () => {
  const text = (tail) => Array.from({ length: 3000 }, (_, n) => `f(${n}${tail});\n// ${n}\n\n`).join('');
  const hunks = hunksBetween(text(''), `first();\n\n${text(' + 0')}`);
  expect([hunks.length, hunks[123]]).toEqual([3000, { line: 372, removed: ['f(123);'], added: ['f(123 + 0);'] }]);
});
