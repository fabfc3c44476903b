import { proveChange } from '@testwire/diagnosis/prove';
import { ProofSchema } from '@testwire/diagnosis/schema';
import type { Command } from '../command.ts';
import { print } from '../output.ts';
import { proofView } from '../views/proof.ts';
import { TIMEOUT_FLAG, withTrials } from './with-trials.ts';

export const prove: Command = {
  usage: '[file | file:line | part of a name] [--since <revision>] [--timeout 100s]',
  about:
    'Check that new tests fail without the change, and list the edits that no test notices\nTests run in a copy, several times and with their side effects. Your files are not changed.',
  flags: {
    since: { value: '<revision>', help: 'where the change starts: HEAD on the default branch, or else the merge base' },
    timeout: TIMEOUT_FLAG,
  },
  schema: ProofSchema,
  takes: 1,
  run: (context) =>
    withTrials(context, async (request, clear) => {
      const proof = await proveChange(request);
      clear();
      print(context, proof, proofView);
    }),
};
