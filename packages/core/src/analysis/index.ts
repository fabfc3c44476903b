export { coverageAdvice } from './advice/coverage.ts';
export { assessCoverage, belowThreshold, DEFAULT_THRESHOLD } from './coverage/assess.ts';
export { readCoverageMap, readThreshold } from './coverage/istanbul.ts';
export { LeftOutOfCoverage } from './coverage/left-out.ts';
export { criticalMatcher } from './coverage/prepare.ts';
export { declarationLine, fitsTitle } from './errors/declaration.ts';
export { at, atRanges, errorLine, fullName, mention, splitAt } from './errors/describe.ts';
export { printFields, printValue, propertyOf } from './errors/fields.ts';
export { countFailures } from './errors/group.ts';
export { isFrame, lastErrorIn, parseErrorText, parseFrames, splitFrames, syntaxPlace } from './errors/stack.ts';
export { mayBeBuilt } from './history/builds.ts';
export {
  isConfigFile,
  isProseFile,
  isSecretFile,
  isSnapshotFile,
  isSourceFile,
  isTestFile,
  stemOf,
} from './history/file-kinds.ts';
export { type Hunk, hunksBetween, linesOf, rangesOf } from './history/hunks.ts';
export { selectionKey, testKey } from './history/identity.ts';
export { followImports, specifiersIn } from './history/imports.ts';
export { likenesses, wordsOfFailures, wordsOfHunk } from './history/likeness.ts';
export { missingNames, takesAway } from './history/missing-names.ts';
export {
  describePackage,
  isLockfile,
  isManifest,
  isOurPackage,
  objectIn,
  packageChanges,
  packageOf,
} from './history/packages.ts';
export { formerIds, type NamedTest } from './history/renames.ts';
export { shownDiff } from './history/shown-edit.ts';
export { Spectrum } from './history/spectrum.ts';
export { stackFramesOf } from './history/suspect-ranking.ts';
export { shortenLog } from './logs.ts';
export { combineResults, type OwnNotices } from './merge/combine.ts';
export { Merger } from './merge/merger.ts';
export type { Part } from './merge/notices.ts';
export { Rebase } from './merge/rebase.ts';
export { testwireRun } from './rerun/commands.ts';
export { isComputed } from './rerun/computed-names.ts';
export { namesOf, readingsOf, selectorArgs } from './rerun/selectors.ts';
export { REDACTED, secretsIn, type TextCleaner } from './secrets/redact.ts';
export { narrowResult, selectFailures, withLogs } from './select.ts';
export { worstOf } from './verdict.ts';
