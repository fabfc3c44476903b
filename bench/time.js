import fs from 'node:fs';
import { profile } from './profile.js';
import { comparePairs, FAMILIES, median, Project, suite, table } from './project.js';

const PAIRS = Number(process.env.PAIRS ?? 21);
const ms = (value) => `${Math.round(value)} ms`;
const repeat = (count, make) => Array.from({ length: count }, make);

/** Leaves 50 runs in the history: copies of a real one, in the older half of which every test passed. */
function fillHistory(project) {
  project.run('ours');
  const folder = project.path('.testwire/history');
  const [name] = fs.readdirSync(folder);
  const [head, passed] = fs.readFileSync(`${folder}/${name}`, 'utf8').split('\n');
  const run = JSON.parse(head);
  const all = [...JSON.parse(passed).match(/.{12}/g), ...run.failures.map(({ id }) => id)].sort().join('');
  for (let index = 1; index < 50; index++) {
    const id = `exec_${String(index).padStart(8, '0')}`;
    const [failures, ids] = index < 25 ? [run.failures, passed] : [[], `"${all}"`];
    fs.writeFileSync(
      `${folder}/${id}.ndjson`,
      `${JSON.stringify({ ...run, id, time: run.time - index, failures })}\n${ids}\n`,
    );
  }
}

export function overhead() {
  const walls = [];
  for (const runner of FAMILIES) {
    const project = new Project(runner, suite(10_000));
    fillHistory(project);
    const wall = (reporter) => () => project.run(reporter).wall;
    walls.push({ runner: runner.name, ...comparePairs(PAIRS, wall('nothing'), wall('ours')) });
  }
  table('10,000 tests, 1% failing, history on, against a reporter that does nothing', walls);
}

export function load() {
  const rows = FAMILIES.map((runner) => {
    const project = new Project(runner, {});
    // A runner has loaded these before any reporter.
    const script = `for (const name of ['fs', 'path', 'url', 'util', 'os', 'crypto', 'child_process', 'module']) await import('node:' + name);
      const require = (await import('node:module')).createRequire(process.cwd() + '/');
      const began = performance.now(); await import('testwire/${runner.family}'); const loaded = performance.now();
      require('./node_modules/testwire/dist/${runner.family}-engine.cjs');
      console.log(JSON.stringify([loaded - began, performance.now() - loaded]));`;
    const times = repeat(21, () => JSON.parse(project.node(['--input-type=module', '--eval', script]).stdout));
    const [reporter, engine] = [0, 1].map((at) => `${median(times.map((pair) => pair[at])).toFixed(1)} ms`);
    return { runner: runner.name, 'the reporter': reporter, 'its engine, later': engine };
  });
  table('Loading a reporter: medians of 21', rows);
}

/** In workers, so that the main process holds the reporter and not the tests. */
const inWorkers = ({ family }) => ({ args: ['--maxWorkers=2', ...(family === 'jest' ? ['--no-cache'] : [])] });

export function memory() {
  const rows = FAMILIES.map((runner) => {
    const project = new Project(runner, suite(100_000, { perFile: 1000 }));
    const [nothing, ours] = ['nothing', 'ours'].map((reporter) =>
      Math.round(median(repeat(3, () => project.run(reporter, inWorkers(runner)).peak))),
    );
    return { runner: runner.name, nothing: `${nothing} MB`, ours: `${ours} MB`, added: `${ours - nothing} MB` };
  });
  table("The main process's peak memory at 100,000 tests: medians of 3", rows);
}

export function scale() {
  const rows = FAMILIES.map((runner) => {
    const options = inWorkers(runner);
    const [small, large] = [10_000, 100_000].map((tests) => new Project(runner, suite(tests, { perFile: 1000 })));
    const [few, many] = [small, large].map((project) => profile(project, options)());
    const failing = profile(new Project(runner, suite(10_000, { perFile: 1000, failEvery: 1 })), options);
    return {
      runner: runner.name,
      '10,000 tests': ms(few),
      '100,000 tests': ms(many),
      ratio: (many / few).toFixed(1),
      '10,000 distinct failures: `complete`': ms(failing(/engine\/run\.ts #?end/)),
      'and all our work': ms(failing()),
    };
  });
  table('Time in our code at scale: one run each', rows);
}
