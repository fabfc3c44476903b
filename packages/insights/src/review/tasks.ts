import { groupBy, oneLine } from '@testwire/core/util';
import type { Review } from '@testwire/core/wire';
import { highest, type Issue, rank } from './finding.ts';
import { GENERAL } from './line.ts';

type Task = Review['data']['tasks'][number];

/** A task with this many distinct causes is large. */
const LARGE = 4;

function toTask(issues: [Issue, ...Issue[]], names: string[]): Task {
  const [{ startFile, task, description }] = issues;
  const severity = highest(issues);
  const causes = new Set(issues.map(({ cause }) => cause)).size;
  const several = `${issues.length} findings ${startFile ? `in ${startFile}` : task === GENERAL ? 'with one cause' : `of task ${task}`}`;
  return {
    title:
      issues.length > 1 ? `Fix ${several}` : `Fix${startFile ? ` ${startFile}` : ''}: ${oneLine(description, 100)}`,
    size: causes >= LARGE ? 'L' : causes > 1 || severity === 'critical' ? 'M' : 'S',
    severity,
    issues: issues.map((issue) => issue.description),
    foundBy: names.filter((name) => issues.some(({ foundBy }) => foundBy.includes(name))),
    acceptanceCriteria: [...new Set(issues.flatMap(({ criteria }) => criteria))],
  };
}

/** Issues share a task when they have one cause, arise in one file, or have no file and name one task. */
export function tasksOf(issues: Issue[], names: string[]): Task[] {
  const byCause = groupBy(issues, ({ cause }) => cause);
  const related = groupBy(issues, (issue) => {
    const { startFile, task, cause } = byCause.get(issue.cause)?.[0] ?? issue;
    return startFile ? `file ${startFile}` : task === GENERAL ? `cause ${cause}` : `task ${task}`;
  });
  return [...related.values()].map((some) => toTask(some, names)).sort((a, b) => rank(a.severity) - rank(b.severity));
}
