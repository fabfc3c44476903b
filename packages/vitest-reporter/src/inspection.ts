import type { RunnerInspection } from '@testwire/core/model/inspection';

const code = (start: string): string => `import { createRequire } from 'node:module';
import { afterAll, beforeAll, beforeEach, expect } from 'vitest';
const require = createRequire(import.meta.url);
const probe = (${start})({ global: globalThis, file: expect.getState().testPath });
beforeAll(() => probe.loaded());
beforeEach(({ task }) => probe.testStarted(task, task.name, () => task.result?.errors ?? []));
afterAll(() => probe.ended());
`;

export const vitestInspection: RunnerInspection = {
  setupFile: (start) => ({ name: 'setup.mjs', code: code(start) }),
  // Vitest would read a name of digits alone as a number.
  projectFlags: (project) => [`--project=${project}${/^\d+$/.test(project) ? '*' : ''}`],
  timeoutFlag: '--testTimeout',
};
