import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type {
  Candidate,
  Candidates,
  FootprintSettings,
  ReusedFile,
  RunnerQuestion,
  Selected,
} from '@testwire/core/model';
import type { Supervisor } from '@testwire/core/system';
import { attempt, isWithin } from '@testwire/core/util';
import { findUnseenRead, unknownFileFunction } from '@testwire/intercept';
import { hashConfig, hashValue } from './config-hash.ts';
import type { RunnerTraits } from './exceptions.ts';
import { loadedBuiltins } from './native-code.ts';
import { leadsToThisNode } from './node-command.ts';
import { codeHash, localPath, portableHash } from './paths.ts';
import { workerPreload } from './preload.ts';
import { Recorder } from './recorder.ts';

/** What a runner has found to run, once its global setup has ended. */
export interface Suite<T>
  extends Pick<Candidates, 'filtered' | 'obstacle' | 'hasTeardown' | 'workers' | 'hasOwnOrder'> {
  files: (Candidate & { item: T })[];
  /** The resolved settings of each project. */
  configs: object[];
  /** Values that tests can ask for by name, as they do for variables. */
  provided?: Record<string, unknown>;
  coverage: Candidates['coverage'];
  /** The runner fails a file whose context stays alive, and precise coverage keeps every context alive. */
  detectsLeaks?: boolean;
  /** A reporter that can fail the run reads this detail of a test, which a stored pass lacks. */
  judgedDetail?: string;
  /** The folders of the runner's caches. */
  caches?: string[];
  /** Answers a question with a module's compiled code, or with any other text. It may throw. */
  answer(config: number, parts: unknown[]): Promise<Answer>;
}

/** `check` throws if the code has a syntax error. */
export type Answer = string | { code: string; check(): unknown };

export interface Round<T> {
  /** The files to run. Those in `first` are at the front. */
  run: T[];
  first: T[];
  reused: (ReusedFile & { item: T })[];
  /** The runner is to collect coverage. */
  keepsCoverage: boolean;
  /** Call this when the files have run. It returns a round without files if no more are to run. */
  next(): Promise<Round<T>>;
}

/** These tools measure the coverage of the whole process, so they need V8's counters and every test. */
const COVERAGE_TOOLS = ['NODE_V8_COVERAGE', 'NYC_CONFIG'];

const MISSING = 'testwire-missing-package';

/** A pipe, or a redirection to a file. */
const PIPE = /(?<!\|)\|(?!\|)|>(?!&)/;
const QUOTED = /'[^']*'|"[^"]*"/g;

/** Records in a runner's own process, and asks the command which test files to run. */
export class RunnerRecording {
  readonly recorder: Recorder;
  readonly #supervisor: Supervisor;
  readonly #settings: FootprintSettings;
  readonly #bundle: string;
  /** These are the real variables, and a copy of how they were at the start. */
  readonly #env = process.env;
  readonly #firstEnv = { ...process.env };
  readonly #unknownFunction = unknownFileFunction();

  /** Each worker will call `startWorker` of the file `bundle`. */
  constructor(supervisor: Supervisor, traits: RunnerTraits, bundle: string) {
    const { dist, footprints } = supervisor.settings;
    const folder = supervisor.folderFor('footprints');
    const ignored = [path.dirname(folder), path.resolve(dist)];
    this.#supervisor = supervisor;
    this.#settings = footprints as FootprintSettings;
    this.#bundle = bundle;
    this.recorder = new Recorder(
      { ...this.#settings, folder, ignored, countsFunctions: true, unrecorded: [] },
      traits,
      false,
    );
  }

  /** Says whether coverage that the runner is set to collect has to stay on. */
  keepsCoverage(coverage: Candidates['coverage']): boolean {
    return coverage !== undefined && (coverage.hasThresholds || coverage.mayBeRead || this.#settings.hasLaterStep);
  }

  /** Call this when the global setup has ended. It leaves the recorder in the phase `runner`. After a fault, `all` run. */
  async choose<T>(all: T[], describe: () => Suite<T>): Promise<Round<T>> {
    try {
      return await this.#choose(describe());
    } catch (error) {
      this.recorder.seen.phase = 'runner';
      this.#supervisor.fault('No pass is reused, because the files could not be chosen', error);
      const round: Round<T> = {
        run: all,
        first: [],
        reused: [],
        keepsCoverage: true,
        next: async () => ({ ...round, run: [] }),
      };
      return round;
    }
  }

  async #choose<T>(suite: Suite<T>): Promise<Round<T>> {
    const { recorder } = this;
    const { settings, seen } = recorder;
    // A cache may be set to a folder that also holds the project.
    seen.ignored.push(...(suite.caches ?? []).filter((cache) => !isWithin(cache, settings.root)));
    recorder.flush();
    seen.phase = 'runner';
    const keepsCoverage = this.keepsCoverage(suite.coverage);
    const onPath = { 'the Node on the PATH': leadsToThisNode(this.#env.PATH, process.cwd()) };
    let choice = await this.#supervisor.ask({
      type: 'candidates',
      time: Date.now(),
      files: suite.files.map(({ item, ...candidate }) => candidate),
      configs: suite.configs.map((config) => hashConfig(settings, { ...config, ...onPath })),
      configuredFiles: suite.configs
        .flatMap((config) => Object.values(config).flat())
        .filter((value) => typeof value === 'string' && path.isAbsolute(value)),
      variables: this.#variables(suite.provided ?? {}),
      filtered: suite.filtered,
      workers: suite.workers,
      hasOwnOrder: suite.hasOwnOrder,
      hasTeardown: suite.hasTeardown,
      isPiped: [this.#settings.script, this.#firstEnv.npm_lifecycle_script].some((script = '') =>
        PIPE.test(script.replace(QUOTED, '')),
      ),
      coverage: keepsCoverage ? suite.coverage : undefined,
      obstacle: suite.obstacle ?? (await this.#findObstacle(suite)),
    });
    while ('questions' in choice) {
      seen.phase = 'compiler';
      const hashes: string[] = [];
      for (const question of choice.questions) hashes.push(await this.#answer(suite, question).catch(() => 'error'));
      seen.phase = 'runner';
      choice = await this.#supervisor.ask({ type: 'answers', hashes });
    }
    settings.countsFunctions = !keepsCoverage && !suite.detectsLeaks;
    return this.#round(suite, choice);
  }

  #round<T>(suite: Suite<T>, { run, unrecorded, reused, first = [], notice }: Selected): Round<T> {
    const { recorder } = this;
    const { settings } = recorder;
    const filesAt = (indexes: Selected['run']): Suite<T>['files'] =>
      indexes === 'all' ? suite.files : indexes.flatMap((at) => suite.files[at] ?? []);
    const [running, skipped] = [[...new Set([...filesAt(first), ...filesAt(run)])], new Set(filesAt(unrecorded))];
    const recorded = new Set(running.flatMap((file) => (skipped.has(file) ? [] : file.path)));
    settings.unrecorded = [...skipped].map((file) => file.path).filter((file) => !recorded.has(file));
    recorder.preload = recorded.size ? [path.join(settings.folder, 'preload.cjs')] : [];
    for (const file of recorder.preload) writeFileSync(file, workerPreload(this.#bundle, `${file}.cache`, settings));
    // The notice is printed here because a runner's live status only makes room for output from its own process.
    if (notice) process.stderr.write(`${notice}\n`);
    return {
      run: running.map(({ item }) => item),
      first: filesAt(first).map(({ item }) => item),
      reused: reused.map((one) => ({ ...one, item: suite.files[one.at]?.item as T })),
      keepsCoverage: this.keepsCoverage(suite.coverage) && running.length > 0,
      next: async () => {
        recorder.flush();
        const choice = await this.#supervisor.ask({ type: 'ran' });
        // Without the command's answer, the files that were reused stay so.
        return this.#round(
          suite,
          'run' in choice && choice.run !== 'all' ? choice : { run: [], unrecorded: [], reused },
        );
      },
    };
  }

  async #answer<T>(suite: Suite<T>, { config, text, wantsCode }: RunnerQuestion): Promise<string> {
    const { settings, reports } = this.recorder;
    const parts = JSON.parse(text, (_, value) => (typeof value === 'string' ? localPath(settings, value) : value));
    const answer = await suite.answer(config, parts);
    if (typeof answer === 'string') return portableHash(settings, answer);
    if (!wantsCode) return codeHash(settings, answer.code);
    answer.check();
    return reports.saveCode(text, answer.code);
  }

  #variables(provided: Record<string, unknown>): Candidates['variables'] {
    const [first, now] = [this.#firstEnv, this.#env];
    return Object.fromEntries([
      ...Object.keys({ ...first, ...now }).map((name) => [name, hashValue(this.#settings, [first[name], now[name]])]),
      ...Object.entries(provided).map(([name, value]) => [name, hashValue(this.#settings, value)]),
    ]);
  }

  async #findObstacle<T>({ coverage, judgedDetail }: Suite<T>): Promise<string | undefined> {
    if (coverage?.mayBeRead) return 'a teardown or a reporter may read the coverage; --coverage=false allows reuse';
    if (judgedDetail) return `a reporter that can fail the run reads ${judgedDetail}; run the tests without it`;
    const tool = COVERAGE_TOOLS.find((name) => this.#firstEnv[name]);
    if (tool) return `a coverage tool wraps the runner (${tool} is set); run the tests without it`;
    const unseen = this.#unknownFunction ? `fs.${this.#unknownFunction}` : await this.#selfTest();
    return unseen && `testwire cannot see ${unseen} in Node ${process.version}; use another Node or a newer testwire`;
  }

  /** Names a way to read a file that the recorder misses. */
  async #selfTest(): Promise<string | undefined> {
    const folder = path.join(this.recorder.settings.folder, 'self-test');
    const seen: string[] = [];
    mkdirSync(folder);
    this.recorder.divert = (use, file) => {
      seen.push(path.resolve(file));
      const inside = use.endsWith('Tree') ? attempt(() => readdirSync(file)) : undefined;
      for (const name of inside ?? []) seen.push(path.join(file, name));
    };
    try {
      const unseen = await findUnseenRead(folder, () => seen.splice(0));
      // A thread with loader hooks already counts as unseen work, and Plug'n'Play's list of packages counts whole.
      if (unseen || process.versions.pnp || loadedBuiltins().includes('internal/modules/esm/hooks')) return unseen;
      const importer = path.join(folder, 'importer.cjs');
      writeFileSync(importer, `module.exports = import('${MISSING}').catch(() => {});`);
      await createRequire(importer)(importer);
      return seen.some((file) => path.basename(file) === MISSING) ? undefined : 'an import that fails';
    } finally {
      this.recorder.divert = undefined;
    }
  }
}
