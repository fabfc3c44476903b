import fs from 'node:fs';
import { parse } from '@babel/parser';
import { comparePairs, FAMILIES, median, Project, table } from './project.js';
import { zodProject } from './tokens.js';

const PAIRS = Number(process.env.PAIRS ?? 5);
const EDITS = Number(process.env.EDITS ?? 200);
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

/** Makes each edit in turn, and compares `--affected` and the runner's own selection with a full run. */
export function soundness() {
  const rows = FAMILIES.map((runner) => {
    const project = isolatedZod(runner);
    const own = project.isJest ? '--onlyChanged' : '--changed';
    const files = testwire(project, '--affected').ran;
    const trials = slipsIn(project)
      .slice(0, EDITS / FAMILIES.length)
      .map(({ file, text, edited }) => {
        project.write({ [file]: edited });
        // The first run after an edit compiles it, so ours goes first.
        const [ours, theirs] = [testwire(project, '--affected'), testwire(project, '--state-dir=full.tmp', own)];
        const full = testwire(project, '--state-dir=full.tmp');
        project.write({ [file]: text });
        testwire(project, '--affected');
        const missed = (run) => full.failed.filter((name) => !run.failed.includes(name)).length;
        return { ours, theirs, full, missed: [missed(ours), missed(theirs)] };
      });
    const timeOf = (name) => median(trials.map((trial) => trial[name].wall / trial.full.wall)).toFixed(2);
    const missedBy = (at) => trials.reduce((sum, { missed }) => sum + missed[at], 0);
    return {
      runner: runner.name,
      edits: trials.length,
      'that fail a test': trials.filter(({ full }) => full.failed.length).length,
      'files run, median': `${median(trials.map(({ ours }) => ours.ran))} of ${files}`,
      '--affected: time': timeOf('ours'),
      '--affected: missed files': missedBy(0),
      'own selection: time': timeOf('theirs'),
      'own selection: missed files': missedBy(1),
    };
  });
  table('Edits to zod; times are medians, over a full run', rows);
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
    const project = new Project(runner, Object.fromEntries([...modules, ...tests]));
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
