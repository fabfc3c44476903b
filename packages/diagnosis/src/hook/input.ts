/** Agents send their last message too, and even that is far shorter than this. */
const MOST_BYTES = 32_000_000;
/** An agent writes its input as it starts the hook, so a longer wait would be in vain. */
const PATIENCE_MS = 3000;

/** What an agent says about one stop, whichever agent it is. */
export interface Stop {
  /** This is empty if the agent did not name the conversation. */
  conversation: string;
  /** The agent works in these folders. */
  folders: string[];
  /** The person ended the turn, or it failed. The agent is then not claiming that its work is done. */
  abandoned: boolean;
}

const isText = (value: unknown): value is string => typeof value === 'string' && value !== '';

/** Returns undefined unless the text is a JSON object. */
export function parseStop(text: string): Stop | undefined {
  let sent: Record<string, unknown> | null;
  try {
    // `trim` also removes a byte-order mark.
    sent = JSON.parse(text.trim());
  } catch {
    return undefined;
  }
  if (typeof sent !== 'object' || sent === null || Array.isArray(sent)) return undefined;
  return {
    conversation: [sent.conversation_id, sent.session_id, sent.sessionId].find(isText) ?? '',
    folders: [sent.cwd, sent.workspace_roots].flat().filter(isText),
    abandoned: isText(sent.status) && sent.status !== 'completed',
  };
}

/** Reads the agent's JSON. It does not wait for the stream to close once the object is whole. A string says what is wrong. */
export function readStop(stdin: NodeJS.ReadStream): Promise<Stop | string> {
  if (stdin.isTTY) return Promise.resolve("it expects an agent's JSON on stdin, which is a terminal");
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const parsed = (): Stop | undefined =>
      size > MOST_BYTES ? undefined : parseStop(Buffer.concat(chunks).toString());
    const fault = (): string =>
      size > MOST_BYTES ? `is larger than ${MOST_BYTES / 1e6} MB` : size ? 'is not a JSON object' : 'is empty';
    const finish = (stop = parsed()): void => {
      clearTimeout(timer);
      stdin.removeAllListeners('data').removeAllListeners('end').pause();
      resolve(stop ?? `its input on stdin ${fault()}`);
    };
    const timer = setTimeout(() => finish(), PATIENCE_MS);
    stdin.on('end', () => finish()).on('error', () => finish());
    stdin.on('data', (chunk: Buffer) => {
      size += chunk.length;
      // The rest is still read, so that the agent's write does not fail.
      if (size > MOST_BYTES) return;
      chunks.push(chunk);
      const stop = /\}\s*$/.test(chunk.subarray(-16).toString()) ? parsed() : undefined;
      if (stop) finish(stop);
    });
  });
}
