import fs from 'node:fs';
import { parse } from '@babel/parser';
import { RUNNERS } from '../test/support/runners.js';
import { comparePairs, FAMILIES, median, Project, table } from './project.js';
import { zodProject } from './tokens.js';

const PAIRS = Number(process.env.PAIRS ?? 5);
const EDITS = Number(process.env.EDITS ?? 200);
const SAMPLE = Number(process.env.SAMPLE ?? 7);
const SOURCES = ['types', 'ZodError', 'errors', 'locales/en', 'helpers/parseUtil', 'helpers/util', 'helpers/errorUtil'];
const SLIPS = [
  [/ === /g, ' !== '],
  [/ !== /g, ' === '],
  [/ && /g, ' || '],
  [/ [<>] /g, ' == '],
  [/\btrue\b/g, 'false'],
  [/\bfalse\b/g, 'true'],
  [/if \(!/g, 'if ('],
];

function isolatedZod(runner) {
  const project = zodProject(runner);
  project.write({ 'vitest.config.mjs': project.read('vitest.config.mjs').replace('isolate: false', 'isolate: true') });
  project.commit();
  return project;
}

function testwire(project, ...args) {
  const run = project.node(['node_modules/.bin/testwire', 'run', ...args], { TESTWIRE_BUDGET: '0' });
  const { data, metadata } = JSON.parse(run.stdout.trim().split('\n').at(-1));
  const ran = project.read(metadata.record).split('"chosen"').length - 1;
  return { ...run, ran, failed: [...new Set([...data.suites, ...data.failures].map(({ file }) => file))].sort() };
}

/** Lists slips in zod's source, in an order that looks random and is the same on every machine. */
function slipsIn(project) {
  let seed = 21;
  return SOURCES.flatMap((name) => {
    const file = `src/${name}.ts`;
    const text = project.read(file);
    const { comments } = parse(text, { sourceType: 'module', plugins: ['typescript'] });
    return SLIPS.flatMap(([pattern, wrong]) =>
      [...text.matchAll(pattern)]
        .filter(({ index }) => !comments.some(({ start, end }) => start <= index && index < end))
        .map(({ index, 0: right }) => ({
          file,
          text,
          edited: text.slice(0, index) + wrong + text.slice(index + right.length),
        })),
    );
  })
    .map((slip) => {
      seed = (seed * 48_271) % 2_147_483_647;
      return [seed, slip];
    })
    .sort(([a], [b]) => a - b)
    .map(([, slip]) => slip);
}

const OWN_SELECTION = { jest30: ['--onlyChanged'], vitest5: ['--changed', '--sinceLastRun'] };

/**
 * Makes each edit in turn, and compares `--affected` with a full run. The first few edits also go to the runner's own selection.
 * After those, Vitest's full run shares its modules to save time. If that fails other files, an isolated run decides.
 */
function trySlips(runner) {
  const project = isolatedZod(runner);
  const plain = (...flags) => testwire(project, '--state-dir=full.tmp', ...flags);
  const own = OWN_SELECTION[runner.name];
  for (const flag of own) plain(flag);
  const files = testwire(project, '--affected').ran;
  const [state, green] = ['.testwire', 'green.tmp'].map(project.path);
  fs.cpSync(state, green, { recursive: true });
  const slips = slipsIn(project).slice(0, EDITS / Object.keys(OWN_SELECTION).length);
  const trials = slips.map(({ file, text, edited }, at) => {
    // A comment of its own makes each timed run compile the edited file, as the first run after an edit must.
    const edit = (name) => project.write({ [file]: `${edited}// ${at < SAMPLE ? name : ''}\n` });
    const runs = {};
    for (const flag of ['--affected', ...(at < SAMPLE ? own : [])]) {
      edit(flag);
      runs[flag] = own.includes(flag) ? plain(flag) : testwire(project, flag);
    }
    edit('full');
    const quick = at < SAMPLE || project.isJest ? undefined : plain('--no-isolate');
    const full = String(quick?.failed) === String(runs['--affected'].failed) ? quick : plain();
    project.write({ [file]: text });
    fs.rmSync(state, { recursive: true });
    fs.cpSync(green, state, { recursive: true });
    return { runs, full };
  });
  const fullTime = median(trials.slice(0, SAMPLE).map(({ full }) => full.wall));
  return ['--affected', ...own].map((flag) => {
    const tried = trials.filter(({ runs }) => runs[flag]);
    const missed = tried.flatMap(({ runs, full }) => full.failed.filter((name) => !runs[flag].failed.includes(name)));
    return {
      runner: runner.name,
      selection: flag,
      edits: tried.length,
      'that fail a test': tried.filter(({ full }) => full.failed.length).length,
      'missed files': missed.length,
      'files run': flag === '--affected' ? `${median(tried.map(({ runs }) => runs[flag].ran))} of ${files}` : '',
      time: (median(tried.map(({ runs }) => runs[flag].wall)) / fullTime).toFixed(2),
      'full run, ms': Math.round(fullTime),
    };
  });
}

export function soundness() {
  const runners = RUNNERS.filter(({ name }) => name in OWN_SELECTION && (process.env.RUNNERS ?? name).includes(name));
  for (const runner of runners) table('Edits to zod; medians, with times over a full run', trySlips(runner));
}

export function affected() {
  const rows = FAMILIES.flatMap((runner) => {
    const project = isolatedZod(runner);
    const wall = (...args) => testwire(project, ...args).wall;
    const record = () => {
      fs.rmSync(project.path('.testwire/passes'), { recursive: true, force: true });
      return wall('--affected');
    };
    return [
      { runner: runner.name, run: 'the first, over a plain run', ...comparePairs(PAIRS, wall, record) },
      {
        runner: runner.name,
        run: 'no edit, over a run of one file',
        ...comparePairs(
          PAIRS * 2 + 1,
          () => wall('src/tests/void.test.ts'),
          () => wall('--affected'),
        ),
      },
    ];
  });
  table("`--affected` on zod's tests, with isolation on", rows);
}

/** Times a run that reuses every file, beside the same run in a project of one test file. */
export function selecting() {
  const count = Number(process.env.FILES ?? 5000);
  const runner = FAMILIES.find(({ family }) => family === 'jest');
  const rows = [1, count].map((files) => {
    const modules = Array.from({ length: 500 }, (_, n) => [`src/${n}.js`, `exports.get = () => ${n};\n`]);
    const tests = Array.from({ length: files }, (_, n) => {
      const uses = Array.from({ length: 20 }, (_, k) => `require('../src/${(n * 7 + k * 13) % 500}.js').get();`);
      return [`test/${n}.test.js`, `test('gets', () => { ${uses.join(' ')} });\n`];
    });
    // Jest slows down with each file that one process has run, so its worker is replaced as it grows.
    const config = [
      'jest.config.cjs',
      "module.exports = { transform: {}, maxWorkers: 2, workerIdleMemoryLimit: '200MB' };",
    ];
    const project = new Project(runner, Object.fromEntries([config, ...modules, ...tests]));
    testwire(project, '--affected');
    const runs = [1, 2, 3].map(() => testwire(project, '--affected'));
    const middle = (name) => Math.round(median(runs.map((run) => run[name])));
    return {
      'test files': files,
      ran: middle('ran'),
      'wall, ms': middle('wall'),
      "the command's peak, MB": middle('peak'),
    };
  });
  table('A run that reuses every file, each with 20 modules', rows);
}
