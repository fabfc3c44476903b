import { readdirSync } from 'node:fs';
import path from 'node:path';
import { Git } from '@testwire/history';

/** No import leads to these unless it names them in full. */
const COMPANION = /\.(test|spec|stories|bench|test-d)\.|\.(md|snap|map|orig|bak|log)$/i;

/** Returns the part of a file's name that an import gives. A resolver may add any endings, such as `.ios.js`. */
export function stemOf(name: string): string {
  return COMPANION.test(name) ? name : name.replace(/(?<=.)\..*/s, '').toLowerCase();
}

/** Lists the files beneath a folder, without installed packages and hidden folders. */
export function walk(root: string, folder = ''): string[] {
  return readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return folder + entry.name;
    return /^(node_modules$|\.)/.test(entry.name) ? [] : walk(root, `${folder}${entry.name}/`);
  });
}

/** Lists a project's files, without those that git ignores. */
export function listProject(root: string): string[] {
  const listed = new Git(root).ask(['ls-files', '-z', '-t', '--cached', '--others', '--deleted', '--exclude-standard']);
  const entries = listed?.split('\0').filter(Boolean) ?? [];
  const deleted = new Set(entries.filter((entry) => entry.startsWith('R')).map((entry) => entry.slice(2)));
  const files = new Set(entries.map((entry) => entry.slice(2)).filter((file) => !deleted.has(file)));
  return files.size ? [...files].filter((file) => !/(^|\/)node_modules(\/|$)/.test(file)) : walk(root);
}
