import { lstatSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { isConfigFile, isSourceFile } from '@testwire/core/analysis';
import type { CodeState } from '@testwire/core/model';
import type { Checkout } from '@testwire/core/system';
import { contentHash, Git } from '@testwire/core/system';

/** Without git, a larger project is not looked through, and counts as edited at every stop. */
const MOST_FILES = 20_000;
/** Tools write these folders, and git would usually ignore them. */
const GENERATED = /^(node_modules|coverage|\.(git|testwire|turbo|nx|next|cache|yarn))$/;

/** Tells one state of a project's files from another, with or without git. */
export interface Code {
  id: string;
  /** This covers only source and config files, so it stays the same when a test writes a log or a snapshot. */
  sources: string;
  /** Only a checkout has this. */
  state?: CodeState;
}

function sourcesOf(files: [file: string, mark: string][], commit = ''): string {
  return contentHash(JSON.stringify([commit, files.filter(([file]) => isSourceFile(file) || isConfigFile(file))]));
}

/** Knows each file by its size and time. */
function codeInFolder(project: string, stateDir: string | undefined): Code | undefined {
  const files: [string, string][] = [];
  const folders = [project];
  try {
    for (const folder of folders)
      for (const name of readdirSync(folder)) {
        const file = path.join(folder, name);
        const stats = GENERATED.test(name) || file === stateDir ? undefined : lstatSync(file);
        if (stats?.isDirectory()) folders.push(file);
        else if (stats) files.push([path.relative(project, file), `${stats.size} ${stats.mtimeMs}`]);
        if (files.length + folders.length > MOST_FILES) return undefined;
      }
  } catch {
    return undefined;
  }
  return { id: contentHash(JSON.stringify(files)), sources: sourcesOf(files) };
}

/** A repository may ignore the project as a whole, as one in a home folder does. Git then sees no edit in it. */
function sees({ root }: Checkout, project: string): boolean {
  const listing = ['ls-files', '--cached', '--others', '--exclude-standard', '--', 'package.json'];
  return root === project || Boolean(new Git(project).ask(listing));
}

/** Returns undefined when the state of the files cannot be known. */
export function readCode(project: string, checkout: Checkout | undefined, stateDir: string | false): Code | undefined {
  const state = checkout && sees(checkout, project) ? checkout.code : undefined;
  if (!state) return codeInFolder(project, stateDir ? path.resolve(project, stateDir) : undefined);
  return { id: state.id, sources: sourcesOf(Object.entries(state.dirty), state.commit), state };
}
