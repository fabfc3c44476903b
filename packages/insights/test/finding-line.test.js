import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MARKS, readLine } from '../src/review/line.ts';

const SEEDED = { seed: 6, numRuns: 500 };
const read = (text) => readLine(text, '/project');
const finding = (text) => read(text)[0].finding;

const PREFIXES = ['', '- ', '* ', '• ', '12. ', '3) ', '> ', '- [ ] ', '- [x] ', '### ', '\t', '\ufeff'];
const STAMPS = ['', '2026-03-02T09:14:07.1234567Z ', '[09:14:07] ', '\u001b[36mshop:review:\u001b[0m ', '[build] '];
const FORMS = [
  (n, m, d, f, t) => `[${n}] ${m} ${d} | File: ${f} | Task: ${t}`,
  (n, m, d, f, t) => `[${n}]${m}${d}|File:${f}|Task:${t}  `,
  (n, m, d, f, t) => `**[${n}]** ${m} ${d} | **File:** ${f} | **Task:** ${t}`,
  (n, m, d, f, t) => `[**${n}**] ${m} **${d}** | **File**: \`${f}\` | **Task**: \`${t}\``,
  (n, m, d, f, t) => `**[${n}] ${m} ${d}** | File: ${f} | Task: ${t}`,
  (n, m, d, f, t) => `**[${n}] ${m}** ${d} | file: ${f} | TASK: ${t}`,
  (n, m, d, f, t) => `**[${n}] ${m} ${d} | File: ${f} | Task: ${t}**`,
  (n, m, d, f, t) => `\`[${n}] ${m} ${d} | File: ${f} | Task: ${t}\``,
  (n, m, d, f, t) => `\\[${n}\\] ${m} ${d} \\| File: ${f} \\| Task: ${t}`,
  (n, m, d, f, t) => `[${n}]\u00a0${m}\ufe0f ${d} | Task: ${t} | File: ${f}`,
  (n, m, d, f, t) => `\u001b[1m[${n}]\u001b[0m ${m} \u001b[31m${d}\u001b[0m | File: ${f} | Task: ${t}`,
  (n, m, d, f, t) => `${m} [${n}] ${d} | File: ${f} | Task: ${t}`,
  (n, m, d, f, t) => `| [${n}] | ${m} | ${d} | File: ${f} | Task: ${t} |`,
];
const WORDS = [
  'a | b',
  'x || y',
  '`code`',
  '[1]',
  'naïve',
  '名前',
  '<b>',
  '| File: other.ts |',
  '🟡',
  '✅',
  '{"a": 1}',
];

test('a finding reads the same however it is dressed', () => {
  const one = (items) => fc.constantFrom(...items);
  const parts = fc.record({
    agent: one(['SECURITY', 'logic', 'gpt-5.1', 'Code Quality', 'レビュー']),
    severity: one(Object.keys(MARKS)),
    description: fc.array(one(WORDS), { maxLength: 4 }).map((words) => ['Wrong', ...words, 'here'].join(' ')),
    file: one(['src/a.ts', 'app/[id]/page.tsx', '__tests__/a_b.js', 'my docs/read me.md', 'pkg/__init__.py']),
    task: one(['4', 'T-12', 'general']),
  });
  const property = fc.property(parts, one(STAMPS), one(PREFIXES), one(FORMS), (given, stamp, prefix, form) => {
    const { agent, ...rest } = given;
    const text = stamp + prefix + form(agent, MARKS[rest.severity], rest.description, rest.file, rest.task);
    // Where a task's name stands right before the severity, it is taken for the agent's.
    fc.pre(!/^\[build\][^[]*[🔴🟠🟡⚪]/u.test(text));
    expect(read(text)).toEqual([{ agent, finding: rest }]);
  });
  fc.assert(property, SEEDED);
});

test('a line with a File field is read or reported, whatever else it holds', () => {
  const text = fc.string({ unit: fc.constantFrom(...'[]|*`_\\: aA1🔴⚪✅\0\u202e') });
  const property = fc.property(text, text, (before, after) => {
    const readings = read(`${before} | File: a.ts${after}`);
    expect(readings.some(({ finding, fault }) => finding ?? fault)).toBe(true);
  });
  fc.assert(property, SEEDED);
});

test.each([
  ['./src/a.ts', undefined],
  ['.\\src\\a.ts', undefined],
  ['src//lib/../a.ts', undefined],
  ['/project/src/a.ts', undefined],
  ['"src/a.ts"', undefined],
  ['src/a.ts:12', 12],
  ['`src/a.ts:12:5`', 12],
  ['`src/a.ts`:12-14', 12],
  ['src/a.ts#L12-L14', 12],
  ['src/a.ts (line 12)', 12],
  ['src/a.ts(12,5)', 12],
  ['[src/a.ts:12](https://example.test/a.ts)', 12],
])('the path %s', (written, line) => {
  expect(finding(`[A] 🔴 Wrong | File: ${written} | Task: 1`)).toMatchObject({ file: 'src/a.ts', line });
});

test('no file and no task have several spellings', () => {
  for (const none of ['N/A', 'n/a', '`N/A`', 'none', '-', ''])
    expect(finding(`[A] 🔴 Wrong | File: ${none} | Task: ${none}`)).toMatchObject({ file: null, task: 'general' });
});

test('an accent that is saved as a separate character, as macOS does in file names, makes no difference', () => {
  expect(finding('[A] 🔴 Cafe\u0301 is closed | File: cafe\u0301.ts')).toMatchObject({
    description: 'Caf\u00e9 is closed',
    file: 'caf\u00e9.ts',
  });
});

test('a severity may be a shortcode, or be repeated in words', () => {
  for (const head of [':red_circle:', '🔴 CRITICAL:', '🔴 **Critical** —', '🔴 **Critical:**'])
    expect(finding(`[A] ${head} Wrong | File: a.ts`)).toMatchObject({ severity: 'critical', description: 'Wrong' });
});

test('clean results, prose and broken lines are told apart', () => {
  for (const text of [
    '[A] ✅ No issues found',
    '- **[A]** ✅\ufe0f no issues found.',
    '[A] ✔ LGTM',
    '[A] No issues found',
  ])
    expect(read(text), text).toEqual([{ agent: 'A' }]);
  for (const text of [
    '',
    'Here is what I found:',
    '[setup] ✅ Installed',
    '## 🔴 Critical',
    '| File | Task |',
    '[1] note',
  ])
    expect(read(text), text).toEqual([]);
  for (const text of [
    '[A] Wrong | File: a.ts | Task: 1',
    '[A] 🟣 Wrong',
    '[A] ?? Wrong | File: a.ts',
    '🔴 Wrong | File: a.ts | Task: 1',
    '- [x] 🔴 Wrong | File: a.ts',
    '[A] 🔴 | File: a.ts | Task: 1',
    `[A] 🔴 ${'long '.repeat(5000)}`,
  ])
    expect(read(text), text).toEqual([{ fault: expect.any(String) }]);
});

test('files joined without a line break keep their findings', () => {
  const readings = read('[A] ✅ No issues found[B] 🔴 One | File: a.ts | Task: 1[C] ⚪ Two | File: b.ts | Task: 2');
  expect(readings.map(({ agent, finding }) => [agent, finding?.task])).toEqual([
    ['A', undefined],
    ['B', '1'],
    ['C', '2'],
  ]);
});
