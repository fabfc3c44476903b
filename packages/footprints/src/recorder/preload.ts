import { createRequire } from 'node:module';
import path from 'node:path';
import type { ChildStart, RecorderSettings } from './settings.ts';

// Each function gives the code of a file that starts a recorder through `--require`. The file first takes that option out
// again, so that tests do not see it and their children do not inherit it.

const LOADER = path.join(__dirname, 'own-realm.cjs');
const text = JSON.stringify;

const FROM_ARGUMENTS = `const at = process.execArgv.indexOf(__filename);
  if (at < 1) return;
  process.execArgv.splice(at - 1, 2);`;

const FROM_VARIABLE = `const option = '--require ' + JSON.stringify(own);
  const options = process.env.NODE_OPTIONS ?? '';
  if (!options.includes(option)) return;
  if (options === option) delete process.env.NODE_OPTIONS;
  else process.env.NODE_OPTIONS = options.replace(option + ' ', '').replace(option, '');`;

const guarded = (code: string): string => `try {
  ${code}
} catch {
  // The code must run all the same. It then has no footprint.
}
`;

/** It also saves what V8 has compiled of the bundle, as the file `cache`. */
export function workerPreload(bundle: string, cache: string, settings: RecorderSettings): string {
  createRequire(bundle)(LOADER).saveCache(cache);
  return guarded(`${FROM_ARGUMENTS}
  require(${text(LOADER)}).load(${text(bundle)}, ${text(cache)}).startWorker(${text(settings)});`);
}

export function childPreload(start: ChildStart, isThread: boolean): string {
  return guarded(`const own = ${text(start.log.replace(/log$/, 'cjs'))};
  ${isThread ? FROM_ARGUMENTS : FROM_VARIABLE}
  const { load } = require(${text(LOADER)});
  for (const { id } of [module, ...module.children]) delete require.cache[id];
  load(${text(path.join(__dirname, 'child-recorder.cjs'))}).startChild(${text(start)});`);
}
