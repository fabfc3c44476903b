import type { RunnerInspection } from '@testwire/core/model/inspection';

// Jest has no public way to get the errors of the running test. It keeps its state on the global object, under a symbol.
// It runs afterAll hooks in the order of their list, so the file's own hooks are put in front of the probe's.
const code = (
  start: string,
  timeout?: number,
): string => `const { afterAll, beforeAll, beforeEach, expect } = require('@jest/globals');
const probe = (${start})({ global: globalThis, file: expect.getState().testPath });
const key = Object.getOwnPropertySymbols(globalThis).find((symbol) => symbol.description === 'JEST_STATE_SYMBOL');
${timeout ? `require('@jest/globals').jest.setTimeout(${timeout});` : ''}
beforeAll(() => probe.loaded());
beforeEach(() => {
  const test = globalThis[key]?.currentlyRunningTest;
  if (test) probe.testStarted(test, test.name, () => test.errors.map((error) => (Array.isArray(error) ? error[0] : error)));
});
afterAll(() => probe.ended());
const hooks = globalThis[key]?.rootDescribeBlock?.hooks;
if (hooks) hooks.push = (...added) => hooks.splice(-1, 0, ...added);
`;

export const jestInspection: RunnerInspection = {
  // Jest does not compile what is in a folder of this name.
  setupFile: (start, timeout) => ({ name: 'node_modules/setup.cjs', code: code(start, timeout) }),
  wrapper: String.raw`^\(\{"Object\.<anonymous>":function\([^)]*\)\{`,
  projectFlags: (project) => [`--selectProjects=${project}`],
};
