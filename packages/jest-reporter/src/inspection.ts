import type { RunnerInspection } from '@testwire/core/model';
import { CIRCUS, MODULE_WRAPPER, SOURCE_MAPS } from './internals.ts';
import { projectFlags } from './syntax.ts';

const code = (
  start: string,
  timeout?: number,
): string => `const { afterAll, beforeAll, beforeEach, expect } = require('@jest/globals');
const maps = ${SOURCE_MAPS};
const probe = (${start})({ global: globalThis, file: expect.getState().testPath, sourceMapOf: (file) => maps?.get(file) });
const state = ${CIRCUS.state};
${timeout ? `require('@jest/globals').jest.setTimeout(${timeout});` : ''}
beforeAll(() => {
  ${CIRCUS.skipTests('state', 'probe.loaded')}
});
beforeEach(() => {
  ${CIRCUS.withRunningTest('state', 'probe.testStarted')}
});
afterAll(() => probe.ended());
${CIRCUS.keepLastHookLast('state')}
`;

export const jestInspection: RunnerInspection = {
  // Jest does not compile what is in a folder of this name.
  setupFile: (start, timeout) => ({ name: 'node_modules/setup.cjs', code: code(start, timeout) }),
  wrapper: MODULE_WRAPPER,
  projectFlags,
};
