import { existsSync } from 'node:fs';
import { InputHasher } from './inputs/hasher.ts';
import { splitKey } from './inputs/keys.ts';
import { keptInputs } from './kept-files.ts';
import { placesOf } from './places.ts';
import { Store } from './store.ts';

/** Only a runner can give the hashes of these kinds. */
const RUNNER_KINDS = /^(ask|variables?)$/;

/**
 * Says, without starting a runner, whether the files and packages in the stored footprints are unchanged,
 * and no test reads one of these variables by name. The caller must compare the project's own modules.
 */
export function inputsHold(cwd: string, stateDir: string, runners: string[], changedVariables: string[]): boolean {
  const hashers = runners.map((runner) => new InputHasher(placesOf(cwd), {}, runner));
  const store = new Store(cwd, stateDir);
  const isThere = (name: string): boolean => hashers.some((hasher) => existsSync(hasher.pathOf(name)));
  const footprints = [...store.newest()].filter(({ file }) => isThere(file));
  for (const [key, hash] of keptInputs(store, footprints)) {
    const [kind, name] = splitKey(key);
    if (kind === 'variable' && changedVariables.includes(name)) return false;
    if (RUNNER_KINDS.test(kind)) continue;
    if (hash === undefined ? !isThere(name) : !hashers.some((hasher) => hasher.get(key).hash === hash)) return false;
  }
  return true;
}
