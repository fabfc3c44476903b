import { readdirSync } from 'node:fs';
import path from 'node:path';
import type { Workspace } from '@testwire/core/system';
import { statOf } from '@testwire/core/system';
import { groupBy, listSome, relativeTo } from '@testwire/core/util';
import { buildOf } from './edits/builds.ts';
import { isSourceFile, isTestFile } from './edits/file-kinds.ts';
import type { Checkout } from './git/checkout.ts';
import { Git } from './git/git.ts';

/** An incremental build writes only some files, so any newer file in the folder counts. */
function wasBuiltSince(folder: string, time: number): boolean {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.some((name) => (statOf(path.join(folder, name))?.mtimeMs ?? 0) >= time);
}

/** Says so if the tests load build output that is older than an uncommitted edit to its source. `loaded` has absolute paths. */
export function describeStaleBuilds(loaded: string[], checkout: Checkout, workspace: Workspace): string | undefined {
  const edited = [...checkout.uncommitted].flatMap(([name, stats]) =>
    stats && isSourceFile(name) && !isTestFile(name)
      ? { file: path.join(checkout.root, name), time: stats.mtimeMs }
      : [],
  );
  const built = (edited.length ? loaded : []).flatMap((absolute) => {
    const file = workspace.relative(absolute);
    const build = workspace.exists(file) ? buildOf(file, workspace) : undefined;
    return build ? { file, ...build } : [];
  });
  const stale = [...groupBy(built, ({ folder }) => folder).values()].flatMap(([{ file, home, folder }]) => {
    const sourceFolder = workspace.absolute(`${home}src`) + path.sep;
    const [newest] = edited.filter((one) => one.file.startsWith(sourceFolder)).sort((a, b) => b.time - a.time);
    if (!newest || wasBuiltSince(workspace.absolute(folder), newest.time)) return [];
    // A tracked folder such as `lib` may be written by hand.
    const tracked = new Git(checkout.root).ask(['ls-files', '--', relativeTo(checkout.root, workspace.absolute(file))]);
    return tracked && !folder.endsWith('dist') ? [] : `${file} is older than ${workspace.relative(newest.file)}`;
  });
  const message = `The tests load a build that lacks your edits: ${listSome(stale, 3)}. Build it, and run them again`;
  return stale.length ? message : undefined;
}
