import { AGENT_VARIABLES } from '@testwire/core/system';

const SHELL_VARIABLE =
  /^(_|(OLD)?PWD|SHLVL|PATH|INIT_CWD|NODE|(COLOR)?TERM(_\w+)?|COLUMNS|LINES|(GIT_|GH_)?(PAGER|EDITOR)|SSH_\w+|TMUX\w*|WINDOWID)$/i;
const TOOL_VARIABLE = /^(npm(?!_package_)|PNPM|COREPACK|BERRY|TURBO|NX|VSCODE|AQE|TESTWIRE)_/i;
const AGENT_VARIABLE = /^(CLAUDE|CODEX|COPILOT|CURSOR|GEMINI_(CLI|CWD|PLANS|PROJECT|SESSION))(?!\w*(KEY|TOKEN)$)/;

/** Says whether a variable differs between two shells of one person. It counts only for code that reads it by name. */
export function differsBetweenShells(name: string): boolean {
  return (
    SHELL_VARIABLE.test(name) || TOOL_VARIABLE.test(name) || AGENT_VARIABLE.test(name) || AGENT_VARIABLES.includes(name)
  );
}
