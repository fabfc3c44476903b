import path from 'node:path';
import type { RunnerDefinition } from '@testwire/core/model';
import { findUp, hasCommand } from '@testwire/core/system';
import { messageOf, relativeTo } from '@testwire/core/util';
import { agentsIn, type CodingAgent, type HookEvent } from './agents.ts';
import { isConfigurable } from './config/configurable.ts';
import { callsIn } from './config/script-calls.ts';
import { readEditable } from './edit/project-files.ts';
import { hasInstructions } from './instruction-files.ts';
import { findHook } from './stop-hook.ts';
import { missingVariables, rootTurboConfig } from './turborepo.ts';

/** One of the things that `testwire init` sets up, besides the reporter. */
export interface SetupPart {
  name: string;
  status: 'configured' | 'missing' | 'broken';
  /** The arguments of `testwire init` that add this part. */
  initArgs?: string[];
  fault?: { message: string; fix: string };
}

/** `isThere` looks for the part in the file's text, and throws if that does not parse. */
function checkFile(name: string, file: string, root: string, isThere: (text: string) => boolean): SetupPart {
  const label = relativeTo(root, file);
  try {
    return { name, status: isThere(readEditable(file) ?? '') ? 'configured' : 'missing' };
  } catch (error) {
    return {
      name,
      status: 'broken',
      fault: { message: `${label} cannot be used: ${messageOf(error)}`, fix: `Correct ${label}` },
    };
  }
}

function checkHook(agent: CodingAgent, root: string): SetupPart {
  const check = (event: HookEvent): SetupPart => ({
    ...checkFile(`${agent.name}-hook`, path.join(root, agent.hook.file), root, (text) =>
      Boolean(findHook(text, agent, event)),
    ),
    initArgs: ['--hook'],
  });
  const part = check('stop');
  if (part.status !== 'configured') return part;
  if (hasCommand(root)) {
    const prompt = check('prompt');
    const message = `${agent.hook.file} has no prompt hook, so the tests also run after a turn that edited nothing`;
    return prompt.status === 'missing' ? { ...prompt, fault: { message, fix: 'Run testwire init --hook' } } : prompt;
  }
  const message = `The stop hook in ${agent.hook.file} calls testwire, which is not installed in this project`;
  return {
    ...part,
    status: 'broken',
    fault: { message, fix: 'Add testwire to the devDependencies, or remove the hook' },
  };
}

/** Returns the arguments with which the test script in `cwd` picks the runner's config. */
export function scriptConfigArgs(cwd: string, definition: RunnerDefinition): string[] {
  if (!isConfigurable(definition)) return [];
  return callsIn(cwd, definition).find((call) => call.cwd === cwd)?.configArgs ?? [];
}

/** Says which parts the project has. It reads files and changes none. */
export function checkSetup(cwd: string): SetupPart[] {
  const root = findUp(cwd, ['package.json']) ?? cwd;
  const agents = agentsIn(root);
  const turbo = rootTurboConfig(root);
  const hasVariables = (text: string): boolean => missingVariables(text).every(({ missing }) => !missing.length);
  return [
    { name: 'instructions', status: hasInstructions(root, agents) ? 'configured' : 'missing' },
    ...agents.map((agent) => checkHook(agent, root)),
    ...(turbo ? [checkFile('turbo-env', turbo, root, hasVariables)] : []),
  ];
}
