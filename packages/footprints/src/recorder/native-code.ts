import Module, { builtinModules } from 'node:module';
import { wrapCalls } from '@testwire/core/system';

/** These built-in modules access files from native code. Any new one that needs the `node:` prefix may too. */
const NATIVE_MODULES = [
  ...['sqlite', 'ffi', 'wasi'],
  ...builtinModules.flatMap((name) => /^node:(?!sea$|test)(.*)/.exec(name)?.[1] ?? []),
];

const BUILTIN = 'NativeModule ';
const { moduleLoadList = [] } = process as { moduleLoadList?: string[] };

export const NATIVE_CODE = 'loads native code';

/** Lists the modules of Node that this thread has loaded, also the internal ones. */
export function loadedBuiltins(): string[] {
  return moduleLoadList.filter((entry) => entry.startsWith(BUILTIN)).map((entry) => entry.slice(BUILTIN.length));
}

/** Lists those of Node's modules with native access to files that this thread has loaded. */
export function loadedNativeModules(): string[] {
  return loadedBuiltins().filter((name) => NATIVE_MODULES.includes(name));
}

/** Calls back as soon as one of those is loaded, for a thread that may be killed before anyone asks. */
export function watchNativeModules(onLoad: () => void): void {
  const set = (target: object, key: string | symbol, entry: unknown, list: unknown): boolean => {
    if (NATIVE_MODULES.some((name) => entry === BUILTIN + name)) onLoad();
    return Reflect.set(target, key, entry, list);
  };
  Object.setPrototypeOf(moduleLoadList, new Proxy(Object.getPrototypeOf(moduleLoadList), { set }));
}

/** Calls back when a native addon is loaded, with its file, and when hooks for loading modules are registered. */
export function watchNativeCode(onUnseen: (what: string, addon?: string) => void): void {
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
