import { realpathSync, statSync } from 'node:fs';
import type { Workspace } from '@testwire/core/system';
import { listSome, plural, UsageError } from '@testwire/core/util';
import { functionsOf, lineOf, startOf } from '@testwire/syntax';
import type { WatchTarget } from './protocol.ts';
import { findFunctions, loopBodyOn } from './source/functions.ts';
import type { SyntaxTree } from './source/syntax-tree.ts';
import type { SyntaxTrees } from './syntax-trees.ts';

/** One `--at` or `--calls`. */
export interface WatchQuestion {
  kind: 'line' | 'calls';
  /** The file, from the working directory. */
  file: string;
  /** The file's absolute path, with no links in it. */
  real: string;
  /** The line or the function, as it was given. */
  subject: string;
}

/** A question has either a `problem`, or a target for each position that it names. */
export interface PlacedQuestion extends WatchQuestion {
  problem?: string;
  places: { target: WatchTarget; line: number; name?: string; note?: string }[];
}

const FORMS = {
  line: '--at takes file:line, such as src/cart.js:5',
  calls: '--calls takes file:function, such as src/cart.js:total',
};

function lineProblem(tree: SyntaxTree, file: string, line: number): string | undefined {
  if (line > tree.lineCount) return `${file} has no line ${line}, only ${plural(tree.lineCount, 'line')}`;
  const lines = tree.linesWithCode();
  if (lines.includes(line)) return undefined;
  const near = [lines.findLast((other) => other < line), lines.find((other) => other > line)].filter(Boolean);
  return `${file}:${line} has no code${near.length ? `. The nearest is on line ${near.join(' and line ')}` : ''}`;
}

/** Reads the value of a flag. It throws if the value has the wrong form or names no file. */
export function readQuestion(kind: WatchQuestion['kind'], text: string, workspace: Workspace): WatchQuestion {
  const [, given, subject] =
    (kind === 'line' ? /^(.+?):0*([1-9]\d*)(?::\d+)?$/s : /^(.+):([^:/\\]+?)(?:\(\))?$/s).exec(text.trim()) ?? [];
  if (!given || !subject) throw new UsageError(`${FORMS[kind]}, not "${text}".`);
  if (!workspace.exists(given) || !statSync(workspace.absolute(given)).isFile())
    throw new UsageError(`--${kind === 'line' ? 'at' : kind} ${text}: there is no file ${given}.`);
  const real = realpathSync.native(workspace.absolute(given));
  const file = workspace.relative(workspace.absolute(given));
  return { kind, file, real, subject };
}

/** Finds the positions in the source that a question names. */
export function placeQuestion(given: WatchQuestion, trees: SyntaxTrees): PlacedQuestion {
  const { kind, file, real, subject } = given;
  const question: PlacedQuestion = { ...given, places: [] };
  const tree = trees.of(real);
  if (typeof tree === 'string') return { ...question, problem: `${file} ${tree}` };
  if (kind === 'line') {
    const line = Number(subject);
    const problem = lineProblem(tree, file, line);
    if (problem) return { ...question, problem };
    const note = loopBodyOn(tree, line) && 'Each round of the loop is a hit';
    return { ...question, places: [{ target: { kind, file: real, line }, line, note }] };
  }
  const all = functionsOf(tree);
  const places = findFunctions(all, subject).map(({ node, fullName }) => ({
    target: { kind, file: real, start: startOf(node) },
    line: lineOf(node),
    name: fullName,
  }));
  if (places.length) return { ...question, places };
  const start = subject.slice(0, 3).toLowerCase();
  const isAlike = (name: string): number => Number(name.toLowerCase().includes(start));
  const names = [...new Set(all.flatMap(({ fullName }) => fullName ?? []))].sort((a, b) => isAlike(b) - isAlike(a));
  return {
    ...question,
    problem: `${file} defines no function ${subject}${names.length ? `. It has ${listSome(names, 8)}` : ''}`,
  };
}

export function targetsOf(questions: PlacedQuestion[]): WatchTarget[] {
  return questions.flatMap(({ places }) => places.map(({ target }) => target));
}
