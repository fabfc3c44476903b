import { spawnSync } from 'node:child_process';
import { comparePairs, FAMILIES, Project, table } from './project.js';

const SOURCE_FILES = 500;
/** The history keeps this many runs, and the hook reads the first line of each. */
const RUNS_KEPT = 50;

export async function hook() {
  const runner = FAMILIES.find(({ family }) => family === 'jest');
  const sources = Array.from({ length: SOURCE_FILES }, (_, n) => [`src/${n % 20}/${n}.js`, `exports.n = ${n};\n`]);
  const project = new Project(runner, {
    ...Object.fromEntries(sources),
    'package.json': JSON.stringify({ scripts: { test: 'jest' } }),
    'a.test.js': "test('counts', () => { require('node:fs').appendFileSync('runs.tmp', 'x'); });",
  });
  const time = (command, args, expected) => {
    const env = { PATH: process.env.PATH, HOME: process.env.HOME };
    const began = performance.now();
    const { stdout, status } = spawnSync(command, args, { cwd: project.root, env, input: '{"session_id":"bench"}' });
    if (status !== 0 || (expected && String(stdout) !== expected)) throw new Error(`${args.join(' ')} gave: ${stdout}`);
    return performance.now() - began;
  };
  const bare = () => time(process.execPath, ['-e', '0']) + time('git', ['status']);
  const ours = () => time(process.execPath, ['node_modules/.bin/testwire', 'hook', '--timeout', '270s'], '{}\n');
  const measure = (situation) => {
    const runs = project.read('runs.tmp');
    const figures = comparePairs(Number(process.env.PAIRS ?? 41), bare, ours);
    if (project.read('runs.tmp') !== runs) throw new Error('the hook ran the tests');
    return { situation, ...figures };
  };

  const { stdout } = project.node(['node_modules/.bin/testwire', 'run']);
  const rows = [measure('after one green run')];

  project.write(Object.fromEntries(sources.slice(0, 20).map(([name, text]) => [name, `${text}// edited\n`])));
  const id = JSON.parse(stdout.trim().split('\n').at(-1)).executionId;
  const entry = project.read(`.testwire/history/${id}.ndjson`);
  for (let n = 0; n < RUNS_KEPT; n++)
    project.write({ [`.testwire/history/${id}${n}.ndjson`]: entry.replace(id, `${id}${n}`) });
  ours();
  rows.push(measure(`after its own green run, with 20 uncommitted files and ${RUNS_KEPT} runs in the history`));
  table(
    `\`testwire hook\` with nothing changed in ${SOURCE_FILES} files, against \`node -e 0\` plus \`git status\``,
    rows,
  );
}
