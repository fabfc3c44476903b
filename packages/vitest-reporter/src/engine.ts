import type { Engine } from '@testwire/core/adapter';
import { engineFor } from '@testwire/core/adapter';
import { StoredHistory } from '@testwire/history';
import { vitestSyntax } from './syntax.ts';

/** This is built into a file of its own, which the reporter loads when it needs it. */
export const engine: Engine = engineFor(vitestSyntax, (context) => new StoredHistory(context));
