export { mayBeBuilt } from './edits/builds.ts';
export {
  isConfigFile,
  isProseFile,
  isSecretFile,
  isSnapshotFile,
  isSourceFile,
  isTestFile,
  stemOf,
} from './edits/file-kinds.ts';
export { type Hunk, hunksBetween, linesOf, rangesOf } from './edits/hunks.ts';
export {
  describePackage,
  isLockfile,
  isManifest,
  isOurPackage,
  objectIn,
  packageChanges,
  packageOf,
} from './edits/packages.ts';
export { shownDiff } from './edits/shown-edit.ts';
export { Checkout, contentHash } from './git/checkout.ts';
export { CheckoutChanges, isLfsPointer, stateOfCommit } from './git/checkout-changes.ts';
export type { FileVersion } from './git/checkout-file.ts';
export { FILES_PER_CALL } from './git/commits.ts';
export { Git } from './git/git.ts';
export { listEnvFiles, listFromDisk, listIgnored, listProject, listRepository, worktreeGitDir } from './git/listing.ts';
export type { CodeState, OpenFailure, PastFailure, PastRun } from './model/runs.ts';
export { type RecordedFailures, readOpenFailures } from './open-records.ts';
export { StoredHistory } from './run-history.ts';
export { formerIds, type NamedTest } from './runs/renames.ts';
export { SavedHistory } from './saved-history.ts';
export { readHeldRuns, readHistory, readRunsOf } from './store.ts';
export { followImports, specifiersIn } from './suspects/imports.ts';
export { missingNames, takesAway } from './suspects/missing-names.ts';
export { Spectrum } from './suspects/spectrum.ts';
export { stackFramesOf } from './suspects/suspect-ranking.ts';
export { wordSimilarities, wordsOfFailures, wordsOfHunk } from './suspects/word-similarity.ts';
