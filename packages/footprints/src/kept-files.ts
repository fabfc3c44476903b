import path from 'node:path';
import { addNew } from '@testwire/core/util';
import type { Footprint } from './footprint.ts';
import { placesOf } from './places.ts';
import { Store } from './store.ts';

export { differsBetweenShells } from './recorder/shell-variables.ts';

// The stop hook loads this file at each prompt, so it must not import the parser.

/** The paths outside node_modules that a project's test files loaded, read or looked for when they last ran. */
export interface KeptFiles {
  /** The version of the store from which they were read. */
  version: string;
  /** Each path is absolute. That of a folder whose entries were listed ends in a separator. */
  files: string[];
}

/** Lists the inputs of these footprints. An edit of one of the project's modules need not matter, so those have no hash. */
export function* keptInputs(store: Store, footprints: Iterable<Footprint>): Generator<[key: string, hash?: string]> {
  const [runs, groups] = [new Set<string>(), new Set<string>()];
  for (const { inputs, run, groups: own } of footprints) {
    const shared = addNew(runs, run) ? store.shared(run) : undefined;
    yield* Object.entries({ ...inputs, ...shared?.inputs, ...shared?.compilerReads });
    for (const id of [...own.map(([first]) => first), ...(shared?.groups ?? [])]) groups.add(id);
  }
  for (const id of groups) {
    const { inputs = {}, module: { file, content } = {} } = store.group(id) ?? {};
    yield* Object.entries(inputs);
    if (file) yield [`file:${file}`, file.includes('node_modules/') ? content : undefined];
  }
}

/** Reading every footprint is slow, so `earlier` is returned if the store has not changed since. */
export function keptFiles(cwd: string, stateDir: string, earlier?: KeptFiles): KeptFiles {
  const store = new Store(cwd, stateDir);
  const version = store.version();
  if (version === earlier?.version) return earlier;
  const { root } = placesOf(cwd);
  const files = [...keptInputs(store, store.newest())].flatMap(([key]) => {
    const [, kind, name] = /^(file|exists|folder):(.*)$/s.exec(key) ?? [];
    if (name === undefined || /(^|[\\/])node_modules([\\/]|$)/.test(name)) return [];
    return path.resolve(root, name) + (kind === 'folder' ? path.sep : '');
  });
  return { version, files: [...new Set(files)] };
}
