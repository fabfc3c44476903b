import type { RunnerDefinition, RunnerFlags } from '@testwire/core/model';
import { jest } from '@testwire/jest-reporter/definition';
import { vitest } from '@testwire/vitest-reporter/definition';

/** Every supported runner. Outside the reporters' own packages, only this file and attach/attachments.ts name them. */
export const RUNNERS: RunnerDefinition[] = [jest, vitest];

/** The arguments of `testwire run` go to every runner that a script starts, so all runners must accept these. A test checks that. */
export const SHARED_FLAGS: RunnerFlags = jest.flags;

/** The runner to suggest to a project that has none. */
export const SUGGESTED_RUNNER: RunnerDefinition = vitest;

/** Joins the runners' names for a sentence, as in "Jest and Vitest". */
export function runnerTitles(conjunction: string): string {
  return RUNNERS.map(({ title }) => title).join(` ${conjunction} `);
}

export function findRunner(name: string | undefined): RunnerDefinition | undefined {
  return RUNNERS.find((runner) => runner.name === name);
}

/** Returns the names by which a config can list our reporter for this runner. */
export function reporterNames({ name }: RunnerDefinition): string[] {
  return [`@testwire/${name}-reporter`, `testwire/${name}`, 'testwire'];
}
