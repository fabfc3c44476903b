import { readdirSync } from 'node:fs';
import path from 'node:path';
import type { Node } from '@babel/types';
import type { RunnerSetup } from '@testwire/core/model';
import { attempt, isWithin } from '@testwire/core/util';
import { nodesIn } from '@testwire/syntax';
import { readOrEmpty } from '../edit/project-files.ts';
import { nameOf, parseConfig } from './module.ts';

/** The pattern for a computed list of projects, which may include any folder. */
const ANYWHERE = '*';

function patternsIn(list: Node): string[] {
  const isWritten = (item: Node | null): boolean => item?.type === 'StringLiteral' || item?.type === 'ObjectExpression';
  if (list.type !== 'ArrayExpression' || !list.elements.every(isWritten)) return [ANYWHERE];
  return nodesIn(list).flatMap((node) => (node.type === 'StringLiteral' ? node.value : []));
}

function valuesOf(node: Node, keys: string[]): Node[] {
  return nodesIn(node).flatMap((one) =>
    one.type === 'ObjectProperty' && keys.includes(nameOf(one.key) ?? '') ? one.value : [],
  );
}

/** Finds the parts of a config that are for the runner. Outside them, a plugin's option may have the same name. */
function runnerSections(file: string, { reportersPath }: RunnerSetup): Node[] {
  // A config that does not parse is reported when it is edited.
  const program = attempt(() => parseConfig(readOrEmpty(file), file));
  if (!program) return [];
  return reportersPath.length > 1 ? valuesOf(program, reportersPath.slice(0, 1)) : [program];
}

export const configuresTests = (file: string, setup: RunnerSetup): boolean => runnerSections(file, setup).length > 0;

/** Lists every string in a config's projects. Those that are not paths or globs match no folder. */
function projectPatterns(file: string, setup: RunnerSetup): string[] {
  if (attempt(() => readdirSync(path.dirname(file)))?.some((name) => setup.projectsFile?.test(name))) return [ANYWHERE];
  return runnerSections(file, setup)
    .flatMap((section) => valuesOf(section, setup.projectKeys))
    .flatMap(patternsIn);
}

/** Returns a function that says whether this config may run a package's folder as one of its projects. */
export function projectsOf(file: string, setup: RunnerSetup): (folder: string) => boolean {
  const patterns = projectPatterns(file, setup);
  return (folder) =>
    patterns.some((pattern) => {
      const parts = pattern.replace('<rootDir>', '.').split('/');
      const glob = parts.findIndex((part) => /[*?{[(]/.test(part));
      const fixed = path.resolve(path.dirname(file), ...parts.slice(0, glob < 0 ? undefined : glob));
      return isWithin(folder, fixed) || (glob >= 0 && isWithin(fixed, folder));
    });
}
