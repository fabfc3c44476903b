import { compareText, groupBy, listSome, oneLine } from '@testwire/core/util';
import type { Agent } from './agents.ts';
import { highest, type Issue, longestFirst, rank, testIn } from './finding.ts';
import { GENERAL, type LineFinding } from './line.ts';
import { groupSimilar } from './similar.ts';

type AgentFinding = LineFinding & { agent: string };
type Group = [AgentFinding, ...AgentFinding[]];

/** Returns a key that is equal for findings about the same test, whatever its error. */
function subjectOf({ file, description }: Pick<LineFinding, 'file' | 'description'>): string {
  return `${file}\0${testIn(description) ?? description}`;
}

/** Returns the task that most of the findings name. */
function taskOf(same: AgentFinding[]): string {
  const named = same.filter(({ task }) => task !== GENERAL);
  const [most] = [...groupBy(named, ({ task }) => task)].sort(
    ([a, left], [b, right]) => right.length - left.length || compareText(a, b),
  );
  return most?.[0] ?? GENERAL;
}

function toIssue(same: Group, names: string[]): Issue {
  const [{ description, file }] = same.sort((a, b) => longestFirst(a.description, b.description));
  const foundBy = names.filter((name) => same.some(({ agent }) => agent === name));
  const severity = highest(same);
  const lines = [...new Set(same.flatMap(({ line }) => line ?? []))].sort((a, b) => a - b);
  const place = file ? ` in ${file}${lines.length ? `:${lines.join(',')}` : ''}` : '';
  const quoted = `"${oneLine(description, 200)}"`;
  const test = testIn(description);
  const needsTest = file && rank(severity) <= rank('high');
  return {
    consensus: { found: foundBy.length, of: names.length },
    severity,
    description,
    file,
    task: taskOf(same),
    foundBy,
    cause: `${file}\0${description}`,
    startFile: file,
    criteria: test
      ? [`"${oneLine(test, 200)}" passes on ${listSome(foundBy, 5)}`]
      : [
          `A new review by ${listSome(foundBy, 5)} does not find ${quoted}${place}`,
          ...(needsTest ? [`A test for ${quoted} fails before the fix and passes after it`] : []),
        ],
  };
}

/** Adds the reviewers who reported the same failure to an issue from the test runs. */
function withReviewers(issue: Issue, same: AgentFinding[], names: string[]): Issue {
  const foundBy = names.filter((name) => issue.foundBy.includes(name) || same.some(({ agent }) => agent === name));
  return {
    ...issue,
    consensus: { found: foundBy.length, of: issue.consensus.of + foundBy.length - issue.foundBy.length },
    severity: highest([issue, ...same]),
    task: taskOf(same),
    foundBy,
  };
}

/** Merges the agents' finding lines into the issues from the test runs. */
export function withLineFindings(ofRuns: Issue[], agents: Agent[]): Issue[] {
  const names = agents.map(({ name }) => name);
  const bySubject = groupBy(
    agents.flatMap(({ name, findings }) => findings.map((finding) => ({ ...finding, agent: name }))),
    subjectOf,
  );
  const issues = ofRuns.map((issue) => {
    const same = bySubject.get(subjectOf(issue));
    bySubject.delete(subjectOf(issue));
    return same ? withReviewers(issue, same, names) : issue;
  });
  // Different tests often have similar names, so those must match exactly.
  const tests = [...bySubject.values()].filter(([{ description }]) => testIn(description));
  const prose = [...bySubject.values()].filter(([{ description }]) => !testIn(description)).flat();
  const merged = [...groupBy(prose, ({ file }) => file).values()].flatMap(groupSimilar);
  return [...issues, ...[...tests, ...merged].map((same) => toIssue(same, names))];
}
