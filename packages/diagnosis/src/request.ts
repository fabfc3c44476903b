import path from 'node:path';
import type { TextCleaner } from '@testwire/core/analysis';
import type { Options } from '@testwire/core/model';
import { createTextCleaner, secretsOfSetup } from '@testwire/core/system';
import { relativeTo } from '@testwire/core/util';
import type { Limits } from '@testwire/driver/process';

/** What `why` and `prove` are asked. */
export interface DiagnosisRequest extends Limits {
  cwd: string;
  options: Options;
  selector?: string;
  /** Edits are measured from this revision, whatever the history says. */
  since?: string;
  /** This is told of each trial before it starts. */
  onTrial?(trial: { number: number; undone: number; files: number }): void;
}

/** Returns a function that turns a path from the repository's root into one from the command's folder. */
export const pathsFrom =
  (cwd: string, root: string) =>
  (file: string): string =>
    relativeTo(cwd, path.resolve(root, file));

/** Returns a cleaner that also knows the secrets of these packages of a workspace. */
export function cleanerFor({ cwd, options }: DiagnosisRequest, packages: (string | undefined)[]): TextCleaner {
  const cleaner = createTextCleaner(cwd, options.redact);
  for (const folder of new Set(packages))
    if (folder && folder !== cwd) cleaner.addSecrets(secretsOfSetup(folder, folder, []));
  return cleaner;
}
