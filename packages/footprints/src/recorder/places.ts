import path from 'node:path';
import type { FootprintSettings } from '@testwire/core/model';
import { hash } from '@testwire/core/util';

/** Tools keep these for themselves. pnpm writes its `.modules.yaml` anew at every install. */
const TOOL_CACHE = /[\\/]node_modules[\\/]\.(cache|vite|experimental|modules\.yaml$)/;
const INSTALLED = /[\\/](node_modules|\.yarn)[\\/]/;

export const isToolCache = (file: string): boolean => TOOL_CACHE.test(file);

/** Says whether a file belongs to an installed package. */
export const isInstalled = (file: string): boolean => INSTALLED.test(file) && !isToolCache(file);

/** Hashes text so that the result is the same in another checkout of the project. */
export function portableHash({ root, installed }: FootprintSettings, text: string): string {
  return hash(text.replaceAll(installed, path.join(root, 'node_modules')).replaceAll(root, '<root>'), 16);
}

/** Hashes compiled code without its source map. */
export function compiledHash(settings: FootprintSettings, code: string): string {
  const mapAt = code.lastIndexOf('//# sourceMappingURL=');
  return portableHash(settings, (mapAt < 0 ? code : code.slice(0, mapAt)).trim());
}
