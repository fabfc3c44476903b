import { readFileSync } from 'node:fs';
import path from 'node:path';
import { attempt } from '@testwire/core/util';

/** Code with these words may read the coverage of a run. */
export const COVERAGE = /coverage|lcov/i;

/** Returns the first match in the code of these files. Anything that is no absolute path is skipped. */
export function mentionIn(files: unknown[], words: RegExp): string | undefined {
  const texts = files.map(String).map((file) => path.isAbsolute(file) && attempt(() => readFileSync(file, 'utf8')));
  return words.exec(texts.join('\n'))?.[0];
}
