import vm from 'node:vm';
import { wrapCalls } from '@testwire/core/system';
import { isInstalled } from '@testwire/footprints/recorder';

interface Compiled {
  code: string;
  parameters: string;
  /** V8's cache of the code. It is made when the code comes for the second time. */
  data?: Buffer;
}

/** In Node 20, code from a cache loses its callback for `import()`. */
const IMPORTS = /\bimport\s*\(/;

/**
 * Jest 30 has V8 parse every package anew for each test file, its own too. Giving V8 its cache of that work wins back
 * most of the time that recording takes. Jest 29 makes scripts, which V8 caches by itself.
 */
export function cachePackages(): void {
  // With this flag `import()` works in a sandbox, also in code that a package evaluates.
  if ('SourceTextModule' in vm) return;
  const known = new Map<string, Compiled>();
  wrapCalls(vm, 'compileFunction', (args, compile) => {
    const [code, parameters, options] = [args[0] as string, String(args[1]), args[2] as vm.CompileFunctionOptions];
    const file = options?.parsingContext && options.importModuleDynamically && options.filename;
    if (!file || !isInstalled(file)) return compile();
    const before = known.get(file);
    if (before?.code !== code || before.parameters !== parameters) {
      known.set(file, { code, parameters });
      return compile();
    }
    if (!before.data && IMPORTS.test(code)) return compile();
    args[2] = { ...options, cachedData: before.data, produceCachedData: !before.data };
    const compiled = compile() as { cachedData?: Buffer };
    before.data ??= compiled.cachedData;
    return compiled;
  });
}
