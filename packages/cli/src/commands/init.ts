import { UsageError } from '@testwire/core/util/errors';
import { SetupSchema } from '@testwire/core/wire/setup';
import type { Command } from '../command.ts';

export const init: Command = {
  usage: '',
  about: 'Set this project up for coding agents',
  flags: {},
  schema: SetupSchema,
  takes: 0,
  run: () => Promise.reject(new UsageError('init is not built yet.')),
};
