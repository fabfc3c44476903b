import { UsageError } from '@testwire/core/util/errors';
import { TestResultsSchema } from '@testwire/core/wire/results';
import type { Command } from '../command.ts';

export const hook: Command = {
  usage: '',
  about: "Answer a coding agent's stop hook",
  flags: {},
  schema: TestResultsSchema,
  takes: 0,
  run: () => Promise.reject(new UsageError('hook is not built yet.')),
};
