import { MessagePort } from 'node:worker_threads';
import { wrapCalls } from '@testwire/core/system';
import type { RecorderSettings, RunnerTraits } from '@testwire/footprints/recorder';
import { Recorder } from '@testwire/footprints/recorder';
import { CodeCache } from './code-cache.ts';
import { defineName, watchDefines } from './defines.ts';

// Records the test files of one worker. Vitest documents neither its worker's state nor how it wraps a module.

interface WorkerState {
  current: unknown;
  filepath: string;
  ctx: { projectName?: string };
  environment: { name: string; viteEnvironment?: string; transformMode?: string };
  providedContext: object;
  config: { defines?: object };
}

const BEGIN = 'testwire.recorder';
const WRAPPER_START = /^'use strict';async \([^)]*\)=>\{\{/;
const WRAPPER_END = '\n}}';

/** A setup file with this code runs before each test file's own. */
export const SETUP_CODE = `process[Symbol.for('${BEGIN}')]?.(globalThis);\n`;

export const TRAITS: RunnerTraits = {
  hasSandbox: false,
  worker: /[\\/](vitest[\\/]dist[\\/]workers[\\/]\w+|tinypool[\\/]dist[\\/]entry[\\/]\w+)\.js$/,
  ownCode: /[\\/]node_modules[\\/](@vitest[\\/](?!spy)[\w-]+|vitest|vite|vite-node|tinypool)[\\/](?!node_modules)/,
  loader:
    /[\\/]node_modules[\\/](vite[\\/]dist[\\/]node[\\/]module-runner|vite-node[\\/]|vitest[\\/]dist[\\/]module-evaluator)/,
  ownFiles:
    /[\\/]node_modules[\\/](\.(vite-temp|vitest-cache|experimental-vitest-cache)([\\/]|$)|\.vite([\\/](?!.*deps\w*[\\/].*\.js$)|$)|\.modules\.yaml$|\.package-lock\.json$|\.pnpm[\\/]lock\.yaml$)/,
};

/** Returns the name under which a value for `inject` is stored among a footprint's variables. */
export const providedName = (project: string | undefined, key: string): string =>
  `that inject('${key}') gives${project ? ` in ${project}` : ''}`;

function environmentOf({ environment: { name, viteEnvironment, transformMode } }: WorkerState): string {
  return viteEnvironment ?? (transformMode ? transformMode.replace('web', 'client') : name);
}

export function startWorker(settings: RecorderSettings): void {
  let state: WorkerState;
  let isRunning = false;
  let onScript: ((script: string) => void) | undefined;
  // Vitest's own coverage needs more of V8 than cached code keeps.
  const cache = settings.countsFunctions ? new CodeCache(settings.folder) : undefined;
  const moduleIn: RunnerTraits['moduleIn'] = (name, script) => {
    onScript?.(script);
    const start = script.endsWith(WRAPPER_END) && WRAPPER_START.exec(script)?.[0];
    if (!start) return undefined;
    // Vitest 3 puts the working folder before the id of a virtual module.
    const id = name.slice(Math.max(0, name.indexOf('\0')));
    const question = recorder.reports.question(['compile', environmentOf(state), id]);
    const code = script.slice(start.length, -WRAPPER_END.length);
    const isShared = isRunning && name !== state.filepath;
    cache?.expect(name, script, isShared ? start + recorder.reports.saveCode(name, code) : undefined);
    return { code, question };
  };
  const recorder: Recorder = new Recorder(settings, { ...TRAITS, moduleIn }, true);
  const begin = (realm: typeof globalThis): void => {
    state = (realm as unknown as { __vitest_worker__: WorkerState }).__vitest_worker__;
    const project = state.ctx.projectName || undefined;
    const { test } = recorder.seen;
    isRunning = true;
    recorder.begin(realm, state.filepath);
    test?.importers.add('');
    const defines = Object.keys(state.config.defines ?? {});
    onScript = watchDefines(realm, defines, (key) => test?.add('variable', defineName(project, key)));
    state.providedContext = new Proxy(state.providedContext, {
      get(provided, key) {
        test?.add('variable', providedName(project, String(key)));
        return Reflect.get(provided, key);
      },
    });
    // Vitest clears the current task after a file's last hook and fixture.
    let { current } = state;
    const set = (next: unknown): void => {
      current = next;
      if (next !== undefined) return;
      isRunning = false;
      recorder.guarded(() => cache?.save((name, bytes) => recorder.reports.saveFile(name, bytes)));
      recorder.end({ path: state.filepath, project, scope: project ?? '' });
    };
    Object.defineProperty(state, 'current', { configurable: true, enumerable: true, get: () => current, set });
  };
  // After its teardown a worker says that it has stopped, or under Vitest 3 answers its task. It may then be killed.
  for (const [owner, name] of [[process, 'send'] as const, [MessagePort.prototype, 'postMessage'] as const])
    wrapCalls(owner, name, ([message], send) => {
      const { type, taskId } = Object(isRunning || message);
      if (type === 'stopped' || taskId !== undefined) recorder.flushLate();
      return send();
    });
  Object.defineProperty(process, Symbol.for(BEGIN), { value: begin });
}
