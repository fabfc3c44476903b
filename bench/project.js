import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { RUNNERS } from '../test/support/runners.js';
import { stageModules } from '../test/support/stage.js';

export const FAMILIES = RUNNERS.filter(({ name }) => name === 'jest30' || name === 'vitest4');

const home = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'testwire-bench-')));
process.on('exit', () => fs.rmSync(home, { recursive: true, force: true }));

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export function table(title, rows) {
  const columns = Object.keys(rows[0]);
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const body = rows.map((row) => line(columns.map((column) => row[column])));
  console.log([`\n## ${title}\n`, line(columns), line(columns.map(() => '---')), ...body].join('\n'));
}

/** A project under git, as most are, with the built packages installed. */
export class Project {
  constructor(runner, files) {
    this.runner = runner;
    this.isJest = runner.family === 'jest';
    this.root = fs.mkdtempSync(path.join(home, 'project-'));
    stageModules(runner, this.path('node_modules'));
    this.write({
      'package.json': '{}',
      '.gitignore': 'node_modules\n*.tmp\n',
      'jest.config.cjs': "module.exports = { transform: {}, cacheDirectory: '<rootDir>/node_modules/.jest' };",
      'vitest.config.mjs': 'export default { test: { globals: true } };',
      'node_modules/nothing/index.js': 'module.exports = class {};',
      'node_modules/nothing/package.json': '{ "name": "nothing", "main": "index.js" }',
      'node_modules/peak.cjs': `const { writeFileSync } = require('node:fs');
        if (!process.send && require('node:worker_threads').isMainThread) process.on('exit', () => writeFileSync('peak.tmp', String(process.resourceUsage().maxRSS)));`,
      ...files,
    });
    this.commit();
  }

  commit() {
    for (const args of [
      ['init'],
      ['add', '--all'],
      ['-c', 'user.name=bench', '-c', 'user.email=bench@example.test', 'commit', '--message=work'],
    ]) {
      spawnSync('git', args, { cwd: this.root });
    }
  }

  path = (name) => path.join(this.root, name);
  read = (name) => fs.readFileSync(this.path(name), 'utf8');

  git = (...args) => execFileSync('git', args, { cwd: this.root, encoding: 'utf8' });

  remove(...names) {
    for (const name of names) fs.rmSync(this.path(name), { recursive: true, force: true });
  }

  write(files) {
    for (const [name, text] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
      fs.writeFileSync(this.path(name), text);
    }
  }

  /** Runs Node, and gives what it printed, its wall time in ms, and the peak memory of the main process in MB. */
  node(args, env = {}) {
    const began = performance.now();
    const { stdout, stderr, status } = spawnSync(this.runner.node, ['--require', './node_modules/peak.cjs', ...args], {
      cwd: this.root,
      env: {
        PATH: `${path.dirname(this.runner.node)}:${process.env.PATH}`,
        HOME: process.env.HOME,
        AI_AGENT: 'bench',
        ...env,
      },
      encoding: 'utf8',
      maxBuffer: 1e9,
    });
    if (status !== 0 && status !== 1)
      throw new Error(`${args.join(' ')} ended with ${status}:\n${stderr.slice(-2000)}`);
    return { stdout, stderr, wall: performance.now() - began, peak: Number(this.read('peak.tmp')) / 1024 };
  }

  /** `reporter` is `ours`, `nothing`, or `agent` for the runner's own agent reporter. */
  run(reporter, { args = [], nodeArgs = [], env } = {}) {
    const name = reporter === 'ours' ? `testwire/${this.runner.family}` : reporter;
    // Jest takes the words after --reporters for more reporters, so that flag comes last.
    const flags = this.isJest ? [...args, `--reporters=${name}`] : ['run', `--reporter=${name}`, ...args];
    const run = this.node([...nodeArgs, `node_modules/.bin/${this.runner.family}`, ...flags], env);
    if (reporter === 'ours' && !/"status":"(success|failure)"/.test(run.stdout))
      throw new Error(`the run went wrong:\n${run.stdout}${run.stderr}`);
    return run;
  }
}

/** Files of `perFile` quick tests, of which one in `failEvery` fails with an error of its own. */
export function suite(tests, { perFile = 500, failEvery = 100 } = {}) {
  const file = (index) => {
    const cases = Array.from({ length: perFile }, (_, n) => {
      const id = index * perFile + n;
      return `  test('handles case ${id}', () => { expect({ id: ${id} }).toEqual({ id: ${id % failEvery ? id : -1 - id} }); });`;
    });
    return [`test/part${index}.test.js`, `describe('part ${index}', () => {\n${cases.join('\n')}\n});\n`];
  };
  return Object.fromEntries(Array.from({ length: tests / perFile }, (_, index) => file(index)));
}

/**
 * Times two commands in pairs, taking turns to go first, so that a drift of the machine favours neither.
 * It returns the median of the pairs' ratios, and the interval that holds the true median with 95% confidence.
 */
export function comparePairs(pairs, base, other) {
  base();
  other();
  const times = inPairs(pairs, base, other);
  const ratios = times.map(([a, b]) => b / a).sort((a, b) => a - b);
  const low = Math.max(0, Math.floor((pairs - 1.96 * Math.sqrt(pairs)) / 2) - 1);
  return {
    base: `${Math.round(median(times.map(([a]) => a)))} ms`,
    ratio: median(ratios).toFixed(3),
    '95% interval': `${ratios[low].toFixed(3)} to ${ratios.at(-1 - low).toFixed(3)}`,
    pairs,
  };
}

/** Calls two functions in pairs, taking turns to go first. Each pair has the result of `base` first. */
export function inPairs(pairs, base, other) {
  return Array.from({ length: pairs }, (_, pair) => (pair % 2 ? [other(), base()].reverse() : [base(), other()]));
}
