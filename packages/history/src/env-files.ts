import { readdirSync } from 'node:fs';
import path from 'node:path';
import { statOf } from '@testwire/core/system';
import { attempt, hash } from '@testwire/core/util';
import { ENV_FILE_PREFIX } from './git/listing.ts';

/** Gives a text that changes when a file named `.env*` in these folders does. It reads none, so no secret can be guessed from it. */
export function markEnvFiles(folders: string[]): string | undefined {
  const marks = [...new Set(folders)].flatMap((folder) =>
    (attempt(() => readdirSync(folder)) ?? []).flatMap((name) => {
      const stats = name.startsWith(ENV_FILE_PREFIX) ? statOf(path.join(folder, name)) : undefined;
      return stats ? `${name} ${stats.size} ${stats.mtimeMs}` : [];
    }),
  );
  return marks.length ? hash(marks.join('\n'), 8) : undefined;
}
