import { expect } from 'vitest';
import { accounted, codes } from '../support/child.js';
import {
  ANY_RUNNER,
  asPerson,
  EACH_FAMILY,
  fails,
  passes,
  quickScenario as scenario,
  times,
} from '../support/project.js';

const refused = (text) => ({ code: 2, stdout: '', stderr: expect.stringMatching(text) });

scenario.jestFirst(
  'what the budget cut is shown from the record, with no second run',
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
    expect(done.warnings.find(({ code }) => code === 'OUTPUT_TRUNCATED').details).toContain('npx testwire show');
    p.remove('test');
    p.remove('src');
    const show = async (...args) => (await p.testwire(['show', ...args])).document;
    const names = async (selector) => (await show(selector)).data.failures.map(({ testName }) => testName);
    expect((await show()).data.summary).toEqual(done.data.summary);

    const chosen = await show(done.data.failures.find(({ count }) => count === 3).errorId);
    expect(chosen.data.failures.map(({ error, count }) => [error.message.length, count])).toEqual(
      times(3, () => [9008, undefined]),
    );
    expect([JSON.stringify(chosen.data.logs), accounted(chosen.data)]).toEqual([
      expect.stringContaining('trying 2'),
      204,
    ]);
    expect(await names('./test/rows.test.js:200')).toEqual(['row 199']);
    expect(await names('src/db.js:1')).toHaveLength(3);
    expect(await names('test/rows.test.js')).toHaveLength(200);
    expect(await names('row 19')).toEqual(['row 19']);
    expect(await names('QUERY')).toHaveLength(3);
    expect((await show('broken.test.js')).data.failures[0].kind).toBe('load');
    expect((await show('--format-version', '1.0.0')).data.failures).toHaveLength(204);
    expect(await p.testwire(['show', 'no such test'])).toMatchObject(refused(/no such test/));
  },
  EACH_FAMILY,
);

scenario(
  'saved streams: standard input, the worst of several, and what is refused',
  async (p) => {
    p.write({ 'a.test.js': fails(), 'b.test.js': passes() });
    expect(await p.testwire(['show'])).toMatchObject(refused(/no run is recorded in \.testwire/));
    const [red, green] = [await p.run(), await p.run(['b.test'])];
    const from = (input) => p.testwire(['show', '--from', '-'], { input });
    expect(
      (await from(Buffer.from(`\ufeff> npm test\r\n${red.stdout}${green.stdout}`, 'utf16le'))).document.status,
    ).toBe('failure');
    const cut = (await from(green.stdout.slice(0, -50))).document;
    expect([codes(cut.errors), cut.headline]).toEqual([['STREAM_INCOMPLETE'], expect.stringContaining('line 3')]);
    expect(await from('\nsome notes\n')).toMatchObject(
      refused(/standard input holds no testwire stream: line 2 is "some notes"/),
    );
    expect(await from(red.stdout.replace('"passRate":50', '"passRate":"half"'))).toMatchObject(
      refused(/line \d: data\.summary\.passRate is not valid/),
    );
    expect(await p.testwire(['show', '--from', 'gone.ndjson'])).toMatchObject(refused(/gone\.ndjson: no such file/));
    expect(await p.testwire(['show', '--from', 'node_modules'])).toMatchObject(refused(/folder/));
  },
  ANY_RUNNER,
);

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
