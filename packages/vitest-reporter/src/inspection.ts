import type { RunnerInspection } from '@testwire/core/model';
import { INLINE_SOURCE_MAPS, skipTests } from './internals.ts';
import { projectFlags } from './syntax.ts';

const code = (start: string, timeout?: number): string => `import { createRequire } from 'node:module';
import { afterAll, beforeAll, beforeEach, expect, vi } from 'vitest';
const require = createRequire(process.execPath);
${INLINE_SOURCE_MAPS}
const probe = (${start})({ global: globalThis, file: expect.getState().testPath });
${timeout ? `vi.setConfig({ testTimeout: ${timeout}, hookTimeout: ${timeout} });` : ''}
beforeAll(${skipTests('probe.loaded')});
beforeEach(({ task }) => probe.testStarted(task, () => task.result?.errors ?? []));
afterAll(() => probe.ended());
`;

export const vitestInspection: RunnerInspection = {
  setupFile: (start, timeout) => ({ name: 'setup.mjs', code: code(start, timeout) }),
  projectFlags,
};
