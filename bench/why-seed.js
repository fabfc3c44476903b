// This program chooses the mistakes in why-mistakes.json. Run it only to choose them anew: node bench/why-seed.js
import fs from 'node:fs';
import path from 'node:path';
import { shuffled, slipsIn, withMistake } from './slips.js';
import { Upgrade } from './why-project.js';

const CHANGES = [
  ['4.0.0', '4.0.5'],
  ['4.0.14', '4.0.17'],
  ['4.0.0', '4.0.17'],
];
const MISTAKES_EACH = 8;
/** The benchmark runs at most this many of the files that a mistake breaks, which keeps it cheap. */
const MOST_FILES = 3;

/** Lists the slips that are possible on the lines of a file that the tests execute. */
function executedSlips(project, file, { statementMap, s: counts }) {
  const spans = Object.entries(statementMap).map(([id, { start, end }]) => ({ start, end, ran: counts[id] > 0 }));
  return slipsIn(file, project.read(file), (line) => {
    const around = spans.filter(({ start, end }) => start.line <= line && line <= end.line);
    return around.length && around.every(({ ran }) => ran);
  });
}

function seed(from, to) {
  const project = new Upgrade(from, to);
  const green = project.upgradeAndListGreen();
  const flags = ['--coverage.enabled', '--coverage.reporter=json', '--coverage.reportsDirectory=coverage.tmp'];
  if (project.test(green, flags).summary.problems) throw new Error(`red with no mistake: ${project.failingFiles()}`);
  const coverage = JSON.parse(project.read('coverage.tmp/coverage-final.json'));
  const queues = project
    .git('diff', '--name-only')
    .trim()
    .split('\n')
    .filter((file) => coverage[project.path(file)])
    .map((file) => executedSlips(project, file, coverage[project.path(file)]));

  // The edited files take turns, so that the largest does not get every mistake.
  const mistakes = [];
  for (let turn = 0; mistakes.length < MISTAKES_EACH && queues.some(({ length }) => length); turn++) {
    const slip = queues[turn % queues.length].shift();
    const tests =
      slip && withMistake(project.root, slip, () => project.test(green).summary.failed && project.failingFiles());
    if (tests) mistakes.push({ ...slip, tests: shuffled(tests).slice(0, MOST_FILES) });
    if (slip) console.error(`${from} to ${to}: ${slip.file}:${slip.line} ${tests ? 'fails a test' : 'fails no test'}`);
  }
  return { from, to, mistakes };
}

const changes = CHANGES.map(([from, to]) => seed(from, to));
fs.writeFileSync(path.join(import.meta.dirname, 'why-mistakes.json'), `${JSON.stringify(changes, null, 2)}\n`);
