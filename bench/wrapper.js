import { execFileSync } from 'node:child_process';
import { comparePairs, FAMILIES, Project, table } from './project.js';

const NPM = execFileSync('sh', ['-c', 'command -v npm'], { encoding: 'utf8' }).trim();

/** No command that is written for Node can cost less than this. */
const EMPTY_WRAPPER = "require('node:child_process').spawn('npm', ['test'], { stdio: 'inherit' })";

export function wrapper() {
  const rows = FAMILIES.map((runner) => {
    const project = new Project(runner, { 'a.test.js': "test('passes', () => { expect(1).toBe(1); });" });
    const test = project.isJest ? 'jest --reporters=testwire/jest' : 'vitest run --reporter=testwire/vitest';
    project.write({ 'package.json': JSON.stringify({ scripts: { test } }) });
    const wrapped = () => project.node([NPM, 'test']).wall;
    const ours = () => project.node(['node_modules/.bin/testwire', 'run']).wall;
    const empty = () => project.node(['--eval', EMPTY_WRAPPER]).wall;
    const pairs = Number(process.env.PAIRS ?? 41);
    const floor = comparePairs(pairs, wrapped, empty).ratio;
    return { runner: runner.name, ...comparePairs(pairs, wrapped, ours), 'an empty wrapper': floor };
  });
  table('`testwire run` on one test, against `npm test` with the reporter', rows);
}
