import { spawnSync } from 'node:child_process';
import { comparePairs, FAMILIES, Project, table } from './project.js';
import { zodProject } from './tokens.js';

const SOURCE_FILES = 500;
const TEST_FILES = 20;
const runner = FAMILIES.find(({ family }) => family === 'jest');

/** Returns the wall time of a command. One that gets `input` is the hook, and has to answer `{}`. */
function time(project, command, args, input) {
  const env = { PATH: process.env.PATH, HOME: process.env.HOME };
  const began = performance.now();
  const { stdout, status } = spawnSync(command, args, { cwd: project.root, env, input });
  if (status !== 0 || (input && String(stdout) !== '{}\n')) throw new Error(`${args.join(' ')} gave: ${stdout}`);
  return performance.now() - began;
}

function call(project, event) {
  const input = JSON.stringify({ session_id: 'bench', hook_event_name: event });
  return time(project, process.execPath, ['node_modules/.bin/testwire', 'hook', '--timeout', '270s'], input);
}

function withNoEdit() {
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
  const bare = () => time(project, process.execPath, ['-e', '0']) + time(project, 'git', ['status']);
  const [prompt, stop] = ['UserPromptSubmit', 'Stop'].map((event) => () => call(project, event));
  // Each is timed after the other, as in a conversation: a prompt that follows a prompt has less to do.
  const calls = { 'a prompt': [stop, prompt], 'a stop with no edit': [prompt, stop] };
  const measure = (checkout) => {
    stop();
    const runs = project.read('runs.tmp');
    const rows = Object.entries(calls).map(([event, [before, timed]]) => ({
      event,
      checkout,
      ...comparePairs(Number(process.env.PAIRS ?? 41), bare, () => before() && timed()),
    }));
    if (project.read('runs.tmp') !== runs) throw new Error('the hook ran the tests');
    return rows;
  };

  const rows = measure('clean');
  project.write(Object.fromEntries(sources.slice(0, 20).map(([file, text]) => [file, `${text}// edited\n`])));
  rows.push(...measure('20 uncommitted files'));
  table(`\`testwire hook\` in a project of ${SOURCE_FILES} files, against \`node -e 0\` plus \`git status\``, rows);
}

/** A statement in each of two functions of zod: one that few test files run, and one that nearly all do. */
const EDITED = {
  'ZodMap._parse': 'if (ctx.parsedType !== ZodParsedType.map) {',
  'ZodType.parse': 'if (result.success) return result.data;',
};

function afterAnEdit() {
  const project = zodProject(runner);
  project.write({ 'package.json': JSON.stringify({ scripts: { test: 'jest' } }) });
  const original = project.read('src/types.ts');
  let edits = 0;
  const rows = Object.entries(EDITED).map(([name, statement]) => {
    // Each run gets an edit of its own, so that neither finds the file in the cache of Jest's compiler.
    const edited = (work) => () => {
      project.write({ 'src/types.ts': original.replace(statement, `Number(${++edits}); ${statement}`) });
      return work();
    };
    const related = edited(() => time(project, process.execPath, ['node_modules/.bin/jest', '-o']));
    return {
      'edited function': name,
      ...comparePairs(
        Number(process.env.PAIRS ?? 7),
        related,
        edited(() => call(project, 'Stop')),
      ),
    };
  });
  table('A stop after an edit to one function of zod, against `jest -o`', rows);
}

export async function hook() {
  withNoEdit();
  afterAnEdit();
}
