import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { inject, onTestFinished, test } from 'vitest';
import { Child } from './child.js';
import { runnersFor } from './runners.js';

// No project installs anything, and with NODE_EXTRA_CA_CERTS every Node process would parse certificates as it starts.
const INHERITED = /^(HOME|TMPDIR|LANG|npm_config_registry|COREPACK_.*)$/i;
// In a first shell whose stdin is a socket, bash reads the user's ~/.bashrc. SHLVL says that it is not the first.
const SET = { AI_AGENT: 'test', SHLVL: '1', npm_config_update_notifier: 'false' };
const BABEL = { presets: ['@babel/preset-typescript'], plugins: ['@babel/plugin-transform-modules-commonjs'] };

export const passes = (name = 'passes') => `test(${JSON.stringify(name)}, () => { expect(1).toBe(1); });`;
export const fails = (name = 'fails') => `test(${JSON.stringify(name)}, () => { expect(1).toBe(2); });`;
/** Code that keeps its thread for 100 seconds, as an endless loop does, but leaves the processor to other tests. */
export const SPIN = 'for (let n = 0; n < 5000; n++) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);';
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** A user's project in a temporary folder, with the reporter in its config. It is removed when the test ends. */
export class Project {
  #children = [];
  #transform;

  constructor(runner, { lazyBabel = false } = {}) {
    this.#transform = lazyBabel ? { '\\.[jt]sx?$': 'lazy-babel' } : undefined;
    this.runner = runner;
    this.isJest = runner.family === 'jest';
    this.reporter = `@testwire/${runner.family}-reporter`;
    this.root = fs.mkdtempSync(path.join(inject('stage'), 'project-'));
    fs.symlinkSync(path.join(inject('stage'), path.basename(runner.folder), 'node_modules'), this.path('node_modules'));
    this.write({
      'package.json': JSON.stringify({ name: 'sample', private: true, devDependencies: { [runner.family]: '*' } }),
      '.gitignore': ['node_modules', 'coverage', '*.tmp'],
      ...(this.isJest && { 'babel.config.json': JSON.stringify(BABEL) }),
    });
    this.configure();
    onTestFinished(() => {
      for (const child of this.#children) child.kill();
      fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 3 });
    });
  }

  path = (name) => path.join(this.root, name);
  read = (name) => fs.readFileSync(this.path(name), 'utf8');
  exists = (name) => fs.existsSync(this.path(name));
  list = (name) => (this.exists(name) ? fs.readdirSync(this.path(name)) : []);
  remove = (name) => fs.rmSync(this.path(name), { recursive: true, force: true });
  pick = (jest, vitest) => (this.isJest ? jest : vitest);

  /** Arguments that put tests in worker processes; and that keep Jest's in its own. */
  get parallel() {
    return this.pick(['--no-cache', '--maxWorkers=2'], ['--maxWorkers=2']);
  }

  get serial() {
    return this.pick(['--runInBand'], ['--no-file-parallelism']);
  }

  /** Each file is text, bytes, or a list of lines. */
  write(files) {
    for (const [name, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
      fs.writeFileSync(this.path(name), Array.isArray(content) ? `${content.join('\n')}\n` : content);
    }
  }

  /** `reporters: null` leaves the reporter out. `jest` and `vitest` are more settings for that runner. */
  configure({ options = {}, reporters = [[this.reporter, options]], jest, vitest } = {}) {
    const listed = reporters && { reporters };
    const cacheDirectory = path.join(inject('stage'), 'jest-cache');
    const settings = { cacheDirectory, transform: this.#transform, ...listed, ...jest };
    if (this.isJest) this.write({ 'jest.config.cjs': `module.exports = ${JSON.stringify(settings)};` });
    else
      this.write({
        'vitest.config.mjs': `export default ${JSON.stringify({ test: { globals: true, ...listed, ...vitest } })};`,
      });
  }

  scripts(scripts) {
    this.write({ 'package.json': JSON.stringify({ ...JSON.parse(this.read('package.json')), scripts }) });
  }

  git(...args) {
    return execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.test', ...args], {
      cwd: this.root,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  }

  commit() {
    this.git('init', '--quiet');
    this.git('add', '--all');
    this.git('commit', '--quiet', '--message=work');
  }

  /** An agent is running it, unless `env` sets AI_AGENT to undefined. `input: null` keeps stdin open. */
  spawn(command, args, { env, cwd = '.', input } = {}) {
    const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name)));
    const PATH = [this.path('node_modules/.bin'), path.dirname(this.runner.node), process.env.PATH].join(
      path.delimiter,
    );
    const NODE_COMPILE_CACHE = path.join(inject('stage'), 'compile-cache');
    const child = new Child(command, args, {
      cwd: this.path(cwd),
      env: { ...inherited, PATH, NODE_COMPILE_CACHE, ...SET, ...env },
      input,
    });
    this.#children.push(child);
    return child;
  }

  start = (args = [], options) => this.spawn(this.runner.family, [...this.pick([], ['run']), ...args], options);
  run = (args, options) => this.start(args, options).exited;
  /** Runs the tests, checks the stream, and returns its last line. */
  result = async (args, options) => (await this.run(args, options)).complete();
  testwire = (args, options) => this.spawn('testwire', args, options).exited;
  shell = (line, options) => this.spawn('bash', ['-c', line], options).exited;
}

/** Options for a process that a person runs. */
export const asPerson = { env: { AI_AGENT: undefined, NO_COLOR: '1' } };

/** A test that gets a fresh project under the runner versions whose names match `on`. See `runnersFor`. `runner` names one outright. */
export function scenario(name, body, { on = /./, runner: only, ...options } = {}) {
  const runners = only ? [only] : runnersFor(name, on);
  for (const runner of runners) test(`${name} (${runner.name})`, () => body(new Project(runner, options)));
  if (!runners.length) test.skip(name);
}

/** A scenario in which Jest leaves plain CommonJS as it is. It is for tests that are not about compiled code or source maps. */
export const quickScenario = (name, body, options) => scenario(name, body, { ...options, lazyBabel: true });

/** For what does not depend on the runner's version; and for what does not depend on the runner. */
export const EACH_FAMILY = { on: /jest30|vitest4/ };
export const ANY_RUNNER = { on: /vitest4/ };
