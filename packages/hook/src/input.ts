import { attempt } from '@testwire/core/util';
import { REASON_START } from './answer.ts';

/** Agents send their last message too, and even that is far shorter than this. */
const MOST_BYTES = 32_000_000;
/** An agent writes its input as it starts the hook, so a longer wait would be in vain. */
const PATIENCE_MS = 3000;

const PROMPT_EVENTS = /^(UserPromptSubmit|userPromptSubmitted|BeforeAgent|beforeSubmitPrompt)$/;

/** What an agent says in one call of the hook, whichever agent it is. */
export interface Call {
  /**
   * - `prompt`: the person has begun a turn.
   * - `stop`: the agent is about to end its turn.
   * - `pause`: it stops, but its work is not done, so there is nothing to check yet.
   * - `aside`: the call is no part of the person's turn.
   */
  event: 'prompt' | 'stop' | 'pause' | 'aside';
  /** This is empty if the agent did not name the conversation. */
  conversation: string;
  /** The agent works in these folders. */
  folders: string[];
  /** Copilot spells its keys in camel case for its own hooks, and as the other agents do for Claude Code's. */
  camelCase: boolean;
  /** VS Code takes a decision only from `hookSpecificOutput`. Its `Stop` has a time, and neither Codex's turn nor Copilot CLI's reason. */
  nested: boolean;
}

type Sent = Record<string, unknown>;

const isText = (value: unknown): value is string => typeof value === 'string' && value !== '';

function eventOf(sent: Sent): Call['event'] {
  const { hook_event_name: name, prompt, status, background_tasks: tasks } = sent;
  const isSubagent = [sent.parentAgentId, sent.parent_agent_id, sent.agent_id].some(isText);
  if (isSubagent || /^subagent/i.test(String(name))) return 'aside';
  // Copilot does not name the event to its own hooks.
  const isPrompt = isText(name) ? PROMPT_EVENTS.test(name) : typeof prompt === 'string' && !sent.stopReason;
  // Gemini CLI and Cursor send a reason on as a prompt. If that reset the count of blocks, they would never end.
  if (isPrompt) return String(prompt).includes(REASON_START) ? 'aside' : 'prompt';
  const isWaiting =
    Array.isArray(tasks) && tasks.some((task) => task?.type === 'subagent' && task.status === 'running');
  // Cursor gives a status, also for a turn that the person ended or that failed.
  const isAbandoned = isText(status) && status !== 'completed';
  return isWaiting || isAbandoned || sent.permission_mode === 'plan' ? 'pause' : 'stop';
}

/** Returns undefined unless the text is a JSON object. */
export function parseCall(text: string): Call | undefined {
  // `trim` also removes a byte-order mark.
  const sent = attempt((): Sent | null => JSON.parse(text.trim()));
  if (typeof sent !== 'object' || sent === null || Array.isArray(sent)) return undefined;
  return {
    event: eventOf(sent),
    conversation: [sent.conversation_id, sent.session_id, sent.sessionId].find(isText) ?? '',
    folders: [sent.cwd, sent.workspace_roots].flat().filter(isText),
    camelCase: isText(sent.sessionId) && !isText(sent.session_id),
    nested: sent.hook_event_name === 'Stop' && isText(sent.timestamp) && !sent.turn_id && !sent.stop_reason,
  };
}

/** Reads the agent's JSON. It does not wait for the stream to close once the object is whole. A string says what is wrong. */
export function readCall(stdin: NodeJS.ReadStream): Promise<Call | string> {
  if (stdin.isTTY) return Promise.resolve("it expects an agent's JSON on stdin, which is a terminal");
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const parsed = (): Call | undefined =>
      size > MOST_BYTES ? undefined : parseCall(Buffer.concat(chunks).toString());
    const fault = (): string =>
      size > MOST_BYTES ? `is larger than ${MOST_BYTES / 1e6} MB` : size ? 'is not a JSON object' : 'is empty';
    const finish = (call = parsed()): void => {
      clearTimeout(timer);
      stdin.removeAllListeners('data').removeAllListeners('end').pause();
      resolve(call ?? `its input on stdin ${fault()}`);
    };
    const timer = setTimeout(() => finish(), PATIENCE_MS);
    stdin.on('end', () => finish()).on('error', () => finish());
    stdin.on('data', (chunk: Buffer) => {
      size += chunk.length;
      // The rest is still read, so that the agent's write does not fail.
      if (size > MOST_BYTES) return;
      chunks.push(chunk);
      const call = /\}\s*$/.test(chunk.subarray(-16).toString()) ? parsed() : undefined;
      if (call) finish(call);
    });
  });
}
