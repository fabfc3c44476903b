import fs from 'node:fs';
import { RUNNERS } from '../test/support/runners.js';
import { editsOutsideFunctions, slipsInFunctions } from './edits.js';
import { comparePairs, FAMILIES, median, Project, table } from './project.js';
import { zodProject } from './tokens.js';

const PAIRS = Number(process.env.PAIRS ?? 5);
const EDITS = Number(process.env.EDITS ?? 200);
const SAMPLE = Number(process.env.SAMPLE ?? 9);

export function isolatedZod(runner) {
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

const OWN_SELECTION = { jest30: ['--onlyChanged'], vitest5: ['--changed', '--sinceLastRun'] };
const COMPARED = RUNNERS.filter(({ name }) => name in OWN_SELECTION && (process.env.RUNNERS ?? name).includes(name));

/** Runs with no footprints, and leaves the history of `--affected` alone. */
const plain = (project, ...flags) => testwire(project, '--state-dir=full.tmp', ...flags);
const missedBy = (run, full) => full.failed.filter((name) => !run.failed.includes(name)).length;
const total = (values) => values.reduce((sum, value) => sum + value, 0);

/** Makes each edit in turn, from the passes of the green project, and lists what `work` returns. */
function withEdits(project, edits, work) {
  testwire(project, '--affected');
  const [state, green] = ['.testwire', 'green.tmp'].map(project.path);
  fs.cpSync(state, green, { recursive: true });
  return edits.map((edit) => {
    project.write({ [edit.file]: edit.edited });
    const result = work(edit);
    project.write({ [edit.file]: edit.text });
    fs.rmSync(state, { recursive: true });
    fs.cpSync(green, state, { recursive: true });
    return result;
  });
}

const PLACES = { 'in functions': slipsInFunctions, 'outside functions': editsOutsideFunctions };

function soundnessOf(runner, place) {
  const project = isolatedZod(runner);
  const count = EDITS / Object.keys(OWN_SELECTION).length / Object.keys(PLACES).length;
  const trials = withEdits(project, PLACES[place](project).slice(0, count), ({ file, kind, turn }) => {
    const ours = testwire(project, '--affected');
    // Vitest's full run shares its modules to save time. If that fails other files, an isolated run decides.
    const quick = project.isJest ? undefined : plain(project, '--no-isolate');
    const full = String(quick?.failed) === String(ours.failed) ? quick : plain(project);
    if (missedBy(ours, full)) console.log('Missed:', runner.name, { file, kind, turn });
    return { ours, full };
  });
  return {
    runner: runner.name,
    edits: `${trials.length} ${place}`,
    'that fail a test': trials.filter(({ full }) => full.failed.length).length,
    'missed files': total(trials.map(({ ours, full }) => missedBy(ours, full))),
    'files run, median': median(trials.map(({ ours }) => ours.ran)),
  };
}

/** Compares `--affected` with a full run after each edit. */
export function soundness() {
  const rows = COMPARED.flatMap((runner) => Object.keys(PLACES).map((place) => soundnessOf(runner, place)));
  table('Edits to zod, under `--affected` and in a full run', rows);
}

/** Times `--affected` and the runner's own selection on the first of the same edits. */
export function selections() {
  const rows = COMPARED.flatMap((runner) => {
    const project = isolatedZod(runner);
    const own = OWN_SELECTION[runner.name];
    for (const flag of own) plain(project, flag);
    const trials = withEdits(project, slipsInFunctions(project).slice(0, SAMPLE), ({ file }) => {
      // A comment of its own makes each run compile the edited file, as the first run after an edit must.
      const fresh = (name, run) => {
        fs.appendFileSync(project.path(file), `// ${name}\n`);
        return [name, run()];
      };
      return Object.fromEntries([
        fresh('--affected', () => testwire(project, '--affected')),
        ...own.map((flag) => fresh(flag, () => plain(project, flag))),
        fresh('full', () => plain(project)),
      ]);
    });
    return ['--affected', ...own].map((flag) => ({
      runner: runner.name,
      selection: flag,
      'time over a full run': median(trials.map((runs) => runs[flag].wall / runs.full.wall)).toFixed(2),
      'missed files': total(trials.map((runs) => missedBy(runs[flag], runs.full))),
      'full run, ms': Math.round(median(trials.map(({ full }) => full.wall))),
    }));
  });
  table(`${SAMPLE} edits to zod under each selection; medians`, rows);
}

export function affected() {
  const rows = FAMILIES.flatMap((runner) => {
    const project = isolatedZod(runner);
    const wall = (...args) => testwire(project, ...args).wall;
    wall('--affected');
    return [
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
