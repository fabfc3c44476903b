import { closeSync, openSync, readSync } from 'node:fs';
import { messageOf, UsageError } from '../util/errors.ts';
import { ReadError, readLines } from './parse/lines.ts';

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
};

/** A larger chunk is no faster, and its text survives more garbage collections, which costs memory. */
const CHUNK_BYTES = 16_384;

export function inputLabel(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/** Reads synchronously, because a stream waits for the thread pool at every chunk. */
function* chunksOf(file: string): Generator<Uint8Array> {
  const fd = openSync(file, 'r');
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(fd, chunk);
      if (!length) return;
      yield chunk.subarray(0, length);
    }
  } finally {
    closeSync(fd);
  }
}

/** Calls back with each line of a file, or of standard input for "-". Whatever goes wrong is a UsageError that names the file. */
export async function eachLine(file: string, take: (line: string) => void): Promise<void> {
  try {
    for await (const lines of readLines(file === '-' ? process.stdin : chunksOf(file)))
      for (const line of lines) take(line);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    if (error instanceof ReadError) throw new UsageError(`${inputLabel(file)}, line ${error.line}: ${error.message}.`);
    throw new UsageError(
      `cannot read ${inputLabel(file)}: ${SYSTEM_ERRORS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}.`,
    );
  }
}
