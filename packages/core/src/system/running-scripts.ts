import { readFileSync, readlinkSync } from 'node:fs';
import path from 'node:path';
import type { ScriptCall } from '../model/invocation.ts';
import { isWithin } from '../util/paths.ts';
import { splitCommands } from '../util/shell.ts';
import { parentOf } from './parent-process.ts';
import { findUp, manifestIn, Workspace } from './workspace.ts';

export interface PackageScript {
  /** The folder of its package. */
  folder: string;
  name: string;
  text: string;
}

function scriptIn(env: Record<string, string | undefined>, cwd: string): PackageScript | undefined {
  const { npm_lifecycle_event: name = '', npm_package_json: manifest } = env;
  // Yarn 1 does not name the package.json.
  const folder = manifest ? path.dirname(manifest) : findUp(cwd, ['package.json']);
  const text = name && folder ? manifestIn(folder).scripts?.[name] : undefined;
  return folder && typeof text === 'string' ? { folder, name, text } : undefined;
}

/** Lists the scripts of the processes above this one, nearest first. Only Linux shows the environment of another process. */
function scriptsAbove(): PackageScript[] {
  const scripts: PackageScript[] = [];
  try {
    for (let pid = process.ppid; pid > 1; ) {
      const pairs = readFileSync(`/proc/${pid}/environ`, 'utf8').split('\0');
      const env = Object.fromEntries(pairs.map((pair) => pair.split(/=(.*)/s, 2)));
      if (!env.npm_lifecycle_event) break;
      scripts.push(...[scriptIn(env, readlinkSync(`/proc/${pid}/cwd`)) ?? []].flat());
      pid = parentOf(pid);
    }
  } catch {
    // The process has ended, or belongs to another user.
  }
  return scripts;
}

function isTestScript(name: string): boolean {
  return /(^|[^a-z])(tests?|spec|unit|e2e|integration|coverage)($|[^a-z])/i.test(name);
}

function mentions({ text }: PackageScript, name: string): boolean {
  return text.split(/[\s"';&|()]+/).some((word) => word === name || word === `npm:${name}`);
}

/**
 * Lists the package scripts that this process runs in, innermost first. An outer script counts if it is about tests or
 * names what it starts, which is `program` or the script inside it. That leaves out one that only started a shell or an agent.
 */
export function runningScripts(cwd: string, program: string, env: NodeJS.ProcessEnv = process.env): PackageScript[] {
  // Under `npx` the variable is set too, but names no script.
  const event = env.npm_lifecycle_event;
  if (!event) return [];
  const { root } = new Workspace(cwd);
  const isOurs = ({ folder }: PackageScript): boolean => isWithin(root, folder) || isWithin(folder, cwd);
  // Other systems do not show a parent's environment. There, a script that `test` mentions is assumed to have been started by it.
  const guess = [scriptIn({ ...env, npm_lifecycle_event: 'test' }, cwd) ?? []].flat();
  const above = process.platform === 'linux' ? scriptsAbove() : guess.filter((one) => mentions(one, event));
  const chain = [scriptIn(env, cwd) ?? []].flat().filter(isOurs);
  for (const script of above) {
    const inner = chain.at(-1);
    if (script.folder === inner?.folder && script.name === inner.name) continue;
    if (!isOurs(script) || !(isTestScript(script.name) || mentions(script, inner?.name ?? program))) break;
    chain.push(script);
  }
  return chain;
}

/** Describes the outermost of these scripts, which has to run again for a test to get the same environment. Its folder is absolute. */
export function scriptCallOf(scripts: PackageScript[]): ScriptCall | undefined {
  const outer = scripts.at(-1);
  if (!outer) return undefined;
  const { folder, name, text } = outer;
  // The other steps of a script such as `release` must not run again for the sake of one test.
  const hasMore = splitCommands(text)?.length !== 1 || `post${name}` in (manifestIn(folder).scripts ?? {});
  return { folder, name, testsOnly: (hasMore && !isTestScript(name)) || undefined };
}
