import { comparePairs, FAMILIES, Project, table } from './project.js';

/** The least that any command in front of a runner can do. */
const WRAPPER = `import { spawn } from 'node:child_process';
spawn(process.execPath, process.argv.slice(2), { stdio: 'inherit' }).on('exit', (code) => { process.exitCode = code; });`;

export function wrapper() {
  const rows = FAMILIES.map((runner) => {
    const { family } = runner;
    const project = new Project(runner, {
      'a.test.js': "test('passes', () => { expect(1).toBe(1); });",
      'wrapper.mjs': WRAPPER,
    });
    const words = project.isJest ? [] : ['run'];
    project.write({ 'package.json': JSON.stringify({ scripts: { test: [family, ...words].join(' ') } }) });
    const flag = `--${project.isJest ? 'reporters' : 'reporter'}=testwire/${family}`;
    const wrapped = () => project.node(['wrapper.mjs', `node_modules/.bin/${family}`, ...words, flag]).wall;
    const ours = () => project.node(['node_modules/.bin/testwire', 'run']).wall;
    return { runner: runner.name, ...comparePairs(Number(process.env.PAIRS ?? 41), wrapped, ours) };
  });
  table('`testwire run` on one test, against a wrapper that only starts the runner with the reporter', rows);
}
