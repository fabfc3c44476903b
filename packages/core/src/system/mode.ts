import type { Mode, Options } from '../model/options.ts';

// Left out on purpose: REPL_ID and CURSOR_TRACE_ID, which people's terminals have too.
const AGENT_VARIABLES = [
  'AI_AGENT',
  'AIDER_AI',
  'AUGMENT_AGENT',
  'CLAUDE_CODE',
  'CLAUDECODE',
  'CLINE_ACTIVE',
  'CODEX_SANDBOX',
  'CODEX_THREAD_ID',
  'COPILOT_AGENT',
  'COPILOT_CLI',
  'CURSOR_AGENT',
  'CURSOR_AI',
  'GEMINI_CLI',
  'GOOSE_TERMINAL',
  'JUNIE_SHIM_PATH',
  'OPENCODE',
];

/** The variable that shows an agent to be running this process. */
export function detectAgent(env: NodeJS.ProcessEnv = process.env): string | undefined {
  return AGENT_VARIABLES.find((name) => !/^(|0|false|no|off)$/i.test(env[name]?.trim() ?? ''));
}

export function chooseMode({ mode }: Options, stdoutIsTaken = false): Mode {
  if (mode === 'ai') return 'ai';
  if (stdoutIsTaken) return 'quiet';
  return mode === 'auto' && detectAgent() ? 'ai' : 'human';
}
