// The part that is loaded into a runner and its workers. It only watches and writes reports.

export { Recorder, type RecorderSettings, type RunnerTraits } from './recorder.ts';
export { RunnerRecording } from './runner.ts';
