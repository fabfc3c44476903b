import { expect } from 'vitest';
import { codes } from '../support/child.js';
import { fails, passes, quickScenario as scenario } from '../support/project.js';

/** Lists a subclass of the reporter that takes something undocumented away from the real runner first. */
function withoutInternal(p, method, settings) {
  p.write({
    'later.mjs': [`import Reporter from '${p.reporter}';`, `export default class extends Reporter { ${method} }`],
  });
  p.configure({ reporters: ['./later.mjs'], ...settings });
}

const JEST = {
  'results that cannot be watched':
    'onRunStart(results, options) { return super.onRunStart(Object.seal(results), options); }',
  'results that are a copy': 'onRunStart(results, options) { return super.onRunStart({ ...results }, options); }',
};
const VITEST = {
  'a close that cannot be watched':
    "onInit(vitest) { Object.defineProperty(vitest, 'close', { value: vitest.close, writable: false }); return super.onInit(vitest); }",
  'a close that is not the one called':
    "onInit(vitest) { const { close } = vitest; Object.defineProperty(vitest, 'close', { get: () => close, set() {} }); return super.onInit(vitest); }",
  'a logger that cannot be watched':
    "onInit(vitest) { Object.defineProperty(vitest.logger, 'error', { value: vitest.logger.error, writable: false }); return super.onInit(vitest); }",
};

for (const [methods, on] of [
  [JEST, /jest30/],
  [VITEST, /vitest4/],
])
  for (const [name, method] of Object.entries(methods))
    scenario(
      `with ${name}, the verdict is still true and the fault is told`,
      async (p) => {
        withoutInternal(p, method, {
          jest: { coverageThreshold: { global: { functions: 90 } } },
          vitest: { coverage: { thresholds: { functions: 90 } } },
        });
        p.write({ 'half.js': 'export function unused() {}', 'a.test.js': ["import './half.js';", passes()] });
        // No hook tells of a missed threshold.
        for (const [args, ok] of [
          [[], true],
          [['--coverage'], false],
        ]) {
          const done = await p.result(args);
          expect([done.ok, codes(done.warnings)]).toEqual([ok, expect.arrayContaining(['REPORTER_FAULT'])]);
        }
      },
      { on },
    );

scenario(
  'a fault in a hook reaches neither the runner nor the results of tests',
  async (p) => {
    withoutInternal(
      p,
      p.pick(
        'onTestCaseResult(test) { super.onTestCaseResult(test); }',
        'onTestCaseResult() { super.onTestCaseResult(); }',
      ),
    );
    p.write({ 'a.test.js': fails(), 'b.test.js': passes() });
    const done = await p.result(p.parallel);
    expect(done.data.summary).toMatchObject({ passed: 1, failed: 1, problems: 1 });
    expect(codes(done.warnings)).toEqual(['REPORTER_FAULT']);
  },
  { on: /jest30|vitest4/ },
);
