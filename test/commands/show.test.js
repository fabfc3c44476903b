import { expect } from 'vitest';
import { accounted, codes } from '../support/child.js';
import {
  ANY_RUNNER,
  asPerson,
  EACH_FAMILY,
  fails,
  passes,
  quickScenario as scenario,
  sharedRun,
  times,
} from '../support/project.js';

const refused = (text) => ({ code: 2, stdout: '', stderr: expect.stringMatching(text) });

const show = async (p, ...args) => (await p.testwire(['show', ...args])).document;
const names = async (p, selector) => (await show(p, selector)).data.failures.map(({ testName }) => testName);

/** The budget cuts this run. Its files are then removed, so that only the record can answer. */
const cutRun = sharedRun.jestFirst(
  async (p) => {
    p.write({
      'src/db.js': "export function connect() { throw new Error('refused ' + 'x'.repeat(9000)); }\n",
      'test/db.test.js': [
        "import { connect } from '../src/db.js';",
        ...times(3, (n) => `test('query ${n}', () => { console.log('trying ${n}'); connect(); });`),
      ],
      'test/rows.test.js': times(200, (n) => `test('row ${n}', () => { expect(${n}).toBe(-1); });`),
      'test/broken.test.js': "import './gone.js';",
    });
    const done = await p.result();
    p.remove('test');
    p.remove('src');
    return done;
  },
  { ...EACH_FAMILY, lazyBabel: true },
);

cutRun('a run that the budget cut points to show', (done) => {
  expect(done.warnings.find(({ code }) => code === 'OUTPUT_TRUNCATED').details).toContain('npx testwire show');
});

cutRun('show has the summary of the last run', async (done, p) => {
  expect((await show(p)).data.summary).toEqual(done.data.summary);
});

cutRun("an error's id selects its whole group, uncut and with its logs", async (done, p) => {
  const chosen = await show(p, done.data.failures.find(({ count }) => count === 3).errorId);
  expect(chosen.data.failures.map(({ error, count }) => [error.message.length, count])).toEqual(
    times(3, () => [9008, undefined]),
  );
  expect([JSON.stringify(chosen.data.logs), accounted(chosen.data)]).toEqual([
    expect.stringContaining('trying 2'),
    204,
  ]);
});

cutRun('a line of a test file selects its test', async (_, p) => {
  expect(await names(p, './test/rows.test.js:200')).toEqual(['row 199']);
});

cutRun('a line of source selects the failures that were thrown there', async (_, p) => {
  expect(await names(p, 'src/db.js:1')).toHaveLength(3);
});

cutRun('a file selects all its failures', async (_, p) => {
  expect(await names(p, 'test/rows.test.js')).toHaveLength(200);
});

cutRun('a whole name selects only that test', async (_, p) => {
  expect(await names(p, 'row 19')).toEqual(['row 19']);
});

cutRun('a part of a name selects tests in any case', async (_, p) => {
  expect(await names(p, 'QUERY')).toHaveLength(3);
});

cutRun('a file that did not load is selected by its name', async (_, p) => {
  expect((await show(p, 'broken.test.js')).data.failures[0].kind).toBe('load');
});

cutRun('version 1.0.0 lists every failure', async (_, p) => {
  expect((await show(p, '--format-version', '1.0.0')).data.failures).toHaveLength(204);
});

cutRun('a selector that matches nothing is refused', async (_, p) => {
  expect(await p.testwire(['show', 'no such test'])).toMatchObject(refused(/no such test/));
});

scenario(
  'show says so when no run is recorded',
  async (p) => {
    expect(await p.testwire(['show'])).toMatchObject(refused(/no run is recorded in \.testwire/));
  },
  ANY_RUNNER,
);

const from = (p, input) => p.testwire(['show', '--from', '-'], { input });
const streams = sharedRun(async (p) => {
  p.write({ 'a.test.js': fails(), 'b.test.js': passes() });
  return { red: await p.run(), green: await p.run(['b.test']) };
}, ANY_RUNNER);

streams('of several streams in a log from Windows, the worst is shown', async ({ red, green }, p) => {
  expect(
    (await from(p, Buffer.from(`\ufeff> npm test\r\n${red.stdout}${green.stdout}`, 'utf16le'))).document.status,
  ).toBe('failure');
});

streams('a stream that is cut short is incomplete', async ({ green }, p) => {
  const cut = (await from(p, green.stdout.slice(0, -50))).document;
  expect([codes(cut.errors), cut.headline]).toEqual([['STREAM_INCOMPLETE'], expect.stringContaining('line 3')]);
});

streams('input with no stream is refused', async (_, p) => {
  expect(await from(p, '\nsome notes\n')).toMatchObject(
    refused(/standard input holds no testwire stream: line 2 is "some notes"/),
  );
});

streams('a stream with an invalid field is refused', async ({ red }, p) => {
  expect(await from(p, red.stdout.replace('"passRate":50', '"passRate":"half"'))).toMatchObject(
    refused(/line \d: data\.summary\.passRate is not valid/),
  );
});

streams('a missing file is refused', async (_, p) => {
  expect(await p.testwire(['show', '--from', 'gone.ndjson'])).toMatchObject(refused(/gone\.ndjson: no such file/));
});

streams('a folder is refused', async (_, p) => {
  expect(await p.testwire(['show', '--from', 'node_modules'])).toMatchObject(refused(/folder/));
});

scenario.jestFirst(
  'the command follows the configured state folder, and its flags',
  async (p) => {
    p.configure({ options: { stateDir: 'var/state' } });
    p.write({ 'a.test.js': fails() });
    await p.result();
    const picked = await p.testwire(['show', '--json', 'data.summary.failed,headline'], asPerson);
    expect([picked.code, JSON.parse(picked.stdout).data]).toEqual([0, { summary: { failed: 1 } }]);
    expect((await p.testwire(['show', '--human'])).stdout).toMatch(/^testwire failure/);
    expect(await p.testwire(['show', '--json', 'data.nope'])).toMatchObject(refused(/data\.nope/));
    expect(await p.testwire(['show', '--colour'])).toMatchObject(refused(/--colour/));
    expect(await p.testwire(['show', '--budget'])).toMatchObject(refused(/--budget needs a value/));
  },
  EACH_FAMILY,
);

scenario(
  'every command has help, and a wrong one is named',
  async (p) => {
    const commands = (await p.testwire(['--help'])).stdout.match(/(?<=^ {2})\w+/gm);
    expect(commands).toEqual([
      'run',
      'show',
      'why',
      'prove',
      'inspect',
      'coverage',
      'merge',
      'consolidate',
      'quality',
      'status',
      'init',
      'hook',
    ]);
    for (const name of commands)
      expect(await p.testwire([name, '--help'])).toMatchObject({
        code: 0,
        stdout: expect.stringContaining(`Usage: testwire ${name}`),
      });
    for (const args of [['--version'], ['run', '--version']])
      expect((await p.testwire(args)).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
    expect(await p.testwire(['constructor'])).toMatchObject(refused(/unknown command "constructor"/));
  },
  ANY_RUNNER,
);
