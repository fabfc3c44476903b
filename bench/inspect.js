import { comparePairs, FAMILIES, Project, table } from './project.js';
import { zodProject } from './tokens.js';

const BUG = ['!uuidRegex.test(input.data)', '!uuidRegex.test(input.data + "0")'];
const TEST = 'src/tests/string.test.ts';
const HITS = 1_000_000;

/** Returns the wall time and the data of an inspection, which must have succeeded within its time limit. */
function inspected(project, args) {
  const { stdout, stderr, wall } = project.node(['node_modules/.bin/testwire', 'inspect', ...args]);
  if (!stdout.startsWith('{"status":"success"')) throw new Error(`inspect ${args.join(' ')} gave:\n${stdout}${stderr}`);
  return { wall, data: JSON.parse(stdout).data };
}

function oneTest(runner) {
  const project = zodProject(runner);
  const source = project.read('src/types.ts');
  const line = source.split('\n').findIndex((text) => text.includes(BUG[0])) + 1;
  project.write({ 'src/types.ts': source.replace(...BUG) });
  const rerun = () => project.run('ours', { args: ['-t', '^bad uuid$', TEST] }).wall;
  const questions = {
    'the failure': [],
    'the failure, a line and a function': ['--at', `src/types.ts:${line}`, '--calls', 'src/types.ts:ZodString._parse'],
  };
  return Object.entries(questions).map(([question, flags]) => {
    const ours = () => {
      const { wall, data } = inspected(project, ['bad uuid', ...flags]);
      if (!data.frames.length || data.points?.[0].hits === 0 || data.calls?.[0].count === 0)
        throw new Error(`values are missing: ${JSON.stringify(data)}`);
      return wall;
    };
    return { runner: runner.name, question, ...comparePairs(Number(process.env.PAIRS ?? 15), rerun, ours) };
  });
}

function hotLine(runner) {
  const project = new Project(runner, {
    'a.test.js': `test('adds', () => {
      let sum = 0;
      for (let n = 0; n < ${HITS}; n++)
        sum += n;
    });`,
  });
  const rerun = project.run('ours').wall;
  const { wall, data } = inspected(project, ['adds', '--at', 'a.test.js:4']);
  const [{ hits, capped }] = data.points;
  return {
    runner: runner.name,
    rerun: `${Math.round(rerun)} ms`,
    inspect: `${Math.round(wall)} ms`,
    'hits counted': `${hits}${capped ? ', the limit' : ''}`,
  };
}

export function inspect() {
  table("`testwire inspect` on one of zod's tests, against the runner on that test alone", FAMILIES.flatMap(oneTest));
  table(`A line that runs ${HITS.toLocaleString('en')} times, with the time limit of 60 s`, FAMILIES.map(hotLine));
}
