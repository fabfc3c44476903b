import { existsSync } from 'node:fs';
import path from 'node:path';
import { UsageError } from '@testwire/core/util';

/** The agent ends a hook after this many seconds. A killed hook cannot answer, so the hook's own timeout is lower. */
export const HOOK_SECONDS = { stop: 300, prompt: 30 };
export const HOOK_LIMIT = '270s';

export type HookEvent = keyof typeof HOOK_SECONDS;

/** Describes where a coding agent reads its instructions and its hooks. */
export interface CodingAgent {
  /** Its name for `--agent`. */
  name: string;
  /** If one of these files or folders exists, the project uses this agent. */
  markerFiles: string[];
  /** The file that it reads instructions from. It is created if it is missing. */
  instructions: string;
  /** If one of these files exists, the agent reads it in place of `instructions`. */
  preferredFiles?: string[];
  /** If one of these exists here or in a folder above, the agent skips `instructions`, unless a preferred file includes it. */
  hiddenBy?: string[];
  hook: {
    file: string;
    /** The agent's names for the two events, under `hooks` in the file. */
    events: Record<HookEvent, string>;
    /** The file must have these properties. */
    required?: object;
    /** The agent accepts comments in the file. */
    comments?: boolean;
    /** The agent sets this variable to the project's folder. */
    folderVariable?: string;
    /** The agent has its own answer format, so `testwire hook` needs `--agent`. */
    needsAgentFlag?: true;
    /** What the user has to do before the hook will run. */
    note?: string;
    entry(command: string, seconds: number, event: HookEvent): object;
  };
}

const commandHook = (command: string, timeout: number): object => ({ hooks: [{ type: 'command', command, timeout }] });

export const CODING_AGENTS: CodingAgent[] = [
  {
    name: 'claude',
    markerFiles: ['CLAUDE.md', 'CLAUDE.local.md', '.claude'],
    instructions: 'AGENTS.md',
    preferredFiles: ['CLAUDE.md', '.claude/CLAUDE.md'],
    hiddenBy: ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'],
    hook: {
      file: '.claude/settings.json',
      events: { stop: 'Stop', prompt: 'UserPromptSubmit' },
      folderVariable: 'CLAUDE_PROJECT_DIR',
      entry: commandHook,
    },
  },
  {
    name: 'codex',
    markerFiles: ['.codex', 'AGENTS.override.md'],
    instructions: 'AGENTS.md',
    preferredFiles: ['AGENTS.override.md'],
    hook: {
      file: '.codex/hooks.json',
      events: { stop: 'Stop', prompt: 'UserPromptSubmit' },
      note: 'Trust the folder in Codex, and approve both hooks with /hooks',
      entry: commandHook,
    },
  },
  {
    name: 'cursor',
    markerFiles: ['.cursor', '.cursorrules'],
    instructions: 'AGENTS.md',
    hook: {
      file: '.cursor/hooks.json',
      events: { stop: 'stop', prompt: 'beforeSubmitPrompt' },
      required: { version: 1 },
      needsAgentFlag: true,
      entry: (command, timeout, event) => ({ command, timeout, ...(event === 'stop' && { loop_limit: null }) }),
    },
  },
  {
    name: 'gemini',
    markerFiles: ['GEMINI.md', '.gemini'],
    instructions: 'GEMINI.md',
    hook: {
      file: '.gemini/settings.json',
      events: { stop: 'AfterAgent', prompt: 'BeforeAgent' },
      comments: true,
      folderVariable: 'GEMINI_PROJECT_DIR',
      // This agent counts in milliseconds.
      entry: (command, seconds) => ({
        hooks: [{ name: 'testwire', type: 'command', command, timeout: seconds * 1000 }],
      }),
    },
  },
  {
    name: 'copilot',
    markerFiles: ['.github/copilot-instructions.md', '.github/instructions', '.github/hooks'],
    instructions: 'AGENTS.md',
    hook: {
      file: '.github/hooks/testwire.json',
      events: { stop: 'agentStop', prompt: 'userPromptSubmitted' },
      needsAgentFlag: true,
      required: { version: 1 },
      entry: (bash, timeoutSec) => ({ type: 'command', bash, timeoutSec }),
    },
  },
];

export const AGENT_NAMES = CODING_AGENTS.map(({ name }) => name);

/** Throws a UsageError if a value of `--agent` names no known agent. */
export function checkAgentName(name: string): void {
  if (!AGENT_NAMES.includes(name))
    throw new UsageError(`--agent is "${name}", but must be one of ${AGENT_NAMES.join(', ')}.`);
}

export function agentsIn(root: string): CodingAgent[] {
  return CODING_AGENTS.filter(({ markerFiles }) => markerFiles.some((marker) => existsSync(path.join(root, marker))));
}
