import { constants } from 'node:os';
import { stderr } from '@testwire/core/system';
import { proveChange } from '@testwire/diagnosis/prove';
import { ProofSchema } from '@testwire/diagnosis/schema';
import type { Command } from '../command.ts';
import { print } from '../output.ts';
import { deadlineOf, interruptible } from '../stopping.ts';
import { trialProgress } from '../views/diagnosis.ts';
import { proofView } from '../views/proof.ts';

/** Agents' shell tools end a command after two minutes, and the answer must come before that. */
const TIMEOUT = '100s';

export const prove: Command = {
  usage: '[file | file:line | part of a name] [--since <revision>] [--timeout 100s]',
  about:
    'Check that new tests fail without the change, and list the edits that no test notices\nTests run in a copy, several times and with their side effects. Your files are not changed.',
  flags: {
    since: { value: '<revision>', help: 'where the change starts: HEAD on the default branch, or else the merge base' },
    timeout: { value: '<time>', help: `give what is known after this time (default ${TIMEOUT})` },
  },
  schema: ProofSchema,
  takes: 1,
  run(context) {
    const { cwd, options, values, positionals, mode } = context;
    const timeout = deadlineOf(values.timeout?.[0] ?? TIMEOUT);
    const progress = trialProgress(stderr, { mode, options, onTerminal: process.stderr.isTTY });
    return interruptible(async (signal) => {
      const proof = await proveChange({
        ...{ cwd, options, timeout, signal },
        selector: positionals[0],
        since: values.since?.[0],
        onTrial: progress.show,
      }).finally(progress.clear);
      print(context, proof, proofView);
      return signal.aborted ? 128 + constants.signals[signal.reason as NodeJS.Signals] : 0;
    });
  },
};
