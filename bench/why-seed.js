// This program chooses the mistakes in why-mistakes.json. Run it only to choose them anew: node bench/why-seed.js
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Upgrade } from './why-project.js';

const CHANGES = [
  ['4.0.0', '4.0.5'],
  ['4.0.14', '4.0.17'],
  ['4.0.0', '4.0.17'],
];
const MISTAKES_EACH = 8;
/** The benchmark runs at most this many of the files that a mistake breaks, which keeps it cheap. */
const MOST_FILES = 3;
const SLIPS = [
  [/ === /, () => ' !== '],
  [/ !== /, () => ' === '],
  [/ && /, () => ' || '],
  [/ \|\| /, () => ' && '],
  [/ [<>]= /, (text) => text.replace('=', '')],
  [/ [<>] /, (text) => `${text.trimEnd()}= `],
  [/\btrue\b/, () => 'false'],
  [/\bfalse\b/, () => 'true'],
  [/if \(!/, () => 'if ('],
  [/: "\w+",/, (text) => text.replace(/.",/, '",')],
  [/^ +[\w.]+(\(.*\)| = .*);$/, () => ''],
];

/** The order looks random, and is the same on every machine. */
const shuffled = (items) =>
  items
    .map((item) => [createHash('sha256').update(JSON.stringify(item)).digest('hex'), item])
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, item]) => item);

/** Lists the slips that are possible on the lines of a file that the tests execute. */
function slipsIn(project, file, { statementMap, s: counts }) {
  const spans = Object.entries(statementMap).map(([id, { start, end }]) => ({ start, end, ran: counts[id] > 0 }));
  return project
    .read(file)
    .split('\n')
    .flatMap((text, at) => {
      const around = spans.filter(({ start, end }) => start.line <= at + 1 && at + 1 <= end.line);
      if (!around.length || !around.every(({ ran }) => ran) || /^\s*(\/\/|\/?\*)/.test(text)) return [];
      return SLIPS.flatMap(([pattern, spoil]) => {
        const [right] = pattern.exec(text) ?? [];
        return right ? { file, line: at + 1, right, wrong: spoil(right) } : [];
      });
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
    .map((file) => shuffled(slipsIn(project, file, coverage[project.path(file)])));

  // The edited files take turns, so that the largest does not get every mistake.
  const mistakes = [];
  for (let turn = 0; mistakes.length < MISTAKES_EACH && queues.some(({ length }) => length); turn++) {
    const slip = queues[turn % queues.length].shift();
    const tests = slip && project.withMistake(slip, () => project.test(green).summary.failed && project.failingFiles());
    if (tests) mistakes.push({ ...slip, tests: shuffled(tests).slice(0, MOST_FILES) });
    if (slip) console.error(`${from} to ${to}: ${slip.file}:${slip.line} ${tests ? 'fails a test' : 'fails no test'}`);
  }
  return { from, to, mistakes };
}

const changes = CHANGES.map(([from, to]) => seed(from, to));
fs.writeFileSync(path.join(import.meta.dirname, 'why-mistakes.json'), `${JSON.stringify(changes, null, 2)}\n`);
