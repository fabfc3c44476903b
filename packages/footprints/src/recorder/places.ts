import path from 'node:path';
import type { FootprintSettings } from '@testwire/core/model';
import { hash } from '@testwire/core/util';

/** Tools keep these for themselves. pnpm writes its `.modules.yaml` anew at every install. */
const TOOL_CACHE = /[\\/]node_modules[\\/]\.(cache|vite|experimental|modules\.yaml$)/;
const INSTALLED = /[\\/](node_modules|\.yarn)[\\/]/;
const COMPILED_IMPORT = /(?:(?:require|import_*)\(|^import\b[^'"]*)(['"])(.*?)\1/gm;

export const isToolCache = (file: string): boolean => TOOL_CACHE.test(file);

/** Says whether a file belongs to an installed package. */
export const isInstalled = (file: string): boolean => INSTALLED.test(file) && !isToolCache(file);

/** Hashes text so that the result is the same in another checkout of the project. */
export function portableHash({ root, installed }: FootprintSettings, text: string): string {
  return hash(text.replaceAll(installed, path.join(root, 'node_modules')).replaceAll(root, '<root>'), 16);
}

/** Hashes the imports of compiled code, and then all of it but its source map. A space separates the two. */
export function compiledHash(settings: FootprintSettings, code: string): string {
  const mapAt = code.lastIndexOf('//# sourceMappingURL=');
  const bare = (mapAt < 0 ? code : code.slice(0, mapAt)).trim();
  const imports = new Set([...bare.matchAll(COMPILED_IMPORT)].map(({ 2: name }) => name));
  return `${portableHash(settings, [...imports].join())} ${portableHash(settings, bare)}`;
}
