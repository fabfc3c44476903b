import fs from 'node:fs';
import path from 'node:path';
import { FAMILIES, Project } from './project.js';

// The code and the tests are those that the npm package zod 4 ships (MIT, by Colin McDonnell and contributors).

const CONFIG = {
  alias: { 'zod/v4/core': '/src/core/index.ts', 'zod/v4': '/src/index.ts' },
  pool: 'threads',
  isolate: false,
  maxWorkers: 1,
};

/** Test files run in one thread to save time, so those that change zod's global state are left out. */
const SHARES_STATE = /config\(|setErrorMap|globalRegistry|meta\(\{\s*id|\.prototype\./;

function filesOf(version, wanted) {
  const folder = path.join(import.meta.dirname, `node_modules/zod-${version}/src/v4`);
  const names = fs.readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts') && wanted(name));
  return Object.fromEntries(names.sort().map((name) => [`src/${name}`, fs.readFileSync(path.join(folder, name))]));
}

const sourceOf = (version) => filesOf(version, (name) => !/^mini|tests\//.test(name));

/** One release of zod with its tests as the commit, and the source of a later release as uncommitted edits. */
export class Upgrade extends Project {
  constructor(from, to) {
    const tests = filesOf(from, (name) => name.startsWith('classic/tests/'));
    super(
      FAMILIES.find(({ family }) => family === 'vitest'),
      {
        ...sourceOf(from),
        ...tests,
        'package.json': JSON.stringify({ devDependencies: { vitest: '*' } }),
        'vitest.config.mjs': `export default ${JSON.stringify({ test: CONFIG })};`,
      },
    );
    this.tests = Object.keys(tests);
    this.upgrade = () => this.write(sourceOf(to));
  }

  /** Runs some test files with no history, so that no earlier pass guides the suspects. */
  test(files, args = []) {
    this.#forget('history', 'runs', 'edits');
    return this.testwire('run', '--timeout=3m', 'vitest', ...files, ...args);
  }

  /** Runs test files under `--affected`, each with its own modules, and with no history. Only the footprints of earlier runs stay. */
  testAffected(files) {
    this.#forget('history', 'runs', 'edits');
    return this.testwire('run', '--timeout=30m', '--affected', 'vitest', ...files, '--isolate');
  }

  /** Lays the later release over the project, and lists the test files that pass on both. */
  upgradeAndListGreen() {
    const apart = this.tests.filter((file) => !SHARES_STATE.test(this.read(file)));
    const red = () => (this.test(apart).summary.problems ? this.failingFiles() : []);
    const broken = red();
    this.upgrade();
    broken.push(...red());
    return apart.filter((file) => !broken.includes(file));
  }

  #forget(...folders) {
    this.remove(...folders.map((folder) => `.testwire/${folder}`));
  }

  /** Returns the `data` of the command's last line, and its wall time. */
  testwire(...args) {
    const { stdout, wall } = this.node(['node_modules/.bin/testwire', ...args], { TESTWIRE_BUDGET: '0' });
    return { ...JSON.parse(stdout.trim().split('\n').at(-1)).data, wall };
  }

  /** Lists the files that failed in the last run. */
  failingFiles() {
    const { failures } = this.testwire('show', '.test.ts');
    return [...new Set(failures.map(({ file }) => file))].sort();
  }
}
