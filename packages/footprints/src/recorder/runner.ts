import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Candidates, CompileRequest, FootprintSettings } from '@testwire/core/model';
import type { Supervisor } from '@testwire/core/system';
import { compiledHash, portableHash } from './places.ts';
import type { RecorderSettings, RunnerTraits } from './recorder.ts';
import { Recorder } from './recorder.ts';

/** Records in a runner's own process, and asks the command which test files to run. */
export class RunnerRecording {
  readonly recorder: Recorder;
  readonly #supervisor: Supervisor;
  readonly #bundle: string;
  readonly #variables: Candidates['variables'];

  /** Each worker will call `startWorker` of the file `bundle`. */
  constructor(supervisor: Supervisor, traits: RunnerTraits, bundle: string) {
    const { dist, footprints } = supervisor.settings;
    const folder = supervisor.folderFor('footprints');
    const ignored = [path.dirname(folder), path.resolve(dist)];
    const settings = { ...(footprints as FootprintSettings), folder, ignored, countsFunctions: true };
    this.#supervisor = supervisor;
    this.#bundle = bundle;
    this.#variables = Object.fromEntries(
      Object.entries(process.env).map(([name, value = '']) => [name, portableHash(settings, value)]),
    );
    this.recorder = new Recorder(settings, traits, false);
    supervisor.beforeResult = (isLast) => this.recorder.flush(isLast || undefined);
  }

  /** Hashes the runner's settings together with Node's. */
  setupOf(settings: unknown): string {
    const plain = (_: string, value: unknown): unknown =>
      value instanceof RegExp || typeof value === 'function' || typeof value === 'bigint' ? String(value) : value;
    const all = [process.version, process.platform, process.arch, process.execArgv, process.cwd(), settings];
    return portableHash(this.recorder.settings, JSON.stringify(all, plain));
  }

  /** `compile` returns a module's compiled code, or throws. `caches` are the folders of the runner's caches. */
  async choose(
    candidates: Omit<Candidates, 'type' | 'time' | 'variables'>,
    caches: string[],
    compile: (request: CompileRequest) => Promise<string>,
  ): Promise<{ run: number[]; keepsCoverage: boolean }> {
    const { recorder } = this;
    const { settings } = recorder;
    let choice = await this.#supervisor.ask({
      type: 'candidates',
      time: Date.now(),
      variables: this.#variables,
      ...candidates,
    });
    // A cache may be set to a folder that also holds the project.
    settings.ignored.push(
      ...caches.filter((cache) => !`${settings.root}${path.sep}`.startsWith(path.join(cache, path.sep))),
    );
    while ('compile' in choice) {
      const hashes: (string | null)[] = [];
      for (const request of choice.compile)
        hashes.push(
          await compile(request).then(
            (code) => compiledHash(settings, code),
            () => null,
          ),
        );
      choice = await this.#supervisor.ask({ type: 'compiled', hashes });
    }
    settings.countsFunctions = !choice.keepsCoverage;
    recorder.preload = path.join(settings.folder, 'preload.cjs');
    writeFileSync(recorder.preload, preloadCode(this.#bundle, settings));
    recorder.phase = 'setup';
    return { ...choice, run: choice.run === 'all' ? [...candidates.files.keys()] : choice.run };
  }
}

/** The file takes itself out of `execArgv`, so that tests do not see it and their children do not inherit it. */
function preloadCode(bundle: string, settings: RecorderSettings): string {
  return `try {
  const at = process.execArgv.indexOf(__filename);
  if (at > 0) process.execArgv.splice(at - 1, 2);
  if (at > 0) require(${JSON.stringify(bundle)}).startWorker(${JSON.stringify(settings)});
} catch {
  // The worker must run its tests all the same. They then have no footprint.
}
`;
}
