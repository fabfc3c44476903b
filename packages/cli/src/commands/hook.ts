import { now, resolveOptions } from '@testwire/core/system';
import { UsageError } from '@testwire/core/util';
import { TestResultsSchema } from '@testwire/core/wire';
import { checkStop, unchecked } from '@testwire/diagnosis/hook';
import { configuredOptions } from '@testwire/driver/project';
import { CODING_AGENTS, HOOK_LIMIT } from '@testwire/setup/agents';
import { parseArgs } from '../args.ts';
import type { Command, CommandLine } from '../command.ts';
import type { FullCheck } from '../hook/serve.ts';
import { GRACE_MS, giveUp, serveHook } from '../hook/serve.ts';
import { deadlineOf } from '../stopping.ts';

const AGENTS = CODING_AGENTS.map(({ name }) => name);

/** Answers a stop that may need a test run. */
export const fullCheck: FullCheck = async ({ argv, project: cwd, conversation, signal, finish }) => {
  const { values, flags } = parseArgs('hook', hook, argv) as CommandLine;
  const agent = values.agent?.[0]?.toLowerCase();
  if (agent && !AGENTS.includes(agent))
    throw new UsageError(`--agent is "${agent}", but must be one of ${AGENTS.join(', ')}.`);
  const timeout = deadlineOf(values.timeout?.[0] ?? HOOK_LIMIT);
  // The test run has its own timeout, which names what was running. This timer covers a hang anywhere else.
  const expire = (): never => finish(unchecked(`the limit of ${timeout.text} ran out`));
  setTimeout(() => setTimeout(expire, GRACE_MS), timeout.at - now());
  process.chdir(cwd);
  const options = resolveOptions({ config: await configuredOptions(cwd), flags });
  return finish(await checkStop({ cwd, conversation, options, flags, timeout, signal }), agent);
};

export const hook: Command = {
  usage: `[--timeout ${HOOK_LIMIT}] [--agent cursor]`,
  about:
    "Answer a coding agent's stop hook: send the agent back while tests fail\nIt reads the agent's JSON on stdin, prints one JSON object and always exits 0. testwire init --hook installs it.",
  flags: {
    timeout: { value: '<time>', help: `let the agent stop, unchecked, after this time (default ${HOOK_LIMIT})` },
    agent: {
      value: '<name>',
      help: "cursor answers in the form of Cursor's own hooks; the other agents share one form",
    },
  },
  schema: TestResultsSchema,
  takes: 0,
  readsConfig: true,
  onBadUse: giveUp,
  run: () => serveHook(process.argv.slice(3), async () => fullCheck),
};
