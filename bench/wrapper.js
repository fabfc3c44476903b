import { execFileSync } from 'node:child_process';
import { comparePairs, FAMILIES, Project, table } from './project.js';

const NPM = execFileSync('sh', ['-c', 'command -v npm'], { encoding: 'utf8' }).trim();

export function wrapper() {
  const rows = FAMILIES.map((runner) => {
    const project = new Project(runner, { 'a.test.js': "test('passes', () => { expect(1).toBe(1); });" });
    const test = project.isJest ? 'jest --reporters=testwire/jest' : 'vitest run --reporter=testwire/vitest';
    project.write({ 'package.json': JSON.stringify({ scripts: { test } }) });
    const wrapped = () => project.node([NPM, 'test']).wall;
    const ours = () => project.node(['node_modules/.bin/testwire', 'run']).wall;
    return { runner: runner.name, ...comparePairs(Number(process.env.PAIRS ?? 41), wrapped, ours) };
  });
  table('`testwire run` on one test, against `npm test` with the reporter', rows);
}
