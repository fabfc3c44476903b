import type { SinkFactory } from '../sink.ts';
import { ndjsonSink } from './ndjson.ts';
import { recordSink } from './record.ts';
import { terminalSink } from './terminal.ts';

/** The sinks of an ordinary run. The record comes first, so that the printed result can say if it could not be written. */
export const STANDARD_SINKS: SinkFactory[] = [recordSink, ndjsonSink, terminalSink];
