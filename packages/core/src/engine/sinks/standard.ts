import type { SinkFactory } from '../sink.ts';
import { historySink } from './history.ts';
import { ndjsonSink } from './ndjson.ts';
import { recordSink } from './record.ts';
import { terminalSink } from './terminal.ts';

/** The sinks of an ordinary run. The stores come first, so that the printed result can say if they failed. */
export const STANDARD_SINKS: SinkFactory[] = [historySink, recordSink, ndjsonSink, terminalSink];
