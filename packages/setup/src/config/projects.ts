import { readdirSync } from 'node:fs';
import path from 'node:path';
import type { Node } from '@babel/types';
import type { RunnerSetup } from '@testwire/core/model';
import { isWithin } from '@testwire/core/util';
import { nodesIn } from '@testwire/syntax';
import { peek } from '../edit/project-files.ts';
import { nameOf, parseConfig } from './module.ts';

/** Stands for projects that are known only when the config runs, and so may be anywhere. */
const ANYWHERE = '*';

function patternsIn(list: Node): string[] {
  const isWritten = (item: Node | null): boolean => item?.type === 'StringLiteral' || item?.type === 'ObjectExpression';
  if (list.type !== 'ArrayExpression' || !list.elements.every(isWritten)) return [ANYWHERE];
  return nodesIn(list).flatMap((node) => (node.type === 'StringLiteral' ? node.value : []));
}

/** Lists every string in a config's projects. Those that are not paths or globs match no folder. */
function projectPatterns(file: string, { projectKeys, projectsFile, reportersPath }: RunnerSetup): string[] {
  const folder = path.dirname(file);
  if (projectsFile && readdirSync(folder).some((name) => projectsFile.test(name))) return [ANYWHERE];
  const program = parseConfig(peek(file), file);
  const valuesOf = (node: Node, keys: string[]): Node[] =>
    nodesIn(node).flatMap((one) =>
      one.type === 'ObjectProperty' && keys.includes(nameOf(one.key) ?? '') ? one.value : [],
    );
  // Outside the runner's own section, a plugin's option may have the same name.
  const sections = reportersPath.length > 1 ? valuesOf(program, reportersPath.slice(0, 1)) : [program];
  return sections.flatMap((section) => valuesOf(section, projectKeys)).flatMap(patternsIn);
}

/** Makes a test for whether this config may run a package's folder as one of its projects. */
export function projectsOf(file: string, setup: RunnerSetup): (folder: string) => boolean {
  let patterns: string[];
  try {
    patterns = projectPatterns(file, setup);
  } catch {
    // The attempt to edit this config will say what is wrong with it.
    patterns = [];
  }
  return (folder) =>
    patterns.some((pattern) => {
      const parts = pattern.replace('<rootDir>', '.').split('/');
      const glob = parts.findIndex((part) => /[*?{[(]/.test(part));
      const fixed = path.resolve(path.dirname(file), ...parts.slice(0, glob < 0 ? undefined : glob));
      return isWithin(folder, fixed) || (glob >= 0 && isWithin(fixed, folder));
    });
}
