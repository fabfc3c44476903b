import path from 'node:path';
import type { Inputs } from './footprint.ts';
import { placesOf } from './places.ts';
import { Store } from './store.ts';

// The stop hook loads this file at each prompt, so it must not import the parser.

/** The paths outside node_modules that a project's test files loaded, read or looked for when they last ran. */
export interface KeptFiles {
  /** The version of the store from which they were read. */
  version: string;
  /** Each path is absolute. That of a folder whose entries were listed ends in a separator. */
  files: string[];
}

/** Reading every footprint is slow, so `earlier` is returned if the store has not changed since. */
export function keptFiles(cwd: string, stateDir: string, earlier?: KeptFiles): KeptFiles {
  const store = new Store(cwd, stateDir);
  const version = store.version();
  if (version === earlier?.version) return earlier;
  const [keys, groups] = [new Set<string>(), new Set<string>()];
  const add = (inputs: Inputs = {}): void => {
    for (const key of Object.keys(inputs)) keys.add(key);
  };
  for (const footprint of store.newest()) {
    const shared = store.shared(footprint.run);
    add({ ...footprint.inputs, ...shared?.inputs, ...shared?.compilerReads });
    for (const id of [...footprint.groups.map(([own]) => own), ...(shared?.groups ?? [])]) groups.add(id);
  }
  for (const id of groups) {
    const { inputs, module } = store.group(id) ?? {};
    add({ ...inputs, ...(module?.file && { [`file:${module.file}`]: '' }) });
  }
  const { root } = placesOf(cwd);
  const files = [...keys].flatMap((key) => {
    const [, kind, name] = /^(file|exists|folder):(.*)$/s.exec(key) ?? [];
    if (name === undefined || /(^|[\\/])node_modules([\\/]|$)/.test(name)) return [];
    return path.resolve(root, name) + (kind === 'folder' ? path.sep : '');
  });
  return { version, files: [...new Set(files)] };
}
