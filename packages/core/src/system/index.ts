export { requireBundled } from './bundled-code.ts';
export { newStamp, now, wallTime } from './clock.ts';
export type { FileGate } from './file-gate.ts';
export {
  declares,
  findLauncher,
  findManagerName,
  hasCommand,
  isInPackage,
  testwireCommand,
} from './launcher.ts';
export { AGENT_VARIABLES, chooseMode, detectAgent } from './mode.ts';
export { nativeBinding, unwrapped, wrapCalls } from './native.ts';
export { flagOf, isSwitch, OPTION_NAMES, type OptionSources, resolveOptions } from './options.ts';
export { parentOf } from './parent-process.ts';
export { plainFile } from './plain-file.ts';
export { onExit, onFinalExit, onSignal, onUncaught, SIGNALS } from './process-hooks.ts';
export { processState, REPORTER_OPTIONS } from './process-state.ts';
export { replaceOutputFile } from './record-file.ts';
export { runningScripts, scriptCallOf } from './running-scripts.ts';
export { secretsOfSetup } from './setup-secrets.ts';
export {
  addSpoolVariables,
  attachOption,
  removeAttachOption,
  removeShims,
  removeSpoolVariables,
  requireOption,
  SPOOL_FILES,
  SPOOL_VARIABLE,
  withOption,
} from './spool-variables.ts';
export { START_DIRECTORY } from './start-directory.ts';
export { lstatOf, statOf } from './stat.ts';
export { listRunFiles, ownEntries, prepareState, writeAtomically } from './state-folder.ts';
export { listStored, prune } from './stored-files.ts';
export {
  asksForHelp,
  isMainScript,
  type JoinedRunner,
  joinRunner,
  mayRunOnlySome,
  openSpool,
  type RunnerAttachment,
  type SpoolLink,
  Supervisor,
} from './supervisor.ts';
export { colours } from './terminal.ts';
export { createTextCleaner } from './text-cleaner.ts';
export { findUp, type Manifest, manifestIn, projectRoot, readText, Workspace } from './workspace.ts';
export { SHORT_PATIENCE_MS, stderr, stdout, type Writer } from './writer.ts';
