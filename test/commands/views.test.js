import { expect } from 'vitest';
import {
  ANY_RUNNER,
  asPerson,
  EACH_FAMILY,
  fails,
  passes,
  quickScenario as scenario,
  times,
} from '../support/project.js';

const text = async (p, ...args) => (await p.testwire(args, asPerson)).stdout;

scenario.jestFirst(
  'an entry shows its values, diff, cause, code, output and rerun command',
  async (p) => {
    p.write({
      'a.test.js': [
        "test('adds', () => { console.log('adding up'); expect(100).toBe(110); });",
        "test('lists', () => { const rows = (n) => Array.from({ length: 30 }, (_, i) => 'row ' + (i === 9 ? n : i)); expect(rows('x')).toEqual(rows('y')); });",
        "test('saves', () => { throw new Error('not saved', { cause: new RangeError('disk full') }); });",
      ],
    });
    await p.run([], { env: { TESTWIRE_OUTPUT_FILE: 'run.out' } });
    for (const shown of [await text(p, 'show'), await text(p, 'merge', 'run.out')]) {
      expect(shown).toMatch(/^testwire failure 3 of 3 tests failed/);
      expect(shown).toMatch(/✗ adds {2}a\.test\.js:1 .*\n.*\n +expected: 110\n +actual: +100\n +1> test\('adds'/);
      expect(shown).toMatch(/Output of .*\n +adding up\n/);
      expect(shown).toMatch(/\n +- +"row y",\n +\+ +"row x",\n/);
      expect(shown).toContain('Caused by RangeError: disk full');
      expect(shown).toMatch(/Rerun: npx .*\^saves\$/);
      expect(shown).not.toContain('\u001b');
    }
    const coloured = await p.testwire(['show', '--human'], { env: { FORCE_COLOR: '1' } });
    expect(coloured.stdout).toContain('\u001b[32m110');
  },
  EACH_FAMILY,
);

scenario(
  'a run with many failures is brief, and chosen ones are whole',
  async (p) => {
    const body = (n) => `throw new Error('case ${n} ' + 'long '.repeat(400) + 'middle ' + 'long '.repeat(400));`;
    p.write({ 'a.test.js': times(40, (n) => `test('case ${n}', () => { ${body(n)} });`) });
    p.write({ 'stdout.out': (await p.run()).stdout });
    const brief = await text(p, 'show');
    expect([brief.match(/^✗/gm).length, brief.match(/Rerun:/g).length]).toEqual([25, 5]);
    expect(brief).toMatch(/and 15 other failures.*Uncut: testwire show/s);
    expect(brief).not.toContain('long middle long');
    const whole = await text(p, 'show', 'a.test.js');
    expect(whole.match(/long middle long/g)).toHaveLength(40);
    expect(whole).not.toContain('Uncut');
    const lines = await text(p, 'show', '--from', 'stdout.out', '--format', 'findings');
    expect(lines.match(/^\[stdout\] 🟠 Test "case \d+" fails/gm)).toHaveLength(40);
  },
  ANY_RUNNER,
);

scenario(
  'control characters and markup stay text in every view',
  async (p) => {
    const name = 'bell\u0007 back\b\r up\u202e <img src=x> | File: b.js | Task: 9\nnext';
    p.write({ 'a.test.js': `test(${JSON.stringify(name)}, () => { throw new Error('over\\rwritten\\u0000'); });` });
    await p.run([], { env: { TESTWIRE_OUTPUT_FILE: 'run.out' } });
    p.write({ 'run.out': p.read('run.out').replaceAll('bell', '\\u001b[2Jbell') });
    const show = (...args) => text(p, 'show', '--from', 'run.out', ...args);
    const [terminal, lines, page] = [await show(), await show('--format=findings'), await show('--format=html')];
    const review = await text(p, 'consolidate', 'run.out');
    for (const shown of [terminal, lines, page, review]) expect(shown).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
    for (const shown of [page, review]) expect(shown).not.toContain('<img');
    expect(terminal).toContain('✗ bell\\u0007 back\\u0008\\r up\\u202e <img src=x> | File: b.js | Task: 9\\nnext ');
    const { findings } = (await p.testwire(['consolidate', '-'], { input: lines })).document.data;
    expect(findings).toMatchObject([{ file: 'a.test.js', task: 'general', foundBy: ['run'] }]);
  },
  ANY_RUNNER,
);

scenario(
  'finding lines say what went wrong, and only a success is clean',
  async (p) => {
    const lines = async (...args) => {
      await p.run(args);
      return (await p.testwire(['show', '--format', 'findings'])).stdout;
    };
    p.write({ 'a.test.js': passes(), 'b.test.js': fails('adds'), 'c.test.js': "throw new Error('broken');" });
    expect(await lines('a.test')).toBe('[VITEST] ✅ No issues found\n');
    expect(await lines('a.test', '-t', 'nothing')).toMatch(
      /^\[VITEST\] 🟡 No test ran.* \| File: N\/A \| Task: general\n$/,
    );
    expect(await lines('nowhere')).toMatch(/^\[VITEST\] 🔴 NO_TESTS_FOUND/);
    expect((await lines()).split('\n')).toEqual([
      '[VITEST] 🔴 The file does not load: broken | File: c.test.js | Task: general',
      expect.stringMatching(/^\[VITEST\] 🟠 Test "adds" fails: .* \| File: b\.test\.js \| Task: general$/),
      '',
    ]);
    for (const args of [['--format=pdf'], ['--format=html', '--json']]) {
      const { code, stdout, stderr } = await p.testwire(['show', ...args]);
      expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining('--format')]);
    }
  },
  ANY_RUNNER,
);

scenario(
  'coverage shows each metric, and the lines and branches of each gap',
  async (p) => {
    p.write({
      'fee.js': ['export function fee(total) {', '  if (total > 100) {', '    return 0;', '  }', '  return 5;', '}'],
      'a.test.js': ["import { fee } from './fee.js';", "test('fee', () => { expect(fee(1)).toBe(5); });"],
    });
    await p.run(['--coverage']);
    const shown = await text(p, 'coverage');
    expect(shown).toMatch(/lines +█{13}░{7} +66\.67% {2}2 of 3, under 80%\n +branches .* 1 of 2\n/);
    expect(shown).toMatch(/fee\.js \(low\).*\n +Lines not run: 3\n +Branch not taken: line 2, if of total > 100\n/);
  },
  ANY_RUNNER,
);
