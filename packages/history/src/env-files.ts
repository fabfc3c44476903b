import { readdirSync } from 'node:fs';
import path from 'node:path';
import { statOf } from '@testwire/core/system';
import { attempt, hash } from '@testwire/core/util';
import { ENV_FILE_PREFIX } from './git/listing.ts';

/** Fingerprints the `.env*` files in these folders by name, size and time. It reads none, so no secret can be guessed from the result. */
export function fingerprintEnvFiles(folders: string[]): string | undefined {
  const fingerprints = [...new Set(folders)].flatMap((folder) =>
    (attempt(() => readdirSync(folder)) ?? []).flatMap((name) => {
      const stats = name.startsWith(ENV_FILE_PREFIX) ? statOf(path.join(folder, name)) : undefined;
      return stats ? `${name} ${stats.size} ${stats.mtimeMs}` : [];
    }),
  );
  return fingerprints.length ? hash(fingerprints.join('\n'), 8) : undefined;
}
