import { listSome } from '@testwire/core/util';
import { type Answer, messageForPerson, REASON_START, unchecked } from './answer.ts';

/** After this many blocks in a row, the agent may stop whatever the tests say. */
export const MAX_BLOCKS = 3;

/** One failure of a run. Its key is the same for the same test, or row of a table, with the same error. An error of the script has no file. */
export interface Fault {
  key: string;
  file?: string;
}

export interface NamedFault extends Fault {
  name: string;
  /** It may only be a consequence of another failure, so it is named only when it is new beside known ones. */
  isUnsure?: true;
}

interface Failed {
  kind: 'failed';
  headline: string;
  /** The last line of the run. */
  brief: string;
  faults: NamedFault[];
  /** The test files that ran to their end. */
  finished: string[];
  /** Says which tests did not run, if some did not. */
  gap?: string;
  /** The time ran out. */
  cut?: boolean;
  /** Files were left out after a failure. */
  stoppedEarly?: true;
}

/** What the hook found out about the tests. `replayed` means that a task runner answered from its cache. */
export type Outcome = { kind: 'passed' } | Failed | { kind: 'unchecked'; why: string; replayed?: boolean };

/** The hook's blocks so far in a conversation. To block is to send the agent back to work. */
export interface BlockState {
  /** It has blocked this many times in a row. */
  blocks: number;
  /** The agent was allowed to stop with these failures. */
  givenUp: Fault[];
  /** The failures of the last block, if its run stopped early. */
  shown?: Fault[];
}

export interface Decision extends BlockState {
  answer: Answer;
  /** The turn's edits need no further check. */
  settled: boolean;
}

const namesOf = (faults: Failed['faults']): string => listSome([...new Set(faults.map(({ name }) => name))], 3);

/** An agent may take an order from a hook for an injected prompt, so the reason only states facts. */
function reasonFor({ brief, faults, stoppedEarly }: Failed, fresh: Failed['faults'], block: number): string {
  const unedited = `A stop with no further edit is allowed${stoppedEarly ? ' if the remaining tests show no other failure' : ''}`;
  const next = block < MAX_BLOCKS ? unedited : 'The next stop is allowed';
  const hasKnown = faults.some((fault) => !fault.isUnsure && !fresh.includes(fault));
  return [
    `${REASON_START}, and the run did not pass. Its result:`,
    brief,
    ...(hasKnown ? [`The user knows of some of these failures. New are: ${namesOf(fresh)}.`] : []),
    `The agent may stop if a failure is not its own. ${next}. If the tests still fail then, the user is told so.`,
  ].join('\n');
}

/** `edited` says whether the code has changed since the last block. `notes` go to the person when the agent stops. */
export function decide(outcome: Outcome, blockState: BlockState, edited: boolean, notes: string[] = []): Decision {
  const { blocks, givenUp, shown } = blockState;
  if (outcome.kind === 'passed') return { answer: messageForPerson(...notes), blocks: 0, givenUp: [], settled: true };
  if (outcome.kind === 'unchecked')
    return { answer: unchecked(outcome.why, ...notes), blocks: 0, givenUp, settled: Boolean(outcome.replayed) };

  const { faults, finished, headline, gap, cut } = outcome;
  const [known, failing] = [new Set(givenUp.map(({ key }) => key)), new Set(faults.map(({ key }) => key))];
  const fresh = faults.filter(({ key }) => !known.has(key));
  // A failure that was fixed is forgotten, so that it blocks if it comes back.
  const ended = new Set<string | undefined>(finished);
  const kept = givenUp.filter(({ key, file }) => failing.has(key) || !ended.has(file));
  const allow = (settled: boolean, ...sentences: string[]): Decision => ({
    answer: messageForPerson(...sentences, ...(gap ? [gap] : []), ...notes),
    blocks: 0,
    givenUp: [...kept, ...fresh.map(({ key, file }) => ({ key, file }))],
    settled,
  });
  const sure = faults.filter(({ isUnsure }) => !isUnsure);
  if (!fresh.length) return allow(!cut, `the tests still fail as they did when the agent gave up: ${namesOf(sure)}`);
  const hasUnshown = shown && fresh.some(({ key, isUnsure }) => !isUnsure && !shown.some((one) => one.key === key));
  const whyAllowed =
    blocks >= MAX_BLOCKS
      ? `it was sent back ${MAX_BLOCKS} times in a row`
      : blocks && !edited && !hasUnshown && 'it has edited nothing since it was sent back';
  if (whyAllowed) return allow(true, `the tests still fail: ${headline}`, `The agent may stop, because ${whyAllowed}`);
  return {
    answer: { reason: reasonFor(outcome, fresh, blocks + 1) },
    blocks: blocks + 1,
    givenUp: kept,
    shown: outcome.stoppedEarly && [...(edited ? [] : (shown ?? [])), ...fresh.map(({ key, file }) => ({ key, file }))],
    settled: false,
  };
}
