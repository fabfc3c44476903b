import { spawnSync } from 'node:child_process';
import { comparePairs, FAMILIES, Project, table } from './project.js';

const SOURCE_FILES = 500;
const TEST_FILES = 20;
const PAIRS = Number(process.env.PAIRS ?? 41);

export async function hook() {
  const runner = FAMILIES.find(({ family }) => family === 'jest');
  const name = (n) => `src/${n % TEST_FILES}/${n}.js`;
  const sources = Array.from({ length: SOURCE_FILES }, (_, n) => [name(n), `exports.get = () => ${n};\n`]);
  const tests = Array.from({ length: TEST_FILES }, (_, n) => {
    const loaded = sources
      .filter(([file]) => file.startsWith(`src/${n}/`))
      .map(([file]) => `require('./${file}').get();`);
    return [`${n}.test.js`, `test('gets', () => { ${loaded.join(' ')} });`];
  });
  const project = new Project(runner, {
    ...Object.fromEntries([...sources, ...tests]),
    'package.json': JSON.stringify({ scripts: { test: 'echo ran >> runs.tmp && jest' } }),
  });
  const time = (command, args, input) => {
    const env = { PATH: process.env.PATH, HOME: process.env.HOME };
    const began = performance.now();
    const { stdout, status } = spawnSync(command, args, { cwd: project.root, env, input });
    if (status !== 0 || (input && String(stdout) !== '{}\n')) throw new Error(`${args.join(' ')} gave: ${stdout}`);
    return performance.now() - began;
  };
  const bare = () => time(process.execPath, ['-e', '0']) + time('git', ['status']);
  const call = (event) => () =>
    time(
      process.execPath,
      ['node_modules/.bin/testwire', 'hook', '--timeout', '270s'],
      JSON.stringify({ session_id: 'bench', hook_event_name: event }),
    );
  const [prompt, stop] = [call('UserPromptSubmit'), call('Stop')];
  // Each is timed after the other, as in a conversation: a prompt that follows a prompt has less to do.
  const calls = { 'a prompt': [stop, prompt], 'a stop with no edit': [prompt, stop] };
  const measure = (checkout) => {
    stop();
    const runs = project.read('runs.tmp');
    const rows = Object.entries(calls).map(([event, [before, timed]]) => ({
      event,
      checkout,
      ...comparePairs(PAIRS, bare, () => before() && timed()),
    }));
    if (project.read('runs.tmp') !== runs) throw new Error('the hook ran the tests');
    return rows;
  };

  const rows = measure('clean');
  project.write(Object.fromEntries(sources.slice(0, 20).map(([file, text]) => [file, `${text}// edited\n`])));
  rows.push(...measure('20 uncommitted files'));
  table(`\`testwire hook\` in a project of ${SOURCE_FILES} files, against \`node -e 0\` plus \`git status\``, rows);
}
