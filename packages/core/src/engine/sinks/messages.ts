import type { ErrorNotice } from '../../model/notices.ts';
import { wallTime } from '../../system/clock.ts';
import type { ErrorMessage, ProgressMessage, StartMessage } from '../../wire/messages.ts';
import { SCHEMA_VERSION } from '../../wire/versions.ts';
import type { SinkContext } from '../sink.ts';

// The record and stdout write the same kinds of message.

export function startMessage({ stamp }: SinkContext, metadata: StartMessage['metadata']): StartMessage {
  const { executionId, timestamp } = stamp;
  return {
    streamType: 'start',
    schemaVersion: SCHEMA_VERSION,
    outputType: 'test_results_stream',
    executionId,
    timestamp,
    metadata,
  };
}

export function progressMessage(context: SinkContext): ProgressMessage {
  return { streamType: 'progress', executionId: context.stamp.executionId, ...context.progress() };
}

export function errorMessage({ stamp }: SinkContext, error: ErrorNotice): ErrorMessage {
  const timestamp = stamp.deterministic ? stamp.timestamp : new Date(wallTime()).toISOString();
  return { streamType: 'error', executionId: stamp.executionId, timestamp, error };
}
