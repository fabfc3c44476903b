import fs from 'node:fs';
import { expect } from 'vitest';
import { codes, withRisingLimit } from '../support/child.js';
import { ANY_RUNNER, EACH_FAMILY, fails, passes, quickScenario as scenario } from '../support/project.js';

const call = (p) => p.pick('jest', 'vitest run');

scenario.jestFirst(
  "the script's variables and flags reach the tests and the rerun, and other reporters keep working",
  async (p) => {
    const own =
      "module.exports = class { onRunComplete() { this.onTestRunEnd(); } onTestRunEnd() { require('node:fs').writeFileSync('own.tmp', ''); } };";
    p.configure({ reporters: [p.pick('<rootDir>/own.cjs', './own.cjs')] });
    p.scripts({ test: `ZONE='a b' KEY=$SECRET ${p.runner.family} --watch --testTimeout=1234` });
    p.write({
      'own.cjs': own,
      'a.test.js': [
        "test('has no flag of ours', () => { expect(process.argv.join(' ')).not.toMatch(/--reporter|testwire.dist/); });",
        "test('zone', () => { expect([process.env.ZONE, process.env.KEY?.length].join()).toBe('other'); });",
      ],
    });
    const env = { SECRET: 'from-the-environment' };
    const { data, warnings } = (await p.testwire(['run'], { env })).complete();
    expect([data.summary.passed, warnings, p.exists('own.tmp')]).toEqual([1, [], true]);
    const [{ error, rerun }] = data.failures;
    expect(error.actual).toContain('a b,20');
    expect(rerun).toBe("npx testwire run a.test.js -t '^zone$'");
    const again = (await p.shell(rerun.replace('npx ', ''), { env })).complete().data;
    expect([again.summary.passed, again.failures[0].error.actual]).toEqual([0, error.actual]);
  },
);

scenario(
  'the reporter alone reruns through the outermost script, with or without the command',
  async (p) => {
    const env = { SECRET: 'from-the-environment' };
    const rerunOf = async (scripts, line = 'npm test -s') => {
      p.scripts(scripts);
      const [{ rerun, error }] = (await p.shell(line, { env })).complete().data.failures;
      const again = (await p.shell(rerun, { env })).complete({ pure: false }).data.failures;
      expect(again.map((failure) => failure.error.actual)).toEqual([error.actual]);
      return rerun;
    };
    p.write({
      'a.test.js': "test('t', () => { expect([process.env.OUTER, process.env.KEY?.length].join()).toBe(''); });",
    });
    const nested = { test: 'OUTER=1 npm run -s unit', unit: `KEY=$SECRET npx ${call(p)}` };
    expect(await rerunOf(nested)).toBe("npx testwire run a.test.js -t '^t$'");
    expect(await rerunOf({ release: `OUTER=1 ${call(p)} && touch published.tmp` }, 'npm run -s release')).toBe(
      "npx testwire run --script release --tests-only a.test.js -t '^t$'",
    );

    // A folder of its own, with everything but the command.
    const modules = fs.realpathSync(p.path('node_modules'));
    fs.unlinkSync(p.path('node_modules'));
    fs.mkdirSync(p.path('node_modules'));
    for (const name of fs.readdirSync(modules).filter((entry) => entry !== 'testwire'))
      fs.symlinkSync(`${modules}/${name}`, p.path(`node_modules/${name}`));
    expect(await rerunOf({ test: `OUTER=1 ${call(p)}` })).toBe("OUTER=1 npx vitest run a.test.js -t '^t$'");
    expect(await rerunOf({ test: `env KEY=$SECRET ${call(p)} --silent` })).toBe(
      "npm test -- --no-watch a.test.js -t '^t$'",
    );
    expect(await rerunOf(nested)).toBe('npm test');
  },
  ANY_RUNNER,
);

scenario(
  'the other steps run in order and in silence, and one that fails decides the verdict',
  async (p) => {
    p.write({
      'a.test.js': "test('built', () => { expect(require('node:fs').existsSync('built.tmp')).toBe(true); });",
    });
    p.scripts({
      pretest: 'echo noise && touch built.tmp',
      test: 'vitest',
      posttest: 'echo "2 lint errors" >&2; exit 3',
    });
    const late = await p.testwire(['run']);
    expect([late.code, late.stderr]).toEqual([3, '']);
    expect(late.complete()).toMatchObject({
      data: { summary: { passed: 1 } },
      errors: [
        { code: 'NONZERO_EXIT', message: expect.stringMatching(/^`npm test` exited with code 3: .*2 lint errors/s) },
      ],
    });

    p.scripts({ test: 'no-such-program && vitest' });
    const early = (await p.testwire(['run'])).complete();
    expect([early.ok, early.data.summary.total, codes(early.errors)]).toEqual([false, 0, ['NONZERO_EXIT']]);
    expect(early.errors[0].message).toMatch(/code 127: .*no-such-program.*not found/s);

    p.write({
      'build.log': [...Array(8).fill('Building one more package'), 'a.ts(1,2): error TS2307: No module', 'Failed'],
    });
    p.scripts({ test: 'cat build.log && exit 2' });
    expect((await p.testwire(['run'])).complete().headline).toContain('code 2: a.ts(1,2): error TS2307: No module');

    p.scripts({ test: 'touch sleeps.tmp && sleep 600 && vitest' });
    const slow = await withRisingLimit(
      async (limit) => (await p.testwire(['run', '--timeout', limit])).complete(),
      () => p.exists('sleeps.tmp'),
    );
    expect(slow.errors).toMatchObject([{ code: 'TIMED_OUT', message: expect.stringContaining('sleep 600') }]);
  },
  ANY_RUNNER,
);

scenario(
  'a script that calls testwire runs its steps once',
  async (p) => {
    p.write({ 'a.test.js': passes() });
    p.scripts({ test: 'echo step >> steps.tmp && testwire run' });
    expect((await p.testwire(['run'])).complete().ok).toBe(true);
    expect((await p.shell('npm test -s')).complete().ok).toBe(true);
    expect(p.read('steps.tmp')).toBe('step\nstep\n');
  },
  ANY_RUNNER,
);

scenario(
  'a word after --json is a filter unless it names a field',
  async (p) => {
    p.write({ 'status.test.js': passes(), 'other.test.js': fails() });
    expect((await p.testwire(['run', '--json', 'status.test.js'])).complete().headline).toBe('1 test passed');
  },
  ANY_RUNNER,
);

scenario.vitestFirst(
  'the commands find a state folder that is named in a module which the config imports',
  async (p) => {
    p.write({ 'a.test.js': passes() });
    await p.result();
    const reporters = `reporters: [['${p.reporter}', options]]`;
    p.write({
      'a.test.js': fails(),
      'options.cjs': "module.exports = { ['state' + 'Dir']: 'elsewhere' };",
      [p.pick('jest.config.cjs', 'vitest.config.mjs')]: p.pick(
        `const options = require('./options.cjs'); module.exports = { ${reporters} };`,
        `import options from './options.cjs'; export default { test: { globals: true, ${reporters} } };`,
      ),
    });
    const { executionId } = await p.result();
    expect((await p.testwire(['show'])).document).toMatchObject({ executionId, ok: false });
  },
  EACH_FAMILY,
);
