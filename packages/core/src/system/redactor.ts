import { secretsIn, TextCleaner } from '../analysis/redact.ts';
import { secretsOfSetup } from './setup-secrets.ts';

/** Makes the redactor for whatever is printed or stored about the project in `cwd`. */
export function createRedactor(cwd: string, redact: boolean): TextCleaner {
  const cleaner = new TextCleaner(redact);
  if (redact) cleaner.addSecrets([...secretsIn(process.env), ...secretsOfSetup(cwd, cwd, [])]);
  return cleaner;
}
