import { isatty } from 'node:tty';
import type { Mode, Options } from '../model/options.ts';

// This list is our own because the libraries count REPL_ID and CURSOR_TRACE_ID, which people's terminals have too,
// and take AI_AGENT=0 for an agent.
export const AGENT_VARIABLES = [
  'AI_AGENT',
  'AIDER_AI',
  'ANTIGRAVITY_AGENT',
  'AUGMENT_AGENT',
  'CLAUDE_CODE',
  'CLAUDECODE',
  'CLINE_ACTIVE',
  'CODEX_CI',
  'CODEX_SANDBOX',
  'CODEX_THREAD_ID',
  'COPILOT_AGENT',
  'COPILOT_CLI',
  'CURSOR_AGENT',
  'CURSOR_AI',
  'GEMINI_CLI',
  'GOOSE_TERMINAL',
  'JUNIE_DATA',
  'JUNIE_SHIM_PATH',
  'OPENCODE',
  'QWEN_CODE',
];

/** These agents set no variable of their own, and are detected from the value of a common one. */
const AGENT_VALUES: Record<string, (value: string, onTerminal: boolean) => boolean> = {
  AGENT: (value) => value === 'amp',
  // Devin is also a first name, so a home folder does not count.
  EDITOR: (value) => /(?<![\\/](?:home|Users)[\\/][^\\/]{0,40})devin/.test(value),
  PATH: (value) => /\.pi[\\/]agent/.test(value),
  // Kiro sets this in the person's terminal too. Only its agent reads from a pipe.
  TERM_PROGRAM: (value, onTerminal) => value.includes('kiro') && !onTerminal,
};

/** Returns the name of the variable which shows that an agent is running this process, if there is one. */
export function detectAgent(env: NodeJS.ProcessEnv = process.env, onTerminal: boolean = isatty(1)): string | undefined {
  // Claude Code's editor extensions set CLAUDECODE in the person's terminal too. Its own commands have no terminal.
  const inEditor = onTerminal && /vscode|JetBrains/.test(`${env.TERM_PROGRAM} ${env.TERMINAL_EMULATOR}`);
  const isOn = (name: string): boolean => !/^(|0|false|no|off)$/i.test(env[name]?.trim() ?? '');
  return (
    AGENT_VARIABLES.find((name) => isOn(name) && !(inEditor && name === 'CLAUDECODE')) ??
    Object.entries(AGENT_VALUES).find(([name, shows]) => shows(env[name] ?? '', onTerminal))?.[0]
  );
}

export function chooseMode({ mode }: Options, stdoutIsTaken = false): Mode {
  if (mode === 'ai') return 'ai';
  if (stdoutIsTaken) return 'quiet';
  return mode === 'auto' && detectAgent() ? 'ai' : 'human';
}
