import type { Config } from '@jest/reporters';
import type { RunEvent } from '@testwire/core/model';
import { START_DIRECTORY, secretsOfSetup } from '@testwire/core/system';

/** Finds the secrets that each project's setup files load. Tests have a copy of `process.env`, even in band. */
export class SetupSecrets {
  readonly #seen = new Set<string>();

  /** Returns an event for the first file of a project, and none after that. */
  of({ id, rootDir, setupFiles, setupFilesAfterEnv }: Config.ProjectConfig): RunEvent[] {
    if (this.#seen.has(id)) return [];
    this.#seen.add(id);
    return [
      { type: 'secrets', values: secretsOfSetup(START_DIRECTORY, rootDir, [...setupFiles, ...setupFilesAfterEnv]) },
    ];
  }
}
