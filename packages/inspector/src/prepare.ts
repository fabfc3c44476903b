import type { Failure } from '@testwire/core/model';
import type { Workspace } from '@testwire/core/system';
import { messageOf } from '@testwire/core/util';
import { targetsToWatch } from './frames.ts';
import type { WatchTarget } from './protocol.ts';
import type { PlacedQuestion, WatchQuestion } from './questions.ts';
import { placeQuestion } from './questions.ts';
import type { Expression } from './source/expression.ts';
import { readExpression } from './source/expression.ts';
import { SyntaxTrees } from './syntax-trees.ts';

// This is the part of an inspection that needs the parser. It is loaded and run while the runner starts.

export interface Requested {
  questions: WatchQuestion[];
  /** The values of `--expr`. */
  expressions: string[];
}

export interface Preparation {
  trees: SyntaxTrees;
  questions: PlacedQuestion[];
  expressions: Expression[];
  /** Messages about the expressions that do not parse. */
  problems: string[];
  /** The positions on the stack of the test's last failure that need a breakpoint. */
  waiting: WatchTarget[];
}

export function prepare(test: Failure, wanted: Requested, workspace: Workspace): Preparation {
  const trees = new SyntaxTrees();
  const expressions: Expression[] = [];
  const problems: string[] = [];
  for (const text of new Set(wanted.expressions)) {
    try {
      expressions.push(readExpression(text));
    } catch (error) {
      problems.push(`"${text}" is not an expression: ${messageOf(error)}`);
    }
  }
  const questions = wanted.questions.map((question) => placeQuestion(question, trees));
  return { trees, questions, expressions, problems, waiting: targetsToWatch(test, workspace, trees) };
}
