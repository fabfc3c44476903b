import { constants } from 'node:os';
import { stderr } from '@testwire/core/system';
import type { DiagnosisRequest } from '@testwire/diagnosis/request';
import type { Context } from '../command.ts';
import { deadlineOf, interruptible } from '../stopping.ts';
import { trialProgress } from '../views/diagnosis.ts';

/** Agents' shell tools end a command after two minutes, and the answer must come before that. */
const TIMEOUT = '100s';

export const TIMEOUT_FLAG = { value: '<time>', help: `give what is known after this time (default ${TIMEOUT})` };

/** Runs `why` or `prove` with a progress line, and returns the exit code. `work` must call `clear` before it prints. */
export function withTrials(
  { cwd, options, values, positionals, mode }: Context,
  work: (request: DiagnosisRequest, clear: () => void) => Promise<unknown>,
): Promise<number> {
  const timeout = deadlineOf(values.timeout?.[0] ?? TIMEOUT);
  const { show: onTrial, clear } = trialProgress(stderr, { mode, options, onTerminal: process.stderr.isTTY });
  return interruptible(async (signal) => {
    const request = { cwd, options, timeout, signal, onTrial, selector: positionals[0], since: values.since?.[0] };
    await work(request, clear).finally(clear);
    return signal.aborted ? 128 + constants.signals[signal.reason as NodeJS.Signals] : 0;
  });
}
