import { isBuiltin } from 'node:module';
import path from 'node:path';
import { packageOf } from '@testwire/core/analysis';
import { foldersUp, isWithin } from '@testwire/core/util';
import type { Present } from './present.ts';
import { stemOf } from './tree.ts';
import { TSCONFIG } from './tsconfig.ts';

// Runners cache where an import leads, so no test file is seen to look for it. These functions list what could
// make it lead elsewhere. They may list too much, which costs only a run.

const SPECIFIER =
  /(?:\bfrom|\bimport|(?:\b(?:import|require)\w*|\bresolve|[mM]ock)\s*(?:<[^()]*>\s*)?\()\s*(['"`])([^'"`\n]+)\1/g;
const GLOB_IMPORT = /import\.meta\.glob|require\.context/;
const COMPUTED_IMPORT = /\b(?:import|require)\s*\(\s*(?!(['"`])[^'"`$\n]*\1\s*[,)])/;
/** Captures the folder of a relative path that has a wildcard or a variable in it. */
const PATTERN_FOLDER = /['"`](\.\.?\/(?:[^'"`*${\n]*\/)?)(?:[^'"`\n]*[*${]|[^'"`\n]*['"]\s*\+)/g;
const COMMENT_LINE = /^\s*(\/\/|\/?\*).*/gm;

/** These inputs count for every test file. A manual mock can stand in for any module, and a tsconfig can include any folder. */
export const INPUTS_OF_EVERY_RUN = ['variables:always', 'paths:__mocks__/', `contents:${TSCONFIG.source}`];
export const EVERY_PATH = 'paths:';
/** Coverage may measure any of these files. */
export const EVERY_SOURCE = 'contents:\\.([cm]?[jt]sx?|vue|svelte|astro)$';

/**
 * Lists the inputs that decide how a file of the project is found and compiled, and where its own imports lead.
 * `mayComputeImport` is false if a parser has shown that whatever looks like a computed import is only text.
 */
export function inputsAround(present: Present, file: string, text: string, mayComputeImport = true): string[] {
  const folder = path.dirname(file);
  const near = (target: string): string => `near:${present.nameOf(target)}`;
  const code = text.replace(COMMENT_LINE, '');
  const imports = [...code.matchAll(SPECIFIER)].flatMap(({ 2: given = '' }) => {
    const name = given.replace(/\?.*/, '');
    if (/^\.\.?(\/|$)/.test(name)) return near(path.resolve(folder, name));
    if (isBuiltin(name)) return [];
    // A package that is mocked or only resolved is never loaded, yet its next version may lack what was named.
    const nearest = packageOf(name) && path.join(folder, 'node_modules', packageOf(name) as string);
    return [`named:${stemOf(path.basename(name))}`, ...(nearest ? [`package:${present.nameOf(nearest)}`] : [])];
  });
  const above = foldersUp(folder).filter((one, at) => !at || isWithin(present.places.root, one));
  const isOpen = GLOB_IMPORT.test(code) || (mayComputeImport && COMPUTED_IMPORT.test(code));
  // A pattern also finds files that git ignores, which `EVERY_PATH` lacks.
  const searched = isOpen
    ? [...code.matchAll(PATTERN_FOLDER)].map(({ 1: name = '' }) => path.resolve(folder, name))
    : [];
  return [
    near(stemOf(path.basename(file)) === 'index' && folder !== present.places.root ? folder : file),
    `installed:${present.nameOf(folder)}`,
    ...above.map((one) => `settings:${present.nameOf(one)}`),
    ...imports,
    ...(isOpen ? [EVERY_PATH] : []),
    ...searched.map((one) => `beneath:${present.nameOf(one)}`),
  ];
}

/** Returns the folder of the installed package that holds a file. */
export function packageFolderOf(file: string): string {
  return /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0] ?? path.dirname(file);
}

/** Lists the inputs of an installed package, of which these files were loaded. */
export function inputsOfPackage(present: Present, folder: string, files: string[]): string[] {
  const beside = /^.*[\\/]node_modules(?=[\\/])/.exec(folder)?.[0] ?? [];
  // pnpm keeps an old version for days, so an upgrade shows only in the links that led to it.
  const [, store, name] = /^(.*[\\/]\.pnpm)[\\/].*[\\/]node_modules[\\/](.*)$/.exec(folder) ?? [];
  const hoisted = store && name ? [path.join(store, 'node_modules', name)] : [];
  return [
    `links:${present.nameOf(folder)}`,
    ...[...files, path.join(folder, 'package.json'), ...hoisted].map((file) => `file:${present.nameOf(file)}`),
    ...[beside, path.join(folder, 'node_modules')].flat().map((one) => `packages:${present.nameOf(one)}`),
  ];
}

/** Says in words what has changed when an input has. */
export function describeChange(key: string): string {
  const [, kind, name] = /^(\w+):(.*)$/s.exec(key) ?? [];
  const sentences: Record<string, string> = {
    file: `${name} changed`,
    manifest: `${name} changed`,
    folder: `the files in ${name || '.'} changed`,
    beneath: `the files in ${name || '.'} changed`,
    near: `an import of ${name} may lead to another file`,
    named: `an import of ${name} may lead to another file`,
    settings: `package.json or a compiler's settings in ${name || 'the root'} changed`,
    packages: 'the installed packages changed',
    links: `another version of ${name?.replace(/.*node_modules\//, '')} is installed`,
    package: `the package ${name?.replace(/.*node_modules\//, '')} changed`,
    installed: 'the installed packages changed',
    paths: `a file was added or removed${name && ` in ${name}`}`,
    contents: key === EVERY_SOURCE ? 'a file that coverage may measure changed' : 'a tsconfig changed',
    variable: `the variable ${name} changed`,
    variables: name === 'all' ? 'it lists the environment, which changed' : 'TZ, LANG, LC_* or NODE_* changed',
  };
  return sentences[kind ?? ''] ?? `${key} changed`;
}
