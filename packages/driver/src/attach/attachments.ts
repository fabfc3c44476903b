import type { RunnerAttachment } from '@testwire/core/system';
import { attachJest } from '@testwire/jest-reporter/attach';
import { attachVitest } from '@testwire/vitest-reporter/attach';

/** How each runner of registry.ts is joined. The list is apart from the registry because every Node process loads it. */
export const ATTACHMENTS: RunnerAttachment[] = [attachJest, attachVitest];
