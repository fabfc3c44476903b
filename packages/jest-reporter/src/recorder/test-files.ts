import Module from 'node:module';
import type { Config } from '@jest/reporters';
import { wrapCalls } from '@testwire/core/system';
import { addNew } from '@testwire/core/util';
import type { Recorder } from '@testwire/footprints/recorder';
import { NATIVE_CODE } from '@testwire/footprints/recorder';
import { LeakWatch } from './leaks.ts';
import { isOwnEnvironment, ModuleWatch } from './modules.ts';
import { sharePackageCode } from './package-code.ts';

const RUNTIME = /[\\/]jest-runtime[\\/]build[\\/]/;

/**
 * Records each test file of this thread. Jest makes one `Runtime` for a file before its setup files run, and tears its
 * environment down last. `leftovers` gives the names of what the config and the global setup have put on the global object.
 */
export function recordTestFiles(recorder: Recorder, leftovers: () => string[]): void {
  const { seen } = recorder;
  const modules = new ModuleWatch(recorder);
  const environments = new Map<unknown, boolean>();
  const leakers = new Set<string>();
  let leaks: LeakWatch | undefined;
  let endFile: (() => void) | undefined;
  const watch = (args: unknown[], construct: () => unknown): unknown => {
    const [config, environment, resolver] = args as [Config.ProjectConfig, { global: typeof globalThis }, object];
    const [runtime, file] = [construct() as object, args[6]];
    if (typeof file !== 'string') return runtime;
    const isOwn = environments.get(environment.constructor) ?? isOwnEnvironment(environment);
    environments.set(environment.constructor, isOwn);
    seen.hasOutlivingCode = !isOwn || leftovers().length > 0;
    modules.scope = config.id;
    modules.searchesProject =
      Boolean(config.resolver) || config.moduleDirectories.some((name) => !name.endsWith('node_modules'));
    modules.watchResolver(resolver);
    // With workers, which files share a process is a matter of chance.
    const { maxWorkers, projects = [] } = (args[7] ?? {}) as Partial<Config.GlobalConfig>;
    if (maxWorkers === 1) recorder.guarded(() => (leaks ??= new LeakWatch()));
    // The setup files repeat their changes for every test file, so those are no leak, unless projects have different setup files.
    const hasCommonSetup = projects.length < 2 && config.setupFiles.length + config.setupFilesAfterEnv.length > 0;
    modules.onCompile = (compiled) => {
      if (compiled !== file) return;
      modules.onCompile = undefined;
      if (hasCommonSetup) recorder.guarded(() => leaks?.find());
    };
    recorder.begin(environment.global, file);
    for (const leaker of leakers) recorder.guarded(() => seen.test?.use(leaker, 'read'));
    endFile = () => {
      endFile = undefined;
      const { test, unseenInSetup: work } = seen;
      // An object that the global setup leaves behind cannot be hashed. A custom environment can get one through a shared module.
      const mayUse = (name: string): boolean => [...(test?.scripts.values() ?? [])].some((code) => code.includes(name));
      const holder = work && (isOwn ? leftovers().find(mayUse) : 'its environment');
      if (test && work && holder)
        test.unseen ??= { ...work, what: `may use ${holder}, and the config or the global setup ${work.what}` };
      recorder.guarded(() => leaks?.find() && leakers.add(file));
      const project = config.displayName?.name || undefined;
      recorder.end({ path: file, project, scope: config.id, leaks: leakers.has(file) || undefined });
    };
    wrapCalls(environment, 'teardown', async (_, tearDown) => {
      try {
        return await tearDown();
      } finally {
        endFile?.();
      }
    });
    return runtime;
  };
  sharePackageCode(recorder.settings);
  const wrapped = new WeakSet<object>();
  wrapCalls(Module.prototype, 'require', ([name], load, parent) => {
    // Jest loads an addon outside the sandbox, and so only once.
    if (String(name).endsWith('.node') && RUNTIME.test((parent as NodeJS.Module)?.filename))
      recorder.guarded(() => seen.unseen(NATIVE_CODE));
    const loaded = load() as never;
    if (leaks) recorder.guarded(() => leaks?.watchModule(String(name).replace('node:', '')));
    // Jest skips the teardown if a setup file throws. It starts the next file by making a transformer.
    if (name === '@jest/transform') return modules.watchTransformers(loaded, () => endFile?.());
    if (name === 'jest-runtime' && addNew(wrapped, loaded)) wrapCalls(loaded, 'default', watch);
    return loaded;
  });
}
