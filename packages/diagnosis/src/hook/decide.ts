/** After this many blocks in a row, the agent may stop whatever the tests say. */
export const MOST_BLOCKS = 3;

/** What the hook found out about the tests. `notes` are sentences that the person should read, whatever else is said. */
export type Outcome =
  | { kind: 'passed'; notes: string[] }
  /** `brief` is the last line of the run. With `narrowed`, only the files that had failed before were run. */
  | { kind: 'failed'; headline: string; brief: string; narrowed: boolean; notes: string[] }
  /** Every failure is older than the work, which began at `base`. */
  | { kind: 'old'; failures: string; base: string; notes: string[] }
  | { kind: 'unchecked'; why: string };

/** What the hook has done so far in this conversation. */
export interface Standing {
  /** It has blocked this many times in a row. */
  blocks: number;
  /** The code has changed since the last of those blocks. */
  edited: boolean;
}

export interface Answer {
  /** This keeps the agent working, and tells it why. */
  reason?: string;
  /** This is for the person. */
  message?: string;
}

export function unchecked(why: string): Answer {
  return { message: `testwire: the tests were not checked, because ${why.replace(/\.$/, '')}.` };
}

/** An agent may take an order from a hook for an injected prompt, so the reason only states facts. */
function reasonFor({ brief, narrowed }: Extract<Outcome, { kind: 'failed' }>, block: number): string {
  const ran = narrowed ? 'the test files that failed earlier' : "the project's tests";
  const next = block < MOST_BLOCKS ? 'A stop with no further edit is allowed' : 'The next stop is allowed';
  return [
    `The project's stop hook (testwire) ran ${ran}, and the run did not pass. Its result:`,
    brief,
    `${next}. If the tests still fail then, the user is told so.`,
  ].join('\n');
}

export function decide(outcome: Outcome, { blocks, edited }: Standing): Answer {
  if (outcome.kind === 'unchecked') return unchecked(outcome.why);
  const say = (...sentences: string[]): string | undefined => {
    const all = [...sentences, ...outcome.notes];
    return all.length ? `testwire: ${all.map((text) => `${text.replace(/\.$/, '')}.`).join(' ')}` : undefined;
  };
  if (outcome.kind === 'passed') return { message: say() };
  if (outcome.kind === 'old')
    return { message: say(`only old failures remain, which fail at ${outcome.base} too: ${outcome.failures}`) };
  const excuse =
    blocks >= MOST_BLOCKS
      ? `it was sent back ${MOST_BLOCKS} times in a row`
      : blocks && !edited && 'it has edited nothing since it was sent back';
  if (!excuse) return { reason: reasonFor(outcome, blocks + 1), message: say() };
  return { message: say(`the tests still fail: ${outcome.headline}`, `The agent may stop, because ${excuse}`) };
}

/** Codex refuses an answer with any other key. Cursor's own hooks take the reason as a message that follows. */
export function toJson({ reason, message }: Answer, agent?: string): string {
  const block = agent === 'cursor' ? { followup_message: reason } : { decision: reason && 'block', reason };
  return JSON.stringify({ ...block, systemMessage: message });
}
