import { named } from '@testwire/core/util/flags';

// A rerun repeats every flag of the run, apart from the ones in these groups.

/** These choose the tests. */
export const isSelecting =
  named(`t testNamePattern shard changedSince filter selectProjects ignoreProjects testPathPattern testPathPatterns
  testPathIgnorePatterns o onlyChanged f onlyFailures lastCommit findRelatedTests runTestsByPath`);

/** These would overwrite a report, accept a snapshot, fail a narrow run, or keep it from ending. */
export const isForWholeRun =
  named(`coverage collectCoverage collectCoverageFrom coverageDirectory coverageReporters coverageProvider coverageThreshold
  coveragePathIgnorePatterns json outputFile testResultsProcessor u updateSnapshot b bail watch watchAll passWithNoTests randomize seed showSeed
  cache color colors verbose silent useStderr notify all changedFilesWithAncestor`);

export const isAboutWorkers = named('i runInBand w maxWorkers');

/** These name the config, so runs that differ in them are different selections. */
export const isSetUp = named('c config rootDir projects');

/** The flags of Jest 29 and 30 that take no value, so that a path may follow them. */
export const isSwitch =
  named(`all automock b bail cache changedFilesWithAncestor ci clearMocks collectCoverage color colors coverage debug detectLeaks
  detectOpenHandles errorOnDeprecated e expand findRelatedTests forceExit injectGlobals json lastCommit logHeapUsage noStackTrace notify o onlyChanged
  f onlyFailures passWithNoTests randomize resetMocks resetModules restoreMocks i runInBand runTestsByPath showSeed silent skipFilter
  testLocationInResults u updateSnapshot useStderr verbose waitForUnhandledRejections watch watchAll watchman workerThreads`);
