import Module, { builtinModules } from 'node:module';
import { wrapCalls } from '@testwire/core/system';
import { interceptSpawns, interceptWorkers } from '@testwire/intercept';

/** These modules of Node reach files from native code. Any new one whose name needs its prefix may too. */
const NATIVE_MODULES = [
  ...['sqlite', 'ffi', 'wasi'],
  ...builtinModules.flatMap((name) => /^node:(?!sea$|test)(.*)/.exec(name)?.[1] ?? []),
];

const BUILTIN = 'NativeModule ';

export const NATIVE_CODE = 'loads native code';

/** Lists the modules of Node that this thread has loaded, also the internal ones. */
export function loadedBuiltins(): string[] {
  const { moduleLoadList = [] } = process as { moduleLoadList?: string[] };
  return moduleLoadList.filter((entry) => entry.startsWith(BUILTIN)).map((entry) => entry.slice(BUILTIN.length));
}

/** Lists those of Node's modules with native access to files that this thread has loaded. */
export function loadedNativeModules(): string[] {
  return loadedBuiltins().filter((name) => NATIVE_MODULES.includes(name));
}

/**
 * Calls back when a process or a thread starts, or with the file of a native addon when that is loaded.
 * `preloadFor` returns undefined unless a script is one of the runner's workers, and then the files to load into it.
 */
export function watchChildren(
  onUnseen: (what: string, addon?: string) => void,
  preloadFor: (script: string) => string[] | undefined,
): void {
  const flagsFor = (script: unknown): string[] | undefined =>
    preloadFor(String(script))?.flatMap((file) => ['--require', file]);
  interceptSpawns(({ args = [] }) => {
    const flags = flagsFor(args.at(-1));
    if (flags) args.splice(-1, 0, ...flags);
    else onUnseen('starts a process');
  });
  interceptWorkers((script, options, start) => {
    const flags = flagsFor(script);
    if (!flags) onUnseen('starts a worker thread');
    if (!flags?.length) return start(options);
    try {
      return start({ ...options, execArgv: [...(options.execArgv ?? process.execArgv), ...flags] });
    } catch {
      // A thread inherits flags of V8 that it cannot be given. Its test files then have no footprint.
      return start(options);
    }
  });
  wrapCalls(process, 'dlopen', ([, file], proceed) => {
    onUnseen(NATIVE_CODE, String(file));
    return proceed();
  });
  // The hooks that this function registers run in a thread.
  wrapCalls(Module, 'register', (_, proceed) => {
    onUnseen('starts a worker thread');
    return proceed();
  });
}
