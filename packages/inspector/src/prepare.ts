import type { Failure } from '@testwire/core/model/failure';
import type { Workspace } from '@testwire/core/system/workspace';
import { messageOf } from '@testwire/core/util/errors';
import { placesToWatch } from './frames.ts';
import { Outlines } from './outlines.ts';
import type { Expression, Target } from './protocol.ts';
import type { PlacedQuestion, Question } from './questions.ts';
import { placeQuestion } from './questions.ts';
import { readExpression } from './source/expression.ts';

// This is the part of an inspection that needs the parser. It is loaded and run while the runner starts.

export interface Wanted {
  questions: Question[];
  /** The values of `--expr`. */
  expressions: string[];
}

export interface Preparation {
  outlines: Outlines;
  questions: PlacedQuestion[];
  expressions: Expression[];
  /** Messages about the expressions that do not parse. */
  problems: string[];
  /** The places on the stack of the test's last failure that have to be watched. */
  waiting: Target[];
}

export function prepare(test: Failure, wanted: Wanted, workspace: Workspace): Preparation {
  const outlines = new Outlines();
  const expressions: Expression[] = [];
  const problems: string[] = [];
  for (const text of new Set(wanted.expressions)) {
    try {
      expressions.push(readExpression(text));
    } catch (error) {
      problems.push(`"${text}" is not an expression: ${messageOf(error)}`);
    }
  }
  const questions = wanted.questions.map((question) => placeQuestion(question, outlines));
  return { outlines, questions, expressions, problems, waiting: placesToWatch(test, workspace, outlines) };
}
