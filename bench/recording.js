import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { isolatedZod } from './affected.js';
import { FAMILIES, inPairs, median, table } from './project.js';

const PAIRS = Number(process.env.PAIRS ?? 5);
/** More folders to time, separated by commas. Each needs testwire installed. Words after a folder go to its test script. */
const PROJECTS = process.env.PROJECTS?.split(',') ?? [];

/** Gives the CPU seconds of a command's whole process tree, and its wall time. */
function timed(cwd, command) {
  const { stderr, status } = spawnSync(
    'bash',
    ['-c', 'TIMEFORMAT="%U %S %R"; time "$@" >/dev/null 2>&1', '-', ...command],
    {
      cwd,
      env: { ...process.env, AI_AGENT: 'bench' },
      encoding: 'utf8',
    },
  );
  if (status !== 0) throw new Error(`${command.join(' ')} failed in ${cwd}`);
  const [user, system, wall] = stderr.trim().split(' ').map(Number);
  return { cpu: user + system, wall };
}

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
  const suites = PROJECTS.length
    ? PROJECTS.map((words) => words.split(' ')).map(([folder, ...args]) => [path.basename(folder), folder, args])
    : FAMILIES.flatMap(zodSuites);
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
