import { UsageError } from '@testwire/core/util/errors';
import { DiagnosisSchema } from '@testwire/core/wire/diagnosis';
import type { Command } from '../command.ts';

export const why: Command = {
  usage: '',
  about: 'Find the edit that broke the tests, by undoing edits in a copy',
  flags: {},
  schema: DiagnosisSchema,
  takes: 0,
  run: () => Promise.reject(new UsageError('why is not built yet.')),
};
