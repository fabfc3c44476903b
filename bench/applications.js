import fs from 'node:fs';
import path from 'node:path';
import { FOLDERS, git, TEST, timed } from './folders.js';
import { median, table } from './project.js';
import { isNamed, slipsIn, withMistake } from './slips.js';

// This part needs PROJECTS: clean git checkouts of applications whose tests pass. It checks out their earlier commits.

const MISTAKES = Number(process.env.MISTAKES ?? 10);
const MISTAKES_IN_A_CHANGE = 3;
const TRIES_IN_A_FILE = 3;
const LEAST_FILES = 3;

const lines = (text) => text.split('\n').filter(Boolean);

/** Runs the command, and gives its last line and its wall time. */
function testwire(folder, ...args) {
  const command = ['env', 'TESTWIRE_BUDGET=0', 'node_modules/.bin/testwire', ...args];
  const { stdout, wall, ok } = timed(folder, command, { mayFail: true });
  return { ...JSON.parse(lines(stdout).at(-1)), wall, ok };
}

/** Lists the commits that edit tests and several source files, newest first. The installed packages must serve them all. */
function* changesOf(folder) {
  for (const commit of lines(git(folder, 'log', '--no-merges', '--format=%h', '--', '.'))) {
    const files = lines(git(folder, 'show', '--name-only', '--relative', '--diff-filter=d', '--format=', commit));
    const source = files.filter((file) => /\.[jt]sx?$/.test(file) && !TEST.test(file));
    if (source.length >= LEAST_FILES && files.some((file) => TEST.test(file))) yield { commit, source };
  }
}

function slipsOnAddedLines(folder, commit, file) {
  const hunks = [...git(folder, 'show', '--unified=0', commit, '--', file).matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))?/gm)];
  const isAdded = (line) => hunks.some(([, first, count = 1]) => line >= first && line - first < count);
  return slipsIn(file, fs.readFileSync(path.join(folder, file), 'utf8'), isAdded);
}

/** Finds mistakes that fail a test, each in another file of the change. */
function seed(folder, { commit, source }, run) {
  const mistakes = [];
  for (const file of source) {
    const tries = slipsOnAddedLines(folder, commit, file).slice(0, TRIES_IN_A_FILE);
    mistakes.push(...[tries.find((slip) => withMistake(folder, slip, () => !run().ok)) ?? []].flat());
    if (mistakes.length === MISTAKES_IN_A_CHANGE) break;
  }
  return mistakes;
}

/** Makes a commit the uncommitted change, after a green run of its parent. Each mistake starts from the state that run left. */
function tryChange(folder, args, change, most) {
  const [state, saved] = ['.testwire', 'node_modules/.cache/testwire-bench'].map((name) => path.join(folder, name));
  const copy = (from, to) => {
    fs.rmSync(to, { recursive: true, force: true });
    fs.cpSync(from, to, { recursive: true, preserveTimestamps: true });
  };
  const run = () => testwire(folder, 'run', '--affected', '--fail-fast', ...args);
  git(folder, 'checkout', '--quiet', '--force', `${change.commit}^`);
  if (!run().ok) return undefined;
  copy(state, saved);
  git(folder, 'checkout', '--quiet', change.commit);
  git(folder, 'reset', '--quiet', 'HEAD^');
  try {
    if (!run().ok) return undefined;
    const proof = testwire(folder, 'prove', '--since=HEAD', '--timeout=30m');
    const answers = seed(folder, change, run)
      .slice(0, most)
      .map((mistake) => {
        copy(saved, state);
        return withMistake(folder, mistake, () => ({
          mistake,
          red: run(),
          why: testwire(folder, 'why', '--timeout=30m'),
        }));
      });
    return { proof, answers };
  } finally {
    git(folder, 'reset', '--quiet', '--hard', change.commit);
  }
}

function tryApplication(folder, args) {
  const head = git(folder, 'rev-parse', 'HEAD').trim();
  const suite = timed(folder, ['npm', 'test', '--', ...args]).wall;
  const [rows, proofs] = [[], []];
  try {
    for (const change of changesOf(folder)) {
      const { proof, answers = [] } = tryChange(folder, args, change, MISTAKES - rows.length) ?? {};
      if (proof) proofs.push(proof.wall / suite);
      if (proof) console.log(change.commit, 'prove', proofs.at(-1).toFixed(2), proof.data.trials, proof.headline);
      for (const { mistake, red, why } of answers) {
        const place = (red.data.suspects ?? []).findIndex(({ file }) => file === mistake.file) + 1;
        rows.push({
          place,
          isRight: isNamed(mistake, why.data.causes),
          trials: why.data.trials,
          time: why.wall / suite,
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
    '`npm test`, s': suite.toFixed(0),
    changes: proofs.length,
    mistakes: rows.length,
    'first suspect is guilty': rows.filter(({ place }) => place === 1).length,
    '`why` is right': rows.filter(({ isRight }) => isRight).length,
    '`why`': spread(rows.map(({ time }) => time)),
    '`prove`': spread(proofs),
  };
}

export function applications() {
  const rows = FOLDERS.map(([name, folder, args]) => ({ name, ...tryApplication(folder, args) }));
  if (rows.length)
    table('Seeded mistakes in real changes. Times are over `npm test`: the median, and the highest', rows);
}
