import fs from 'node:fs';
import path from 'node:path';
import { median, table } from './project.js';
import { isNamed, withMistake } from './slips.js';
import { Upgrade } from './why-project.js';

const RELEASE_TESTS = 'array discriminated-unions enum map number optional pipe preprocess set transform tuple union';

const seeded = () => JSON.parse(fs.readFileSync(path.join(import.meta.dirname, 'why-mistakes.json'), 'utf8'));

/** Runs the suite with footprints, if `suite` lists its files. Then it runs a few files that the mistake breaks, and asks why they fail. */
function inquire(project, suite, mistake) {
  return withMistake(project.root, mistake, () => {
    const ofSuite = suite && project.testAffected(suite);
    const { summary, ...ofFew } = project.test(mistake.tests);
    const { suspects = [] } = ofSuite ?? ofFew;
    if (!summary.problems) throw new Error(`${mistake.file}:${mistake.line} fails no test`);
    const { causes, edits, trials } = project.testwire('why', '--timeout=30m');
    return {
      mistake: `${mistake.file}:${mistake.line}`,
      failures: summary.problems,
      'place among suspects': suspects.findIndex(({ file }) => file === mistake.file) + 1 || 'absent',
      named: isNamed(mistake, causes) ? 'yes' : 'no',
      'ranges named': causes.flatMap((cause) => cause.edits?.flatMap(({ ranges }) => ranges.split(',')) ?? []).length,
      edits,
      trials,
    };
  });
}

/** These counts do not depend on the machine. MISTAKES=1 tries only the first mistake of each change, and FOOTPRINTS=1 adds a run of the suite. */
export function mistakes() {
  const totals = seeded().map(({ from, to, mistakes }) => {
    const project = new Upgrade(from, to);
    const suite = process.env.FOOTPRINTS ? project.upgradeAndListGreen() : void project.upgrade();
    const rows = mistakes.slice(0, Number(process.env.MISTAKES ?? Infinity)).map((one) => inquire(project, suite, one));
    table(`Mistakes that a program seeded in the change from zod ${from} to ${to}`, rows);
    const count = (column, value) => rows.filter((row) => row[column] === value).length;
    const trials = rows.map((row) => row.trials);
    return {
      change: `${from} to ${to}`,
      files: project.git('status', '--porcelain').trim().split('\n').length,
      mistakes: rows.length,
      'first suspect is guilty': count('place among suspects', 1),
      'among the suspects': rows.length - count('place among suspects', 'absent'),
      '`why` names the hunk': count('named', 'yes'),
      'trials, median': median(trials),
      'trials, most': Math.max(...trials),
    };
  });
  table('All seeded mistakes', totals);
}

/** Times `why` against the runner alone on the failing files. The last run must be red. */
function timed(project, situation) {
  const files = project.failingFiles();
  const { causes, edits, trials, wall } = project.testwire('why', '--timeout=30m');
  const once = median([1, 2, 3].map(() => project.run('nothing', { args: files }).wall));
  return {
    situation,
    edits,
    causes: causes.map(({ verdict }) => verdict).join(', '),
    trials,
    'one run of the failing files': `${Math.round(once)} ms`,
    '`why`': `${Math.round(wall)} ms`,
    ratio: (wall / once).toFixed(1),
  };
}

export function why() {
  const { from, to, mistakes } = seeded().at(-1);
  const project = new Upgrade(from, to);
  project.upgrade();
  const rows = [
    withMistake(project.root, mistakes[0], () => {
      project.test(mistakes[0].tests);
      return timed(project, 'one seeded mistake');
    }),
  ];
  project.test(RELEASE_TESTS.split(' ').map((name) => `src/classic/tests/${name}.test.ts`));
  rows.push(timed(project, "the release's own changes of behaviour"));
  table(`\`testwire why\` in the change from zod ${from} to ${to}`, rows);
}
