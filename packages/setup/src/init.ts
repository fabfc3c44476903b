import path from 'node:path';
import type { Warning } from '@testwire/core/model';
import { warning } from '@testwire/core/model';
import { findLauncher, findUp, manifestIn, readText, testwireCommand } from '@testwire/core/system';
import { messageOf, oneLine, quote, UsageError } from '@testwire/core/util';
import { runnerTitles, tooOld, workspacePackages } from '@testwire/driver/project';
import { AGENT_NAMES, agentsIn, CODING_AGENTS, type CodingAgent, checkAgentName } from './agents.ts';
import { addReporters } from './config/reporter.ts';
import { findTargets } from './config/targets.ts';
import { type FileChange, ProjectFiles } from './edit/project-files.ts';
import { addInstructions } from './instructions.ts';
import { addStopHook, type HookScript } from './stop-hook.ts';
import { addTurboVariables } from './turborepo.ts';

interface InitRequest {
  cwd: string;
  /** The agents to set up. If there are none, they are detected from the project's files. */
  agents: string[];
  /** If this is set, the hooks are added too. */
  hook?: HookScript;
  dryRun: boolean;
}

function namedAgents(given: string[]): CodingAgent[] {
  const names = given.flatMap((list) => list.split(',')).map((name) => name.trim().toLowerCase());
  names.forEach(checkAgentName);
  return CODING_AGENTS.filter(({ name }) => names.includes(name));
}

/** Without this check, an invalid package.json would look like one with no scripts and no config. */
function checkManifest(root: string): void {
  try {
    JSON.parse(readText(path.join(root, 'package.json')));
  } catch (error) {
    throw new UsageError(
      `package.json cannot be read: ${oneLine(messageOf(error), 200)}. Correct it, and run init again.`,
    );
  }
}

/** Sets up the project that `cwd` is in. Every usage error is detected before the first file is written. */
export async function initProject({
  cwd,
  hook,
  dryRun,
  agents: given,
}: InitRequest): Promise<{ files: FileChange[]; warnings: Warning[] }> {
  const named = namedAgents(given);
  const root = findUp(cwd, ['package.json']);
  if (!root) throw new UsageError('there is no package.json here or above. Run init in the folder of your project.');
  checkManifest(root);
  const packages = await workspacePackages(root);
  const { script } = hook ?? {};
  if (script && ![root, ...packages].some((folder) => manifestIn(folder).scripts?.[script] !== undefined))
    throw new UsageError(`--script is "${script}", but package.json has no such script.`);
  const targets = findTargets(root, packages);
  if (!targets.length)
    throw new UsageError(
      `no package here has ${runnerTitles('or')} installed and in use. Install the project's dependencies, or add a runner.`,
    );

  const files = new ProjectFiles(root, cwd, dryRun);
  const agents = named.length ? named : agentsIn(root);
  const self = testwireCommand(root, await findLauncher(root));
  const old = new Set(targets.flatMap(({ runner }) => tooOld(runner) ?? []));
  await addReporters(
    files,
    targets.filter(({ runner }) => !tooOld(runner)),
  );
  await addInstructions(files, root, agents, self?.map(quote).join(' '));
  for (const agent of hook ? agents : []) await addStopHook(files, root, agent, self, hook);
  await addTurboVariables(files, root, packages);

  const noAgent = warning(
    'SETUP_FAULT',
    "No hook was added, because no agent's files are here",
    `Name one with --agent: ${AGENT_NAMES.join(', ')}`,
  );
  const warnings = [...old].map((why) =>
    warning(
      'SETUP_FAULT',
      `${why}, so no reporter was added`,
      "testwire run gives at least the test script's own verdict",
    ),
  );
  return { files: files.changes, warnings: hook && !agents.length ? [...warnings, noAgent] : warnings };
}
