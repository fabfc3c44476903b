import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import vm from 'node:vm';

let loaded: vm.Script | undefined;

/**
 * Runs a CommonJS bundle in a realm of its own, and returns its exports. There it has its own `Object`, `JSON`, `Date`
 * and `Error`, so tests that spy on theirs or fake them do not notice it. `cache` is a file that `saveCache` has written.
 */
export function load(file: string, cache?: string): unknown {
  // Without this constant, which came in Node 20.18, each read of a global is slow.
  const context = Object.assign(vm.createContext(vm.constants?.DONT_CONTEXTIFY), { process });
  const module = { exports: {} };
  const given = {
    ...{ module, exports: module.exports, require: createRequire(file) },
    ...{ __filename: file, __dirname: path.dirname(file), process, Buffer },
  };
  const code = `(function (${Object.keys(given)}) {${readFileSync(file, 'utf8')}\n})`;
  loaded = new vm.Script(code, { filename: file, cachedData: cache ? readFileSync(cache) : undefined });
  loaded.runInContext(context)(...Object.values(given));
  return module.exports;
}

/** Saves what V8 has compiled of the bundle, since a runner may start a worker for each test file. */
export function saveCache(cache: string): void {
  writeFileSync(cache, loaded?.createCachedData() ?? '');
}
