import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, inject, onTestFinished, test } from 'vitest';
import { Child } from './child.js';
import { runnersFor } from './runners.js';

// No project installs anything, and with NODE_EXTRA_CA_CERTS every Node process would parse certificates as it starts.
const INHERITED = /^(HOME|TMPDIR|LANG|npm_config_registry|COREPACK_.*)$/i;
// In a first shell whose stdin is a socket, bash reads the user's ~/.bashrc. SHLVL says that it is not the first.
const SET = { AI_AGENT: 'test', SHLVL: '1', npm_config_update_notifier: 'false' };
const BABEL = { presets: ['@babel/preset-typescript'], plugins: ['@babel/plugin-transform-modules-commonjs'] };

export const passes = (name = 'passes') => `test(${JSON.stringify(name)}, () => { expect(1).toBe(1); });`;
export const fails = (name = 'fails') => `test(${JSON.stringify(name)}, () => { expect(1).toBe(2); });`;
/** A test that lasts long enough for Vitest to send the results before it. */
export const PAUSE = "test('pause', () => new Promise((resolve) => setTimeout(resolve, 400)));";
/** Code that keeps its thread for 100 seconds, as an endless loop does, but leaves the processor to other tests. */
export const SPIN = 'for (let n = 0; n < 5000; n++) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);';
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Writes a Jest test that logs "too late" once the global teardown has run. */
export function logsLate(p) {
  p.configure({ jest: { globalTeardown: './down.cjs' } });
  const poll =
    "const timer = timers.setInterval(() => { if (!fs.existsSync('down.tmp')) return; timers.clearInterval(timer); console.log('too late'); }, 50);";
  p.write({
    'down.cjs': "module.exports = () => require('node:fs').writeFileSync('down.tmp', '');",
    'a.test.js': `const fs = require('node:fs'), timers = require('node:timers'); test('ends early', () => { ${poll} });`,
  });
}

/** A user's project in a temporary folder, with the reporter in its config. It is removed when the test ends, or by `onEnd`. */
export class Project {
  #children = [];
  #transform;

  constructor(runner, { lazyBabel = false, onEnd = onTestFinished } = {}) {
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
    onEnd(() => {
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

/**
 * A test that gets a fresh project under each runner version that `runnersFor` picks. `runner` names one outright.
 * `concurrent` is for tests that mostly wait, which then run beside their neighbours.
 */
function defineScenario(name, body, { runner: only, concurrent = false, ...options } = {}) {
  const runners = only ? [only] : runnersFor(options);
  for (const runner of runners)
    test(`${name} (${runner.name})`, { concurrent }, ({ onTestFinished: onEnd }) =>
      body(new Project(runner, { ...options, onEnd })),
    );
  if (!runners.length) test.skip(name);
}

/** Returns `scenario` with its two forms that name the runner of `pnpm test`. The other versions are left to `test:rest`. */
function scenarioWith(defaults) {
  const under = (first) => (name, body, options) => defineScenario(name, body, { ...defaults, first, ...options });
  return Object.assign(under(), { jestFirst: under('jest30'), vitestFirst: under('vitest4') });
}

export const scenario = scenarioWith({});
/** A scenario in which Jest leaves plain CommonJS as it is. It is for tests that are not about compiled code or source maps. */
export const quickScenario = scenarioWith({ lazyBabel: true });

/**
 * Lets many tests share the runs of one project. `run` gets a fresh project once for each runner version, when the
 * first test needs it. Returns a function that defines a test, whose body gets the result of `run` and the project.
 * Such a test may start commands, but must leave the project as it is. Its own `on` narrows the versions.
 */
export function sharedRun(run, options = {}) {
  const cleanups = [];
  afterAll(() => {
    for (const cleanUp of cleanups) cleanUp();
  });
  const start = async (runner) => {
    const project = new Project(runner, { ...options, onEnd: (cleanUp) => cleanups.push(cleanUp) });
    return [await run(project), project];
  };
  const started = {};
  return (name, body, { on = /./ } = {}) => {
    const runners = runnersFor(options).filter((runner) => on.test(runner.name));
    for (const runner of runners)
      test(`${name} (${runner.name})`, async () => {
        started[runner.name] ??= start(runner);
        await body(...(await started[runner.name]));
      });
    if (!runners.length) test.skip(name);
  };
}
sharedRun.jestFirst = (run, options) => sharedRun(run, { ...options, first: 'jest30' });
sharedRun.vitestFirst = (run, options) => sharedRun(run, { ...options, first: 'vitest4' });

/** For what does not depend on the runner's version; and for what does not depend on the runner. */
export const EACH_FAMILY = { on: /jest30|vitest4/ };
export const ANY_RUNNER = { on: /vitest4/ };
