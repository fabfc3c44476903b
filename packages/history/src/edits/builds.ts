import path from 'node:path';
import type { SourceFiles } from '@testwire/core/model';
import { objectIn } from './packages.ts';

const BUILT = /^(.*\/)?(dist|build|out|lib|esm?|cjs)\/(.*\.[cm]?js)$/;
const MAP = /^\/\/# sourceMappingURL=(?:data:[^,]*base64,(.*)|(.*))/;
const EXTENSIONS = ['ts', 'tsx', 'js', 'jsx', 'mts', 'cts', 'mjs', 'cjs', 'vue', 'svelte'];

/** A folder of build output. `home` is the package that builds it, and is empty or ends in a slash. */
export interface Build {
  home: string;
  folder: string;
}

/** Says by its path alone whether a script may be build output. */
export function mayBeBuilt(file: string): boolean {
  const slashed = file.replaceAll('\\', '/');
  return BUILT.test(slashed) && !slashed.includes('node_modules/');
}

/** Finds the build that a script is part of: a folder such as `dist`, beside a package.json or a `src`. */
export function buildOf(file: string, sources: SourceFiles): Build | undefined {
  const [, home = '', name] = BUILT.exec(file) ?? [];
  if (!name) return undefined;
  // Folders such as `lib` often hold source, and `dist/esm` is part of `dist`.
  const isHome = sources.exists(`${home}src`) || (name === 'dist' && sources.exists(`${home}package.json`));
  return isHome ? { home, folder: home + name } : buildOf(`${home}x.js`, sources);
}

function mappedSources(file: string, sources: SourceFiles): string[] {
  const [, inline, name] = MAP.exec(sources.lines(file)?.findLast((line) => MAP.test(line)) ?? '') ?? [];
  const mapFile = name ? path.posix.join(path.posix.dirname(file), name.trim()) : file;
  const text = inline ? Buffer.from(inline, 'base64').toString() : name && sources.lines(mapFile)?.join('\n');
  const { sources: names, sourceRoot } = objectIn(text);
  const from = path.resolve(sources.cwd, path.dirname(mapFile), typeof sourceRoot === 'string' ? sourceRoot : '');
  return Array.isArray(names) ? names.map((one) => sources.relative(path.resolve(from, String(one)))) : [];
}

/** Lists the files that a script was built from, by its source map or else by its name. Paths are relative. */
export function sourcesOfBuilt(file: string, sources: SourceFiles): string[] {
  const build = buildOf(file, sources);
  if (!build) return [];
  const mapped = mappedSources(file, sources).filter((one) => one !== file && sources.owns(one));
  if (mapped.length) return mapped;
  const stem = file.slice(build.folder.length + 1).replace(/^(esm?|cjs|src)\/|\.[cm]?js$/g, '');
  return EXTENSIONS.map((extension) => `${build.home}src/${stem}.${extension}`).filter((one) => sources.exists(one));
}
