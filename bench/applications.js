import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { FOLDERS, git, TEST, timed } from './folders.js';
import { median, table } from './project.js';
import { isNamed, shuffled, slipsIn, withMistake } from './slips.js';

// This part needs PROJECTS: clean git checkouts of applications whose tests pass. It checks out their earlier commits.

const MISTAKES = Number(process.env.MISTAKES ?? 10);
const MISTAKES_IN_A_CHANGE = 4;
const TRIES_IN_A_FILE = 6;
const [LEAST_FILES, MOST_FILES] = [3, 12];

const lines = (text) => text.split('\n').filter(Boolean);

/** Runs the command, and gives its last line and its CPU time. */
function testwire(folder, ...args) {
  const command = ['env', 'TESTWIRE_BUDGET=0', 'node_modules/.bin/testwire', ...args];
  const { stdout, cpu, ok } = timed(folder, command, { mayFail: true });
  return { ...JSON.parse(lines(stdout).at(-1)), cpu, ok };
}

/** Lists the commits that edit tests and 3 to 12 source files, newest first. The installed packages must serve them all. */
function* changesOf(folder) {
  for (const commit of lines(git(folder, 'log', '--no-merges', '--format=%h', '--', '.'))) {
    const files = lines(git(folder, 'show', '--name-only', '--relative', '--diff-filter=d', '--format=', commit));
    const source = files.filter((file) => /\.[jt]sx?$/.test(file) && !TEST.test(file));
    if (source.length >= LEAST_FILES && source.length <= MOST_FILES && files.some((file) => TEST.test(file)))
      yield { commit, source };
  }
}

/** Says whether a test is older than the change. A test of new code has no earlier pass that undoing an edit could bring back. */
function isOld(folder, file, name) {
  const isTracked = git(folder, 'ls-files', file) !== '';
  return isTracked && git(folder, 'show', `HEAD:./${file}`).includes(name.split(' > ').at(-1));
}

/** Lists a few old test files that import a file, directly or through one other module. */
function testsNear(folder, file) {
  const importersOf = (one) => {
    const pattern = `from ['"].*/${path.parse(one).name}(\\.[jt]sx?)?['"]`;
    return lines(spawnSync('git', ['grep', '-lE', pattern], { cwd: folder, encoding: 'utf8' }).stdout);
  };
  const direct = importersOf(file);
  return [...new Set([...direct, ...direct.flatMap(importersOf)])].filter((one) => TEST.test(one)).slice(0, 2);
}

/** Finds mistakes that fail an old test, each in another file of the change. */
function seed(folder, source, most) {
  const mistakes = [];
  for (const file of shuffled(source)) {
    const tests = mistakes.length < most ? testsNear(folder, file) : [];
    const failsOldTest = () =>
      testwire(folder, 'run', '--state-dir=false', ...tests, '--coverage=false').data.failures.some((failure) =>
        isOld(folder, failure.file, failure.testName),
      );
    const slips = tests.length ? slipsIn(file, fs.readFileSync(path.join(folder, file), 'utf8'), () => true) : [];
    const found = slips.slice(0, TRIES_IN_A_FILE).find((slip) => withMistake(folder, slip, failsOldTest));
    if (found) mistakes.push(found);
  }
  return mistakes;
}

function inquire(folder) {
  const why = testwire(folder, 'why', '--timeout=30m');
  const hasOldTest = ({ tests }) => tests.some(({ at, test }) => isOld(folder, at.replace(/:\d+$/, ''), test));
  return { why, ofOldTests: why.data.causes.filter(hasOldTest) };
}

/** Does `work` while a commit is the uncommitted change. */
function asUncommitted(folder, commit, work) {
  git(folder, 'checkout', '--quiet', '--force', commit);
  git(folder, 'reset', '--quiet', 'HEAD^');
  try {
    return work();
  } finally {
    git(folder, 'reset', '--quiet', '--hard', commit);
  }
}

/** Each mistake starts from the state that a green run of the commit's parent left. */
function tryChange(folder, args, { commit, source }, most) {
  const [state, saved] = ['.testwire', 'node_modules/.cache/testwire-bench'].map((name) => path.join(folder, name));
  const copy = (from, to) => {
    fs.rmSync(to, { recursive: true, force: true });
    fs.cpSync(from, to, { recursive: true, preserveTimestamps: true });
  };
  const run = () => testwire(folder, 'run', '--affected', '--fail-fast', ...args);
  const mistakes = asUncommitted(folder, commit, () => seed(folder, source, Math.min(most, MISTAKES_IN_A_CHANGE)));
  git(folder, 'checkout', '--quiet', `${commit}^`);
  // A pass of a later commit, which was tried before, would become the baseline.
  for (const name of ['history', 'runs', 'edits']) fs.rmSync(path.join(state, name), { recursive: true, force: true });
  if (!mistakes.length || !run().ok) return undefined;
  copy(state, saved);
  return asUncommitted(folder, commit, () => {
    if (!run().ok) return undefined;
    const proof = testwire(folder, 'prove', '--since=HEAD', '--timeout=30m');
    const answers = mistakes.map((mistake) => {
      copy(saved, state);
      return withMistake(folder, mistake, () => ({ mistake, red: run(), ...inquire(folder) }));
    });
    return { proof, answers };
  });
}

function tryApplication(folder, args) {
  const head = git(folder, 'rev-parse', 'HEAD').trim();
  const suite = timed(folder, ['npm', 'test', '--', ...args]);
  const [rows, proofs] = [[], []];
  try {
    for (const change of changesOf(folder)) {
      const { proof, answers = [] } = tryChange(folder, args, change, MISTAKES - rows.length) ?? {};
      if (proof) proofs.push(proof.cpu / suite.cpu);
      if (proof) console.log(change.commit, 'prove', proofs.at(-1).toFixed(2), proof.data.trials, proof.headline);
      for (const { mistake, red, why, ofOldTests } of answers) {
        const place = (red.data.suspects ?? []).findIndex(({ file }) => file === mistake.file) + 1;
        rows.push({
          place,
          isRight: isNamed(mistake, ofOldTests),
          isInReason:
            ofOldTests.length > 0 &&
            ofOldTests.every((cause) => isNamed(mistake, [cause]) || cause.reason?.includes(mistake.file)),
          trials: why.data.trials,
          time: why.cpu / suite.cpu,
        });
        console.log(change.commit, change.source.length, JSON.stringify({ ...mistake, ...rows.at(-1) }), why.headline);
      }
      if (rows.length === MISTAKES) break;
    }
  } finally {
    git(folder, 'checkout', '--quiet', '--force', head);
  }
  const spread = (ratios) => `${median(ratios).toFixed(2)} (${Math.max(...ratios).toFixed(2)})`;
  return {
    '`npm test`, s': suite.cpu.toFixed(0),
    changes: proofs.length,
    mistakes: rows.length,
    'first suspect is guilty': rows.filter(({ place }) => place === 1).length,
    '`why` is right': rows.filter(({ isRight }) => isRight).length,
    'or names its file as new code': rows.filter(({ isInReason }) => isInReason).length,
    '`why`': spread(rows.map(({ time }) => time)),
    '`prove`': spread(proofs),
  };
}

export function applications() {
  const rows = FOLDERS.map(([name, folder, args]) => ({ name, ...tryApplication(folder, args) }));
  if (rows.length)
    table('Seeded mistakes in real changes. CPU times are over `npm test`: the median, and the highest', rows);
}
