import vm from 'node:vm';
import { wrapCalls } from '@testwire/core/system';
import type { RecorderSettings } from '@testwire/footprints/recorder';
import { isInstalled } from '@testwire/footprints/recorder';

/** Jest gives `import()` a callback for each test file, and `#!` is allowed only at the very start of a script. */
const CANNOT_SHARE = /\bimport\s*\(|^#!/;

/**
 * Jest 30 has V8 compile every package anew for each test file, its own too, and V8 then reports each copy's functions.
 * From its second use on, a package's module is made from one script, as under Jest 29. Each sandbox still runs it anew.
 */
export function sharePackageCode(settings: RecorderSettings): void {
  // With this flag `import()` works in a sandbox, also in code that a package evaluates.
  if (Reflect.has(vm, 'SourceTextModule')) return;
  const { Script } = vm;
  const known = new Map<string, { code: string; head: string; script?: vm.Script | false }>();
  wrapCalls(vm, 'compileFunction', (args, compile) => {
    const [code, head] = [args[0] as string, `(function (${args[1]}) {\n`];
    const { filename, parsingContext, importModuleDynamically } = (args[2] ?? {}) as vm.CompileFunctionOptions;
    // Jest's own coverage needs the code as it is.
    if (!filename || !parsingContext || !importModuleDynamically || !isInstalled(filename) || !settings.countsFunctions)
      return compile();
    const before = known.get(filename);
    if (before?.code !== code || before.head !== head) {
      const compiled = compile();
      known.set(filename, { code, head });
      return compiled;
    }
    before.script ??= !CANNOT_SHARE.test(code) && new Script(`${head}${code}\n})`, { filename, lineOffset: -1 });
    return before.script ? before.script.runInContext(parsingContext) : compile();
  });
}
