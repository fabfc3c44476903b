import { existsSync } from 'node:fs';
import path from 'node:path';

/** The agent ends a hook after this many seconds. A killed hook cannot answer, so the hook's own timeout is lower. */
const AGENT_LIMIT = 300;
export const HOOK_LIMIT = '270s';

/** Describes where a coding agent reads its instructions and its stop hook. */
export interface CodingAgent {
  /** This is its name for `--agent`. */
  name: string;
  /** Any of these files and folders shows that a project is worked on with it. */
  signs: string[];
  /** It reads this file, which is made if need be. */
  instructions: string;
  /** If one of these exists, it reads that in place of the other file. */
  prefers?: string[];
  hook: {
    file: string;
    /** These keys lead to the list of stop hooks. */
    keys: string[];
    /** The file must have these properties. */
    required?: object;
    /** The agent accepts comments in the file. */
    comments?: boolean;
    /** The agent sets this variable to the project's folder. */
    folderVariable?: string;
    /** `testwire hook` needs these arguments to answer in the agent's own form. */
    args?: string[];
    /** The person has to do this before the hook runs. */
    note?: string;
    entry(command: string): object;
  };
}

const commandHook = (command: string): object => ({ hooks: [{ type: 'command', command, timeout: AGENT_LIMIT }] });

export const CODING_AGENTS: CodingAgent[] = [
  {
    name: 'claude',
    signs: ['CLAUDE.md', '.claude'],
    instructions: 'AGENTS.md',
    prefers: ['CLAUDE.md', '.claude/CLAUDE.md'],
    hook: {
      file: '.claude/settings.json',
      keys: ['hooks', 'Stop'],
      folderVariable: 'CLAUDE_PROJECT_DIR',
      entry: commandHook,
    },
  },
  {
    name: 'codex',
    signs: ['.codex'],
    instructions: 'AGENTS.md',
    hook: {
      file: '.codex/hooks.json',
      keys: ['hooks', 'Stop'],
      note: 'Approve it in Codex with /hooks',
      entry: commandHook,
    },
  },
  {
    name: 'cursor',
    signs: ['.cursor', '.cursorrules'],
    instructions: 'AGENTS.md',
    hook: {
      file: '.cursor/hooks.json',
      keys: ['hooks', 'stop'],
      required: { version: 1 },
      args: ['--agent', 'cursor'],
      entry: (command) => ({ command, timeout: AGENT_LIMIT, loop_limit: 3 }),
    },
  },
  {
    name: 'gemini',
    signs: ['GEMINI.md', '.gemini'],
    instructions: 'GEMINI.md',
    hook: {
      file: '.gemini/settings.json',
      keys: ['hooks', 'AfterAgent'],
      comments: true,
      folderVariable: 'GEMINI_PROJECT_DIR',
      // This agent counts in milliseconds.
      entry: (command) => ({ hooks: [{ name: 'testwire', type: 'command', command, timeout: AGENT_LIMIT * 1000 }] }),
    },
  },
  {
    name: 'copilot',
    signs: ['.github/copilot-instructions.md', '.github/instructions', '.github/hooks'],
    instructions: 'AGENTS.md',
    hook: {
      file: '.github/hooks/testwire.json',
      keys: ['hooks', 'agentStop'],
      required: { version: 1 },
      entry: (command) => ({ type: 'command', bash: command, timeoutSec: AGENT_LIMIT }),
    },
  },
];

export function agentsIn(root: string): CodingAgent[] {
  return CODING_AGENTS.filter(({ signs }) => signs.some((sign) => existsSync(path.join(root, sign))));
}
