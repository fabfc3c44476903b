import { statOf } from '@testwire/core/system';
import { listSome, relativeTo } from '@testwire/core/util';
import { isConfigFile, isSnapshotFile, isSourceFile, isTestFile } from '@testwire/history';
import type { Change } from './snapshot.ts';

export interface RunFacts {
  /** When the first runner started. */
  testsBegan: number;
  wroteSnapshots?: boolean;
}

/**
 * Picks the changes made during a run that the tests may not have seen, and that are not the script's own output.
 * `usual` lists the files that changed during the run before.
 */
export function uncheckedChanges(
  changes: Change[],
  { testsBegan, wroteSnapshots }: RunFacts,
  usual: string[],
): Change[] {
  const rewritten = new Set(usual);
  return changes.filter(({ file, added, ignored }) => {
    // An inline snapshot is written into its test file.
    if (wroteSnapshots && (isSnapshotFile(file) || isTestFile(file))) return false;
    // Ignored code comes from a build, and a new file that is not code is a report or a log.
    const isOutput = rewritten.has(file) || (isSourceFile(file) ? ignored : added && !isConfigFile(file));
    // A runner reads its config before it starts.
    const wasSeen = !isConfigFile(file) && (statOf(file)?.ctimeMs ?? Infinity) < testsBegan;
    return !isOutput && !wasSeen;
  });
}

/** Tells the person about the unchecked changes that are known to affect the tests. */
export function describeUnchecked(project: string, changes: Change[]): string[] {
  const names = changes
    .filter(({ file, used }) => used || isSourceFile(file) || isConfigFile(file))
    .map(({ file }) => relativeTo(project, file) || '.');
  const sentence = `${listSome([...new Set(names)], 3)} changed while the tests ran, and that was not checked. The next stop checks it`;
  return names.length ? [sentence] : [];
}
