import { UsageError } from '@testwire/core/util/errors';
import { InspectionSchema } from '@testwire/core/wire/inspection';
import type { Command } from '../command.ts';

export const inspect: Command = {
  usage: '',
  about: 'Show values from inside one test, with no edit',
  flags: {},
  schema: InspectionSchema,
  takes: 0,
  run: () => Promise.reject(new UsageError('inspect is not built yet.')),
};
