import { now } from '@testwire/core/system';
import { TestResultsSchema } from '@testwire/core/wire';
import { checkStop, findStateDir } from '@testwire/hook/check';
import { unchecked } from '@testwire/hook/quick';
import { checkAgentName, HOOK_LIMIT } from '@testwire/setup/agents';
import { parseArgs } from '../args.ts';
import type { Command, CommandLine } from '../command.ts';
import { SCRIPT_FLAGS, scriptOf } from '../hook/script-flags.ts';
import type { FullHook } from '../hook/serve.ts';
import { exitWithError, GRACE_MS, serveHook } from '../hook/serve.ts';
import { deadlineOf } from '../stopping.ts';

export const fullHook: FullHook = (argv, project, expire) => {
  const { values, flags } = parseArgs('hook', hook, argv) as CommandLine;
  const agent = values.agent?.[0]?.toLowerCase();
  if (agent) checkAgentName(agent);
  const selection = scriptOf(values);
  const timeout = deadlineOf(values.timeout?.[0] ?? HOOK_LIMIT);
  // The test run has its own timeout, which names what was running. This timer covers a hang anywhere else.
  const late = unchecked(`the limit of ${timeout.text} ran out`);
  setTimeout(() => setTimeout(() => expire(late), GRACE_MS), timeout.at - now());
  process.chdir(project);
  return {
    flags: { agent, ...selection },
    findStateDir: () => findStateDir(project, { flags }),
    check: (turn, signal) => checkStop(turn, { selection, flags, timeout, signal }),
  };
};

export const hook: Command = {
  usage: `[--timeout ${HOOK_LIMIT}] [--script <name>] [--agent <name>]`,
  about:
    "Answer a coding agent's hooks: send the agent back while its edits fail the tests\nIt reads the agent's JSON for a prompt or a stop on stdin, answers in JSON and always exits 0. testwire init --hook installs it.",
  flags: {
    timeout: { value: '<time>', help: `end the tests after this time (default ${HOOK_LIMIT})` },
    ...SCRIPT_FLAGS,
    agent: { value: '<name>', help: 'cursor and copilot get an answer in their own form; the other agents share one' },
  },
  schema: TestResultsSchema,
  takes: 0,
  readsConfig: true,
  onBadUse: exitWithError,
  run: () => serveHook(process.argv.slice(3), async () => fullHook),
};
