import { secretsIn, TextCleaner } from '../analysis/secrets/redact.ts';
import { secretsOfSetup } from './setup-secrets.ts';

/**
 * Makes the `TextCleaner` for whatever is printed or stored about the project in `cwd`. It knows the secrets of the
 * environment, and those of the `.env` files and package.json scripts from `cwd` up to the repository's root.
 */
export function createTextCleaner(cwd: string, redact: boolean): TextCleaner {
  const cleaner = new TextCleaner(redact);
  if (redact) cleaner.addSecrets([...secretsIn(process.env), ...secretsOfSetup(cwd, cwd, [])]);
  return cleaner;
}
