// The part that is loaded into a runner and its workers. It only watches and writes reports.

export type { RunnerTraits } from './exceptions.ts';
export { COVERAGE, mentionIn } from './mentions.ts';
export { loadedBuiltins, NATIVE_CODE } from './native-code.ts';
export { isInstalled } from './paths.ts';
export { HOST, Recorder } from './recorder.ts';
export { type Answer, type Round, RunnerRecording, type Suite } from './runner.ts';
export type { RecorderSettings } from './settings.ts';
