import { constants } from 'node:os';
import { stderr, stdout } from '@testwire/core/system';
import { DiagnosisSchema } from '@testwire/diagnosis/schema';
import { explainFailures } from '@testwire/diagnosis/why';
import type { Command } from '../command.ts';
import { print } from '../output.ts';
import { deadlineOf, interruptible } from '../stopping.ts';
import { diagnosisView, trialProgress } from '../views/diagnosis.ts';

/** Agents' shell tools end a command after two minutes, and the answer must come before that. */
const TIMEOUT = '100s';

export const why: Command = {
  usage: '[errorId | file | file:line | part of a name] [--since <revision>] [--timeout 100s]',
  about:
    'Find the edit that broke the tests, by undoing edits in a copy\nThe failing test files run again, several times and with their side effects. Your files are not changed.',
  flags: {
    since: { value: '<revision>', help: 'measure edits from this commit, and not from where the tests last passed' },
    timeout: { value: '<time>', help: `give what is known after this time (default ${TIMEOUT})` },
  },
  schema: DiagnosisSchema,
  takes: 1,
  run(context) {
    const { cwd, options, values, positionals, mode } = context;
    const timeout = deadlineOf(values.timeout?.[0] ?? TIMEOUT);
    const progress = trialProgress(stderr, { mode, options, onTerminal: process.stderr.isTTY });
    return interruptible(async (signal) => {
      const asked = { selector: positionals[0], since: values.since?.[0], onTrial: progress.show };
      await explainFailures({ cwd, options, timeout, signal, ...asked }, (diagnosis) => {
        progress.clear();
        print(context, diagnosis, diagnosisView);
        stdout.flush();
      }).finally(progress.clear);
      return signal.aborted ? 128 + constants.signals[signal.reason as NodeJS.Signals] : 0;
    });
  },
};
