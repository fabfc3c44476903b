import { homedir } from 'node:os';
import path from 'node:path';
import { quote } from '@testwire/core/util';
import { type CodingAgent, HOOK_LIMIT, HOOK_SECONDS, type HookEvent } from './agents.ts';
import { appendJson, inlineJson, type JsonPath, jsonAt, replaceJson, withDefaults } from './edit/json.ts';
import type { ProjectFiles } from './edit/project-files.ts';
import { INSTALL_FIRST, NOT_INSTALLED, Refusal } from './edit/refusal.ts';
import { HookCommand, hookArgsIn } from './hook-command.ts';

/** What the hook runs in place of the test script. */
export interface HookScript {
  script?: string;
  command?: string;
}

interface FoundHook {
  at: JsonPath;
  command: string;
}

function findCall(value: unknown, at: JsonPath): FoundHook | undefined {
  if (typeof value !== 'object' || !value) return hookArgsIn(value) && { at, command: value as string };
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return entries.map(([key, inner]) => findCall(inner, [...at, key])).find(Boolean);
}

/** Finds our command for an event in the text of an agent's settings. It throws a Refusal if they do not parse. */
export function findHook(text: string, { hook }: CodingAgent, event: HookEvent): FoundHook | undefined {
  const keys = ['hooks', hook.events[event]];
  return findCall(jsonAt(text, keys, hook.comments ? 'comments' : 'strict'), keys);
}

/** Keeps only these flags and their values, or with `wanted` false, everything else. */
function filterFlags(words: string[], flags: string[], wanted = true): string[] {
  const belongs = (word: string, at: number): boolean =>
    flags.includes(word.split('=')[0] as string) || flags.includes(words[at - 1] as string);
  return words.filter((word, at) => belongs(word, at) === wanted);
}

/**
 * Adds the stop hook and the prompt hook, and brings a stop hook that `init` wrote earlier up to date.
 * `self` holds the words that start testwire in this project, and is undefined if the project does not have it.
 */
export function addStopHook(
  files: ProjectFiles,
  root: string,
  agent: CodingAgent,
  self: string[] | undefined,
  { script, command }: HookScript = {},
): Promise<void> {
  const { file, events, required = {}, note, entry, needsAgentFlag } = agent.hook;
  const commands = self && new HookCommand(root, agent, self);
  const chosen = script ? ['--script', quote(script)] : command ? ['--command', quote(command)] : [];
  const argsFrom = (given: string[]): string[] => [
    ...(chosen.length ? filterFlags(given, ['--script', '--command'], false) : given),
    ...chosen,
  ];
  const withAgent = (args: string[]): string[] =>
    needsAgentFlag && !filterFlags(args, ['--agent']).length ? [...args, '--agent', agent.name] : args;
  const itemFor = (event: HookEvent, args: string[]): object => {
    // The prompt hook must save its state where the stop hook looks for it.
    const own = event === 'stop' ? args : filterFlags(args, ['--agent', '--state-dir']);
    return entry((commands as HookCommand).write(own, event), HOOK_SECONDS[event], event);
  };
  const usual = argsFrom(withAgent(['--timeout', HOOK_LIMIT]));
  const add = (event: HookEvent): string => `to hooks.${events[event]}: ${inlineJson(itemFor(event, usual))}`;
  const manualSteps = commands ? `Add this ${add('stop')}, and this ${add('prompt')}` : INSTALL_FIRST;

  return files.update(path.join(root, file), manualSteps, (before = '') => {
    const [stop, prompt] = [findHook(before, agent, 'stop'), findHook(before, agent, 'prompt')];
    const unchanged = { text: before, detail: 'It has the hooks already' };
    if (!commands && stop && prompt && !chosen.length) return unchanged;
    if (!commands) throw new Refusal(NOT_INSTALLED);
    if (root === homedir()) throw new Refusal('it is in your home folder, where it would apply to every project');
    const args = stop ? argsFrom(withAgent(hookArgsIn(stop.command) ?? [])) : usual;
    let text = withDefaults(before, required);
    if (!stop) text = appendJson(text, ['hooks', events.stop], [itemFor('stop', args)]);
    else if (commands.isOwn(stop.command)) {
      text = replaceJson(text, stop.at, commands.write(args, 'stop'));
      // Cursor may never reset its count, so the limit that earlier releases wrote would end the hook for a conversation.
      const limit = [...stop.at.slice(0, -1), 'loop_limit'];
      if (jsonAt(text, limit) === 3) text = replaceJson(text, limit, null);
    } else if (!stop.command.includes(chosen.join(' ')))
      throw new Refusal(`its stop hook was written by hand, and lacks ${chosen.join(' ')}`);
    if (!prompt) text = appendJson(text, ['hooks', events.prompt], [itemFor('prompt', args)]);
    const detail = `It runs the tests when the agent stops after an edit${note ? `. ${note}` : ''}`;
    return text === before ? unchanged : { text, detail };
  });
}
