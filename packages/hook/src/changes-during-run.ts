import { isConfigFile, isSourceFile } from '@testwire/core/analysis';
import type { Look } from './code.ts';
import { statOf } from './marks.ts';

/**
 * Picks the changes made during a run that the tests may not have seen, and that are not the script's own output.
 * `testsBegan` is when the first runner started, and `usual` lists the files that changed during the run before.
 */
export function uncheckedChanges(
  changes: ReturnType<Look['changesSince']>,
  testsBegan: number,
  usual: string[],
): string[] {
  const rewritten = new Set(usual);
  return changes
    .filter(({ file, added, ignored }) => {
      // Ignored code comes from a build, and a new file that is not code is a report, a log or a snapshot.
      const isOutput = rewritten.has(file) || (isSourceFile(file) ? ignored : added && !isConfigFile(file));
      // A runner reads its config before it starts.
      const wasSeen = !isConfigFile(file) && (statOf(file)?.ctimeMs ?? Infinity) < testsBegan;
      return !isOutput && !wasSeen;
    })
    .map(({ file }) => file);
}
