import { type BigIntStats, fstatSync, statSync } from 'node:fs';

/**
 * Describes a path or an open descriptor if it is a plain file, and gives nothing for a pipe, a folder or a missing file.
 *
 * The sizes are bigints for a reason. Node keeps the result of the last ordinary `stat` in one shared buffer, and
 * `fs.realpathSync` stops following links while that buffer describes a pipe. The runner would then load the wrong
 * copy of a linked package. Results with bigints go to another buffer.
 */
export function plainFile(file: string | number): BigIntStats | undefined {
  const stats =
    typeof file === 'number'
      ? fstatSync(file, { bigint: true })
      : statSync(file, { bigint: true, throwIfNoEntry: false });
  return stats?.isFile() ? stats : undefined;
}
