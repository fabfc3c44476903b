import path from 'node:path';
import type { Disk } from './disk.ts';

/** Captures the name of what is imported at run time, unless that is computed. */
const LATE_IMPORT = /\bimport\s*\(\s*(?:(['"`])([^'"`$\n]*)\1\s*[,)])?/g;

export const EVERY_RUN = 'variables:always';
/** Coverage may measure any of these files. */
export const EVERY_SOURCE = 'contents:\\.([cm]?[jt]sx?|vue|svelte|astro)$';

export function splitKey(key: string): [kind: string, name: string] {
  const colon = key.indexOf(':');
  return [key.slice(0, colon), key.slice(colon + 1)];
}

/** Returns the path in a key, if the key is that of a file which a test wrote. */
export const outputIn = (key: string): string | undefined => /^(?:output|appended:-?\d+):(.*)/s.exec(key)?.[1];

/** Node's resolution of an `import` cannot be observed. This lists the inputs that could change it, for a script that Node loads natively. */
export function inputsOfNativeScript(disk: Disk, file: string, text: string): string[] {
  const folder = disk.nameOf(path.dirname(file));
  const late = [...text.matchAll(LATE_IMPORT)].flatMap(({ 2: name }) => {
    if (name === undefined) return ['paths:', `beneath:${folder}`];
    return name.startsWith('.') ? `near:${disk.nameOf(path.resolve(file, '..', name))}` : [];
  });
  return [`settings:${folder}`, ...(/\b(import|from)\b/.test(text) ? [`installed:${folder}`] : []), ...late];
}

/** Lists the inputs of an installed package, of which these files were loaded. */
export function inputsOfPackage(disk: Disk, folder: string, files: string[]): string[] {
  const beside = /^.*[\\/]node_modules(?=[\\/])/.exec(folder)?.[0] ?? [];
  // pnpm keeps an old version in its store for days, so an upgrade shows only in the links to it.
  const [, store, name] = /^(.*[\\/]\.pnpm)[\\/].*[\\/]node_modules[\\/](.*)$/.exec(folder) ?? [];
  const hoisted = store && name ? [path.join(store, 'node_modules', name)] : [];
  return [
    `links:${disk.nameOf(folder)}`,
    ...[...files, path.join(folder, 'package.json'), ...hoisted].map((file) => `file:${disk.nameOf(file)}`),
    ...[beside, path.join(folder, 'node_modules')].flat().map((one) => `packages:${disk.nameOf(one)}`),
  ];
}

/** Describes the change of an input, as the reason for a rerun. */
export function describeChange(key: string): string {
  const [kind, name] = splitKey(key);
  const sentences: Record<string, string> = {
    file: `${name} changed`,
    manifest: `${name} changed`,
    tags: `${name} changed`,
    exists: `${name || '.'} was added, removed or replaced`,
    time: `the time of ${name || '.'} changed`,
    output: `${name}, which it writes, changed`,
    appended: `${splitKey(name)[1]}, which it writes, changed`,
    config: `${/ /.test(name) ? name : `the config's ${name}`} changed`,
    folder: `the files in ${name || '.'} changed`,
    beneath: `the files in ${name || '.'} changed`,
    near: `an import of ${name} may lead to another file`,
    settings: `package.json or a compiler's settings changed for ${name || 'the root'}`,
    packages: 'the installed packages changed',
    links: `another version of ${name.replace(/.*node_modules\//, '')} is installed`,
    package: `the package ${name.replace(/.*node_modules\//, '')} changed`,
    missing: `${name.replace(/.*node_modules\//, '')}, which it did not find, may be there now`,
    installed: 'the installed packages changed',
    paths: 'a file was added or removed',
    contents: 'a file that coverage may measure changed',
    variable: `the ${/ /.test(name) ? 'value' : 'variable'} ${name} changed`,
    variables: name === 'all' ? 'it lists the environment, which changed' : 'TZ, LANG, LC_* or NODE_* changed',
  };
  return sentences[kind] ?? `${key} changed`;
}
