import fs from 'node:fs';
import path from 'node:path';
import { isolatedZod } from './affected.js';
import { FOLDERS, timed } from './folders.js';
import { FAMILIES, inPairs, median, table } from './project.js';

const PAIRS = Number(process.env.PAIRS ?? 5);

function compare(base, other) {
  base();
  const pairs = inPairs(PAIRS, base, other);
  const ratios = (name) => pairs.map(([a, b]) => b[name] / a[name]).sort((a, b) => a - b);
  return {
    'base, CPU s': median(pairs.map(([{ cpu }]) => cpu)).toFixed(1),
    CPU: median(ratios('cpu')).toFixed(2),
    'lowest and highest': [ratios('cpu')[0], ratios('cpu').at(-1)].map((ratio) => ratio.toFixed(2)).join(' to '),
    wall: median(ratios('wall')).toFixed(2),
  };
}

const testwire = (folder, ...args) => timed(folder, ['node_modules/.bin/testwire', 'run', ...args]);

function firstRun(folder, args = []) {
  const npmTest = ['npm', 'test', '--', ...args];
  return compare(
    () => timed(folder, npmTest),
    () => {
      fs.rmSync(path.join(folder, '.testwire'), { recursive: true, force: true });
      return testwire(folder, '--affected', ...args);
    },
  );
}

function zod(runner) {
  const project = isolatedZod(runner);
  project.write({ 'package.json': JSON.stringify({ scripts: { test: project.isJest ? 'jest' : 'vitest run' } }) });
  project.commit();
  return project;
}

/** Vitest's default pool is `forks`. A thread starts sooner, so there the recorder's share is larger. */
function zodSuites(runner) {
  const ways = runner.family === 'jest' ? [[]] : [['--pool=forks'], ['--pool=threads']];
  return ways.map((args) => [['zod', runner.name, ...args].join(', '), zod(runner).root, args]);
}

export function recording() {
  const suites = FOLDERS.length ? FOLDERS : FAMILIES.flatMap(zodSuites);
  table(
    'A first run of `--affected`, over `npm test`',
    suites.map(([suite, folder, args]) => ({ suite, ...firstRun(folder, args) })),
  );
}

/** Each test file starts a process, so no pass can be reused. */
export function unreusable() {
  const rows = FAMILIES.map((runner) => {
    const project = zod(runner);
    const config = project.isJest ? 'jest.config.cjs' : 'vitest.config.mjs';
    project.write({
      'each.cjs': "require('node:child_process').execSync('true');",
      [config]: project.read(config).replace(project.isJest ? '= {' : 'test: {', "$& setupFiles: ['./each.cjs'],"),
    });
    testwire(project.root, '--affected');
    return {
      runner: runner.name,
      ...compare(
        () => testwire(project.root),
        () => testwire(project.root, '--affected'),
      ),
    };
  });
  table('`--affected` on zod where nothing can be reused, over `testwire run`', rows);
}
