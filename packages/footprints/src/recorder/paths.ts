import path from 'node:path';
import type { Places } from '@testwire/core/model';
import { foldersUp, hash } from '@testwire/core/util';

/** Tools' caches. pnpm rewrites its `.modules.yaml` at every install. */
const TOOL_CACHE = /[\\/]node_modules[\\/]\.(cache|vite|experimental|modules\.yaml$)/;
const INSTALLED = /[\\/](node_modules|\.yarn)[\\/]/;

/** Says whether a file belongs to an installed package. */
export const isInstalled = (file: string): boolean => INSTALLED.test(file) && !TOOL_CACHE.test(file);

/** Says whether a path is one of these or lies beneath one. */
export const isAmong = (made: Set<string>, file: string): boolean =>
  made.size > 0 && foldersUp(file).some((one) => made.has(one));

/** Returns the folder of the installed package that holds a file. */
export function packageFolderOf(file: string): string {
  return /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0] ?? path.dirname(file);
}

/** Lists the ways in which a path is written in code and in JSON. They differ only on Windows. */
const spellingsOf = (folder: string, sep: string): string[] =>
  sep === '/' ? [folder] : [folder.replaceAll(sep, sep + sep), folder, folder.replaceAll(sep, '/')];

/** Replaces the project's absolute path in text, so that the result is the same in another checkout. */
export function portable({ root, installed }: Places, text: string, sep: string = path.sep): string {
  let result = text;
  for (const spelling of spellingsOf(installed, sep)) result = result.replaceAll(spelling, '<installed>');
  for (const spelling of spellingsOf(root, sep)) result = result.replaceAll(spelling, '<root>');
  return result;
}

/** Undoes `portable` for a path. */
export function localPath({ root, installed }: Places, text: string): string {
  return text.replaceAll('<installed>', () => installed).replaceAll('<root>', () => root);
}

export const portableHash = (places: Places, text: string): string => hash(portable(places, text), 16);

/** Returns compiled code without the comments at its end that hold its source map, or the like. */
export function withoutMap(code: string): string {
  const bare = code.trimEnd();
  const at = bare.lastIndexOf('\n') + 1;
  return /^\/\/# \w+=/.test(bare.slice(at, at + 40)) ? withoutMap(bare.slice(0, at)) : bare;
}

export const codeHash = (places: Places, code: string): string => portableHash(places, withoutMap(code));
