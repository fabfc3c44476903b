import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { FOLDERS, git, TEST, timed } from './folders.js';
import { inPairs, median, table } from './project.js';

// These parts need PROJECTS: clean git checkouts whose tests pass under Vitest.

const FIXES = Number(process.env.FIXES ?? 10);
const PAIRS = Number(process.env.PAIRS ?? 3);
const GRACE_SECONDS = 2;
/** testwire's state, and the results by which Vitest sorts its files. */
const STATE = ['.testwire', 'node_modules/.vite/vitest'];

const ours = (args) => ['node_modules/.bin/testwire', 'run', '--affected', '--fail-fast', '--json', '--brief', ...args];
const npmTest = (args) => ['npm', 'test', '--', ...args];

function clearState(folder) {
  for (const name of STATE) fs.rmSync(path.join(folder, name), { recursive: true, force: true });
}

function copyState(from, to) {
  clearState(to);
  for (const name of STATE.filter((one) => fs.existsSync(path.join(from, one))))
    fs.cpSync(path.join(from, name), path.join(to, name), { recursive: true });
}

/** Undoes the source of each fix that came with tests, newest first. It yields those test files, and then puts the source back. */
function* undoneFixes(folder) {
  for (const commit of git(folder, 'log', '--no-merges', '--grep=^fix', '--format=%h').trim().split('\n')) {
    const files = git(folder, 'show', '--name-only', '--format=', commit).trim().split('\n');
    const [tests, source] = [true, false].map((isTest) => files.filter((file) => TEST.test(file) === isTest));
    if (!tests.length || !source.length || !source.every((file) => /\.tsx?$/.test(file))) continue;
    const input = git(folder, 'show', commit, '--', ...source);
    const apply = (...flags) => spawnSync('git', ['apply', ...flags], { cwd: folder, input }).status === 0;
    if (!apply('--reverse')) continue;
    try {
      yield { commit, tests };
    } finally {
      apply();
    }
  }
}

function timesToRed(folder, args) {
  const green = fs.mkdtempSync(path.join(tmpdir(), 'testwire-green-'));
  clearState(folder);
  timed(folder, ours(args));
  const whole = timed(folder, npmTest(args)).wall;
  copyState(folder, green);
  const red = (command, isCold) => {
    if (isCold) clearState(folder);
    else copyState(green, folder);
    const { ok, wall, stdout } = timed(folder, command, { mayFail: true });
    return ok ? Number.POSITIVE_INFINITY : (wall - (stdout.includes('"BAILED"') ? GRACE_SECONDS : 0)) / whole;
  };
  const rows = [];
  for (const { commit, tests } of undoneFixes(folder)) {
    // A fix of types, or one for another runtime, fails no test here.
    if (timed(folder, npmTest([...args, '--passWithNoTests', ...tests]), { mayFail: true }).ok) continue;
    rows.push({
      'with passes': red(ours(args)),
      'with no earlier run': red(ours(args), true),
      ...(!process.env.ONLY_OURS && {
        '--bail': red(npmTest([...args, '--bail=1'])),
        '--bail --changed': red(npmTest([...args, '--bail=1', '--changed'])),
      }),
    });
    console.log(commit, ...Object.values(rows.at(-1)).map((ratio) => ratio.toFixed(2)));
    if (rows.length === FIXES) break;
  }
  fs.rmSync(green, { recursive: true });
  const spread = (ratios) => `${median(ratios).toFixed(2)} (${Math.max(...ratios).toFixed(2)})`;
  const columns = Object.keys(rows[0]).map((name) => [name, spread(rows.map((row) => row[name]))]);
  return { fixes: rows.length, '`npm test`, s': whole.toFixed(0), ...Object.fromEntries(columns) };
}

export function red() {
  const rows = FOLDERS.map(([suite, folder, args]) => ({ suite, ...timesToRed(folder, args) }));
  if (rows.length) table('Wall time to a red verdict over `npm test`: the median, and the highest', rows);
}

/** A first run orders its files only if there is an edit. So an added comment makes the same green run take another order. */
function greenOrder(folder, args) {
  const [{ commit }] = undoneFixes(folder);
  const files = git(folder, 'show', '--name-only', '--format=', commit).trim().split('\n');
  const file = path.join(
    folder,
    files.find((one) => !TEST.test(one)),
  );
  const text = fs.readFileSync(file, 'utf8');
  const run = (added) => () => {
    fs.rmSync(path.join(folder, '.testwire'), { recursive: true, force: true });
    fs.writeFileSync(file, text + added);
    try {
      return timed(folder, ours([...args, '--maxWorkers=2'])).wall;
    } finally {
      fs.writeFileSync(file, text);
    }
  };
  const pairs = inPairs(PAIRS, run(''), run('// edited\n'));
  const ratios = pairs.map(([own, ordered]) => ordered / own);
  return {
    "the runner's order, s": median(pairs.map(([own]) => own)).toFixed(0),
    ratio: median(ratios).toFixed(2),
    'lowest and highest': [Math.min, Math.max].map((pick) => pick(...ratios).toFixed(2)).join(' to '),
  };
}

export function order() {
  const rows = FOLDERS.map(([suite, folder, args]) => ({ suite, ...greenOrder(folder, args) }));
  if (rows.length) table("A green run with two workers, over the same run in the runner's own order", rows);
}
