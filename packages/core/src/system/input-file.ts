import { createReadStream } from 'node:fs';
import { messageOf, UsageError } from '../util/errors.ts';
import { ReadError, readLines } from '../wire/reader/lines.ts';

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
};

export function labelOf(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/** Calls back with each line of a file, or of standard input for "-". Whatever goes wrong is a UsageError that names the file. */
export async function eachLine(file: string, take: (line: string) => void): Promise<void> {
  try {
    for await (const lines of readLines(file === '-' ? process.stdin : createReadStream(file)))
      for (const line of lines) take(line);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    if (error instanceof ReadError) throw new UsageError(`${labelOf(file)}, line ${error.line}: ${error.message}.`);
    throw new UsageError(
      `cannot read ${labelOf(file)}: ${SYSTEM_ERRORS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}.`,
    );
  }
}
