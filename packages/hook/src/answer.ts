export interface Answer {
  /** This keeps the agent working, and tells it why. */
  reason?: string;
  /** This is for the person. */
  message?: string;
}

/** Every reason starts with this, so the hook can recognise one that an agent sends back as a prompt. */
export const REASON_START = "The project's stop hook (testwire) ran the project's tests";

/** Joins sentences into a message for the person. */
export function messageForPerson(...sentences: string[]): Answer {
  const text = sentences.map((sentence) => `${sentence.replace(/\.$/, '')}.`).join(' ');
  return text ? { message: `testwire: ${text}` } : {};
}

export function unchecked(why: string, ...more: string[]): Answer {
  return messageForPerson(`the tests were not checked, because ${why}`, ...more);
}

/** Writes an answer in the agent's form. Codex refuses one with any other key. */
export function replyTo(
  { reason, message }: Answer,
  agent?: string,
  call?: { event: string; camelCase: boolean; nested: boolean },
): string {
  if (agent === 'cursor')
    return JSON.stringify(
      call?.event === 'prompt' ? { continue: true } : { followup_message: reason, systemMessage: message },
    );
  const block = reason ? { decision: 'block', reason } : undefined;
  const hookSpecificOutput = block && call?.nested ? { hookEventName: 'Stop', ...block } : undefined;
  const reply = JSON.stringify({ ...block, hookSpecificOutput, systemMessage: message });
  // Copilot never shows `systemMessage`. It shows a line of this form, and takes it out before it parses the answer.
  return agent === 'copilot' && call?.camelCase && message
    ? `${JSON.stringify({ type: 'progress', message })}\n${reply}`
    : reply;
}
