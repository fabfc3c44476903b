export type { FlakyTest, HistoryComparison } from './comparison.ts';
export { type CoverageSummary, GAP_TYPES, type Gap, METRICS } from './coverage.ts';
export type {
  Ending,
  FileRef,
  Problem,
  RerunRecipe,
  RerunStart,
  RunEvent,
  RunInfo,
  TestOutcome,
  TestRef,
} from './events.ts';
export {
  type Failure,
  type Log,
  type Mention,
  MentionSchema,
  type TestError,
  TestErrorSchema,
  type TestResult,
} from './failure.ts';
export {
  type Candidate,
  type Candidates,
  type FootprintSettings,
  type KeptReaches,
  type Places,
  type Reach,
  type ReachedFile,
  type ReachedFunction,
  type ReusedFile,
  RUN_ALL,
  type RunnerQuestion,
  type Selected,
  type SelectionReply,
} from './footprint.ts';
export type { ImportsByFile } from './import-graph.ts';
export type { ProbeHooks, RunnerInspection, TestHost } from './inspection.ts';
export type { Invocation, ScriptCall } from './invocation.ts';
export { type ErrorNotice, type Warning, type WarningCode, warning } from './notices.ts';
export type { Mode, OptionName, Options, ReporterOptions } from './options.ts';
export { count } from './primitives.ts';
export type { ProgressCounts } from './progress.ts';
export { type FileEntry, filesWithProblems, isBroken, type RunProgress, type TestEntry } from './progress.ts';
export type { RawError } from './raw-error.ts';
export type { RunResult, Stamp } from './result.ts';
export type { ConfigProbe, Installation, RunnerDefinition, RunnerFlags, RunnerSyntax, TestSelector } from './runner.ts';
export type { RunnerSetup } from './runner-setup.ts';
export type { SourceFiles } from './source-files.ts';
export { HEADLINE_LENGTH, isOk, type Status } from './status.ts';
export type { Suggestion } from './suggestion.ts';
export type { Changes, Flaky, PackageChange, Suspect } from './summary.ts';
export type { GateState, Joined, Narrowing, ProcessStart, SpoolEvent, SpoolSettings } from './supervision.ts';
