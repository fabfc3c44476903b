import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import vm from 'node:vm';

/**
 * Runs a CommonJS bundle in a realm of its own, and returns its exports. There it has its own `Object`, `JSON`, `Date`
 * and `Error`, so tests that spy on theirs or fake them do not notice it.
 */
export function load(file: string): unknown {
  // Without this constant, which came in Node 20.18, each read of a global is slow.
  const parsingContext = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
  const module = { exports: {} };
  const given = {
    ...{ module, exports: module.exports, require: createRequire(file) },
    ...{ __filename: file, __dirname: path.dirname(file), process, Buffer },
  };
  Object.assign(parsingContext, { process });
  vm.compileFunction(readFileSync(file, 'utf8'), Object.keys(given), { filename: file, parsingContext })(
    ...Object.values(given),
  );
  return module.exports;
}
