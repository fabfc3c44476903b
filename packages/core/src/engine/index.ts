export { Heartbeat } from './heartbeat.ts';
export type { HistoryContext, RunHistory } from './history.ts';
export { Multiplexer } from './multiplexer.ts';
export { Run, type RunSettings } from './run.ts';
export type { RunUpdate, Sink, SinkContext, SinkFactory } from './sink.ts';
export { recordSink } from './sinks/record.ts';
export { STANDARD_SINKS } from './sinks/standard.ts';
