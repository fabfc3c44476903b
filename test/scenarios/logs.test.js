import { expect } from 'vitest';
import { codes } from '../support/child.js';
import { asPerson, EACH_FAMILY, quickScenario as scenario } from '../support/project.js';

const FILES = {
  'red.test.js':
    "test('fails', () => { console.log('  indented\\n\\n    at noon'); for (let n = 0; n < 3; n++) console.log('again'); expect(1).toBe(2); });",
  'green.test.js': "test('passes', () => { console.error('chat' + 'ter'); });",
};
const texts = ({ data }) => data.logs?.map(({ file, text }) => [file, text]);
const RED = ['red.test.js', '  indented\n\n    at noon\nagain (×3)'];
const GREEN = ['green.test.js', 'chatter'];

scenario.jestFirst(
  'the logs of what failed are shown as they were written, and all logs when one file ran',
  async (p) => {
    p.write(FILES);
    const both = await p.run([...p.parallel, ...p.pick(['--verbose'], [])]);
    expect([texts(both.complete()), codes(both.complete().warnings), both.stderr]).toEqual([
      [RED],
      ['LOGS_HIDDEN'],
      '',
    ]);
    const one = await p.run(['green']);
    expect([texts(one.complete()), one.stderr]).toEqual([[GREEN], '']);
  },
);

scenario.vitestFirst(
  "the option, and the runner's --silent, decide which logs are shown and recorded",
  async (p) => {
    p.write(FILES);
    expect(texts(await p.result([], { env: { TESTWIRE_LOGS: 'all' } }))).toEqual(expect.arrayContaining([GREEN, RED]));
    for (const done of [await p.result([], { env: { TESTWIRE_LOGS: 'none' } }), await p.result(['--silent'])]) {
      expect(texts(done)).toBeUndefined();
      expect(p.read(done.metadata.record)).not.toContain('chatter');
    }
  },
  EACH_FAMILY,
);

scenario(
  "Vitest's onConsoleLog and silent: 'passed-only' are honoured",
  async (p) => {
    p.write({
      'vitest.config.mjs': `export default { test: { globals: true, silent: 'passed-only', reporters: ['${p.reporter}'], onConsoleLog: (text) => !text.includes('noise') } };`,
      'a.test.js': [
        "test('passes', () => { console.log('of a pass'); });",
        "test('fails', () => { console.log('wanted'); console.error('noise'); expect(1).toBe(2); });",
      ],
    });
    expect((await p.result()).data.logs).toEqual([{ file: 'a.test.js', test: 'fails', text: 'wanted' }]);
  },
  { on: /vitest/ },
);

scenario(
  'an onConsoleLog that throws gives the verdict that it gives without testwire',
  async (p) => {
    p.write({
      'vitest.config.mjs':
        "export default { test: { globals: true, onConsoleLog() { throw new Error('no logs'); } } };",
      'a.test.js':
        "test('logs', async () => { console.log('hello'); await new Promise((done) => setTimeout(done, 200)); });",
    });
    const exits = [];
    for (const options of [asPerson, {}]) {
      const [plain, ours] = [await p.run([], options), await p.testwire(['run', '--json', 'vitest'], options)];
      expect([ours.code, ours.messages.at(-1).ok]).toEqual([plain.code, plain.code === 0]);
      exits.push(plain.code);
    }
    // Vitest 3 drops the error, and the reporter for agents of later versions never asks.
    expect(exits).toEqual([p.runner.major > 3 ? 1 : 0, 0]);
  },
  { on: /vitest/ },
);
