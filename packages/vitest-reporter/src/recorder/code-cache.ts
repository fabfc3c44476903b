import { existsSync, readFileSync } from 'node:fs';
import Module from 'node:module';
import path from 'node:path';
import vm from 'node:vm';
import { wrapCalls } from '@testwire/core/system';
import { addNew, attempt, hash } from '@testwire/core/util';

// The recorder wraps the first of these later, and tests may spy on the others.
const { Script } = vm;
const [exists, read] = [existsSync, readFileSync];
/** These came in Node 22. */
const { enableCompileCache, flushCompileCache } = Module as {
  enableCompileCache?(folder: string): unknown;
  flushCompileCache?(): void;
};

/**
 * Vitest starts a worker for each test file, in which V8 compiles Vitest, the packages and the project anew. The workers
 * of one run share that bytecode here, which wins back most of the time that recording takes. Each still runs the code anew.
 */
export class CodeCache {
  readonly #folder: string;
  readonly #compiled = new Set<string>();
  #unsaved: [name: string, script: vm.Script][] = [];
  #next: { text: string; name: string; bytes: Buffer | undefined } | undefined;

  constructor(folder: string) {
    this.#folder = folder;
    enableCompileCache?.(path.join(folder, 'compile-cache'));
    wrapCalls(vm, 'runInThisContext', ([text, given], proceed) => {
      const [next, options] = [this.#next, given as vm.ScriptOptions & vm.RunningScriptOptions];
      this.#next = undefined;
      // Cached code loses its callback for `import()`.
      if (!next || next.text !== text || options.importModuleDynamically) return proceed();
      const script = new Script(next.text, { ...options, cachedData: next.bytes });
      if (!next.bytes) this.#unsaved.push([next.name, script]);
      return script.runInThisContext(options);
    });
  }

  /** Says that a file's script is about to be compiled. `key` identifies its text, and is missing if the bytecode is not to be shared. */
  expect(file: string, text: string, key: string | undefined): void {
    // A file that is compiled twice is not cached: V8 would reuse the first script, whose functions it may have reported already.
    if (!addNew(this.#compiled, file) || key === undefined) return;
    const name = `${hash(`${key} ${file}`, 20)}.bytecode`;
    const stored = path.join(this.#folder, name);
    this.#next = { text, name, bytes: exists(stored) ? read(stored) : undefined };
  }

  /** Call this before V8 is asked which functions ran. It reports each function once, and the bytecode would remember that. */
  save(write: (name: string, bytes: Buffer) => void): void {
    for (const [name, script] of this.#unsaved.splice(0))
      if (!exists(path.join(this.#folder, name))) attempt(() => write(name, script.createCachedData()));
    flushCompileCache?.();
  }
}
