import { attempt } from '@testwire/core/util';
import { REASON_START } from './answer.ts';

/** Agents send their last message too, and even that is far shorter than this. */
const MAX_BYTES = 32_000_000;
/** An agent writes its input as it starts the hook, so there is no point in waiting longer. */
const STDIN_TIMEOUT_MS = 3000;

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
  /** VS Code reads the decision only from `hookSpecificOutput`. Its `Stop` has a `timestamp`, and lacks Codex's `turn_id` and Copilot CLI's `stop_reason`. */
  nested: boolean;
}

type Payload = Record<string, unknown>;

const isNonEmptyString = (value: unknown): value is string => typeof value === 'string' && value !== '';

function eventOf(payload: Payload): Call['event'] {
  const { hook_event_name: name, prompt, status, background_tasks: tasks } = payload;
  const isSubagent = [payload.parentAgentId, payload.parent_agent_id, payload.agent_id].some(isNonEmptyString);
  if (isSubagent || /^subagent/i.test(String(name))) return 'aside';
  // Copilot does not name the event to its own hooks.
  const isPrompt = isNonEmptyString(name)
    ? PROMPT_EVENTS.test(name)
    : typeof prompt === 'string' && !payload.stopReason;
  // Gemini CLI and Cursor resend a block's reason as a prompt. If that reset the count, the blocks would never end.
  if (isPrompt) return String(prompt).includes(REASON_START) ? 'aside' : 'prompt';
  const isWaiting =
    Array.isArray(tasks) && tasks.some((task) => task?.type === 'subagent' && task.status === 'running');
  // Cursor gives a status, also for a turn that the person ended or that failed.
  const isAbandoned = isNonEmptyString(status) && status !== 'completed';
  return isWaiting || isAbandoned || payload.permission_mode === 'plan' ? 'pause' : 'stop';
}

/** Returns undefined unless the text is a JSON object. */
export function parseCall(text: string): Call | undefined {
  // `trim` also removes a byte-order mark.
  const payload = attempt((): Payload | null => JSON.parse(text.trim()));
  if (typeof payload !== 'object' || payload === null || Array.isArray(payload)) return undefined;
  return {
    event: eventOf(payload),
    conversation: [payload.conversation_id, payload.session_id, payload.sessionId].find(isNonEmptyString) ?? '',
    folders: [payload.cwd, payload.workspace_roots].flat().filter(isNonEmptyString),
    camelCase: isNonEmptyString(payload.sessionId) && !isNonEmptyString(payload.session_id),
    nested:
      payload.hook_event_name === 'Stop' &&
      isNonEmptyString(payload.timestamp) &&
      !payload.turn_id &&
      !payload.stop_reason,
  };
}

/** Reads the agent's JSON. It does not wait for the stream to close once the object is whole. A string says what is wrong. */
export function readCall(stdin: NodeJS.ReadStream): Promise<Call | string> {
  if (stdin.isTTY) return Promise.resolve("it expects an agent's JSON on stdin, which is a terminal");
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const parsed = (): Call | undefined => (size > MAX_BYTES ? undefined : parseCall(Buffer.concat(chunks).toString()));
    const fault = (): string =>
      size > MAX_BYTES ? `is larger than ${MAX_BYTES / 1e6} MB` : size ? 'is not a JSON object' : 'is empty';
    const finish = (call = parsed()): void => {
      clearTimeout(timer);
      stdin.removeAllListeners('data').removeAllListeners('end').pause();
      resolve(call ?? `its input on stdin ${fault()}`);
    };
    const timer = setTimeout(() => finish(), STDIN_TIMEOUT_MS);
    stdin.on('end', () => finish()).on('error', () => finish());
    stdin.on('data', (chunk: Buffer) => {
      size += chunk.length;
      // The rest is still read, so that the agent's write does not fail.
      if (size > MAX_BYTES) return;
      chunks.push(chunk);
      const call = /\}\s*$/.test(chunk.subarray(-16).toString()) ? parsed() : undefined;
      if (call) finish(call);
    });
  });
}
