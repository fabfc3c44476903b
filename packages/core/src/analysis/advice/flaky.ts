import type { FlakyTest } from '../../model/comparison.ts';
import type { Suggestion } from '../../model/suggestion.ts';
import type { Flaky } from '../../model/summary.ts';
import { oneLine, plural } from '../../util/text.ts';
import { at, fullName } from '../errors/describe.ts';
import type { FailureBuilder } from '../errors/failure-builder.ts';
import type { RerunCommands } from '../rerun/commands.ts';

const PATTERN_STEP: Record<Flaky['pattern'], string> = {
  intermittent_timeout: 'each time by a time-out',
  order_dependent: 'only when more tests ran with it',
  intermittent_failure: 'with no edit to explain it',
};

export function stabilizeFlakyTests(tests: FlakyTest[], builder: FailureBuilder, reruns?: RerunCommands): Suggestion[] {
  const [worst] = tests;
  if (!worst) return [];
  const named = tests.slice(0, 3).map(({ flaky }) => flaky);
  // An order-dependent test passes when it runs alone, so the command reruns the whole selection.
  const command =
    worst.flaky.pattern === 'order_dependent'
      ? reruns?.ofAll()
      : builder.rerun({ ...worst.test, file: worst.file.file, rerunFlags: worst.file.ref.rerunFlags, isTest: true });
  return [
    {
      action: 'stabilize_flaky_tests',
      priority: 'high',
      reason: `${plural(tests.length, 'test')} both passed and failed on the same code`,
      affectedTests: named.map((flaky) => oneLine(fullName(flaky), 100)),
      steps: named.map(
        (flaky) =>
          `${at(flaky)} failed ${Math.round(flaky.failureRate * 100)}% of ${flaky.totalRuns} runs, ${PATTERN_STEP[flaky.pattern]}`,
      ),
      automation: command ? { command, canAutoFix: false, confidence: worst.flaky.failureRate } : undefined,
    },
  ];
}
