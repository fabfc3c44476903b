import { stdout } from '@testwire/core/system';
import { DiagnosisSchema } from '@testwire/diagnosis/schema';
import { explainFailures } from '@testwire/diagnosis/why';
import type { Command } from '../command.ts';
import { print } from '../output.ts';
import { diagnosisView } from '../views/diagnosis.ts';
import { TIMEOUT_FLAG, withTrials } from './with-trials.ts';

export const why: Command = {
  usage: '[errorId | file | file:line | part of a name] [--since <revision>] [--timeout 100s]',
  about:
    'Find the edit that broke the tests, by undoing edits in a copy\nThe failing test files run again, several times and with their side effects. Your files are not changed.',
  flags: {
    since: { value: '<revision>', help: 'measure edits from this commit, and not from where the tests last passed' },
    timeout: TIMEOUT_FLAG,
  },
  schema: DiagnosisSchema,
  takes: 1,
  run: (context) =>
    withTrials(context, (request, clear) =>
      explainFailures(request, (diagnosis) => {
        clear();
        print(context, diagnosis, diagnosisView);
        stdout.flush();
      }),
    ),
};
