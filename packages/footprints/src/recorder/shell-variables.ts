import { AGENT_VARIABLES } from '@testwire/core/system';

const OF_A_SHELL =
  /^(_|(OLD)?PWD|SHLVL|PATH|INIT_CWD|NODE|(COLOR)?TERM(_\w+)?|COLUMNS|LINES|(GIT_|GH_)?(PAGER|EDITOR)|SSH_\w+|TMUX\w*|WINDOWID)$/i;
const OF_A_TOOL = /^(npm(?!_package_)|PNPM|COREPACK|BERRY|TURBO|NX|VSCODE|AQE|TESTWIRE)_/i;
const OF_AN_AGENT = /^(CLAUDE|CODEX|COPILOT|CURSOR|GEMINI_(CLI|CWD|PLANS|PROJECT|SESSION))(?!\w*(KEY|TOKEN)$)/;

/** Says whether a variable differs between two shells of one person. It counts only for code that reads it by name. */
export function differsBetweenShells(name: string): boolean {
  return OF_A_SHELL.test(name) || OF_A_TOOL.test(name) || OF_AN_AGENT.test(name) || AGENT_VARIABLES.includes(name);
}
