import type { Argument } from '@testwire/core/util';
import { groupArguments, matchFlags } from '@testwire/core/util';

// A rerun repeats every flag of the run, apart from the ones in these groups.

/** These choose the tests. */
export const isSelecting =
  matchFlags(`t testNamePattern shard changedSince filter selectProjects ignoreProjects testPathPattern testPathPatterns
  testPathIgnorePatterns o onlyChanged f onlyFailures lastCommit findRelatedTests runTestsByPath`);

export const filtersByName = matchFlags('t testNamePattern');

/** These choose the files by what has changed or failed. */
export const filtersByChange = matchFlags(
  'o onlyChanged changedSince lastCommit changedFilesWithAncestor f onlyFailures',
);

/** These would overwrite a report, accept a snapshot, fail a narrow run, or keep it from ending. */
const isForWholeRun =
  matchFlags(`coverage collectCoverage collectCoverageFrom coverageDirectory coverageReporters coverageProvider coverageThreshold
  coveragePathIgnorePatterns json outputFile testResultsProcessor u updateSnapshot b bail watch watchAll passWithNoTests randomize seed showSeed
  cache color colors verbose silent useStderr notify all changedFilesWithAncestor`);

export const repeats = (flag: Argument): boolean => !isSelecting(flag) && !isForWholeRun(flag);

export const isAboutWorkers = matchFlags('i runInBand w maxWorkers');

/** These name the config, so runs that differ in them are different selections. */
export const selectsConfig = matchFlags('c config rootDir projects');

/** The flags of Jest 29 and 30 that take no value, so that a path may follow them. */
const isSwitch =
  matchFlags(`all automock b bail cache changedFilesWithAncestor ci clearMocks collectCoverage color colors coverage debug detectLeaks
  detectOpenHandles errorOnDeprecated e expand findRelatedTests forceExit injectGlobals json lastCommit logHeapUsage noStackTrace notify o onlyChanged
  f onlyFailures passWithNoTests randomize resetMocks resetModules restoreMocks i runInBand runTestsByPath showSeed silent skipFilter
  testLocationInResults u updateSnapshot useStderr verbose waitForUnhandledRejections watch watchAll watchman workerThreads`);

/** These take every word that follows them. */
const takesList =
  matchFlags(`selectProjects ignoreProjects projects reporters roots testMatch testRegex testPathPattern testPathPatterns
  testPathIgnorePatterns coveragePathIgnorePatterns coverageReporters moduleDirectories moduleFileExtensions modulePaths
  modulePathIgnorePatterns setupFiles setupFilesAfterEnv snapshotSerializers transformIgnorePatterns`);

export const setsOrder = matchFlags('randomize seed');

export function parseArguments(given: string[]): Argument[] {
  const standsAlone = (word: string, flag: Argument): boolean =>
    isSwitch(flag) || flag.words[0]?.startsWith('--no-')
      ? !/^(true|false)$/.test(word)
      : flag.words[0]?.includes('=') || (flag.words.length > 1 && !takesList(flag));
  const groups = groupArguments(given, standsAlone);
  // The paths after this flag are those of source files.
  const related = groups.some(({ name }) => name === 'findRelatedTests');
  return related ? groups.map((group) => ({ ...group, name: group.name || 'findRelatedTests' })) : groups;
}
