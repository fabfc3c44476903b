import type { Command } from '../command.ts';
import { run } from './run.ts';

/** The commands, in the order of the help. The others are loaded only when they are used, so that `run` starts quickly. */
export const COMMANDS: Record<string, () => Promise<Command>> = {
  run: async () => run,
  show: async () => (await import('./show.ts')).show,
  why: async () => (await import('./why.ts')).why,
  prove: async () => (await import('./prove.ts')).prove,
  inspect: async () => (await import('./inspect.ts')).inspect,
  coverage: async () => (await import('./coverage.ts')).coverage,
  merge: async () => (await import('./merge.ts')).merge,
  consolidate: async () => (await import('./consolidate.ts')).consolidate,
  quality: async () => (await import('./quality.ts')).quality,
  status: async () => (await import('./status.ts')).status,
  init: async () => (await import('./init.ts')).init,
  hook: async () => (await import('./hook.ts')).hook,
};
