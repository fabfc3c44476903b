export {
  type ConfigPlace,
  configTexts,
  configuredOptions,
  type Probe,
  probeConfig,
  probeConfigs,
} from './config-probe.ts';
export { installedRunners, type Runner } from './installed.ts';
export { findPackage, manifestAbove } from './manifest.ts';
export { invocationFor, readProjectFailures, testedFolders } from './open-failures.ts';
export { findManager, type Manager } from './package-manager.ts';
export { findRunner, RUNNERS, reporterNames, runnerTitles, SHARED_FLAGS, SUGGESTED_RUNNER } from './registry.ts';
export { isBreaking, isNewer, tooOld } from './versions.ts';
export { namesRunner, testedPackages, workspacePackages } from './workspace.ts';
