import { countFailures } from '../analysis/errors/group.ts';
import { toSummary } from '../analysis/verdict.ts';
import { warning } from '../model/notices.ts';
import { createDocument } from '../wire/document.ts';
import type { CompleteMessage } from '../wire/messages.ts';
import type { TestResults } from '../wire/results.ts';
import { EPOCH, failureWithDefaults, type Sparse } from './defaults.ts';

type Line = Sparse<CompleteMessage> & Pick<CompleteMessage, 'status' | 'headline' | 'executionId'>;

/** Counts the failures of a brief line. Those that it shows, names and omits add up to all of them. */
export function problemsIn({ data }: Line): number {
  return countFailures([...(data?.failures ?? []), ...(data?.more ?? [])]) + (data?.omitted ?? 0);
}

/**
 * Gives a brief line the shape of an ordinary one, for use when its record is not available.
 * Only `problems` in its summary is true, so the result that is made from it must be marked `uncounted`.
 */
export function fromBriefLine(line: Line): CompleteMessage {
  const { status, headline, executionId, data = {} } = line;
  const document = createDocument<TestResults>(
    { executionId, timestamp: EPOCH },
    {
      outputType: 'test_results',
      status,
      headline,
      duration: 0,
      data: {
        summary: toSummary({ passed: 0, failed: 0, skipped: 0, flaky: 0, duration: 0, problems: problemsIn(line) }),
        suites: [],
        failures: (data.failures ?? []).map((failure) => failureWithDefaults(failure, EPOCH)),
        more: data.more?.map((mention) => ({ at: '', test: '', ...mention })),
        omitted: data.omitted,
        flaky: [],
        suspects: data.suspects?.map(({ packages, ...suspect }) => ({
          file: '',
          ranges: '',
          reason: 'edited',
          ...suspect,
          packages: packages?.map((one) => ({ name: '', ...one })),
        })),
        suspectsOmitted: data.suspectsOmitted,
        open: data.open,
        reused: data.reused,
        logs: data.logs?.map((log) => ({ file: '', text: '', ...log })),
      },
      warnings: [
        ...(line.warnings ?? []).map((given) => ({ code: '', message: '', severity: 'warning' as const, ...given })),
        warning(
          'INPUT_INCOMPLETE',
          `The counts of ${executionId} are unknown, because its line is brief and its record is not here`,
          'To keep the counts, save the run with --output-file',
        ),
      ],
      errors: (line.errors ?? []).map((given) => ({ code: '', message: '', ...given })),
    },
  );
  return { streamType: 'complete', ...document };
}
