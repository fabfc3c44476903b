import { errorLine, fullName } from '@testwire/core/analysis';
import type { Failure } from '@testwire/core/model';
import { compareText, oneLine } from '@testwire/core/util';
import type { Review, Severity } from '@testwire/core/wire';
import { SEVERITIES } from '@testwire/core/wire';

export type Finding = Review['data']['findings'][number];

/** A finding, plus the fields that are needed to make a task from it. */
export interface Issue extends Finding {
  /** A grouping key, equal for issues that probably share a fix. */
  cause: string;
  /** The file in which to start on the fix. */
  startFile: string | null;
  criteria: string[];
}

const LONGEST_ERROR = 160;

export const rank = (severity: Severity): number => SEVERITIES.indexOf(severity);

/** Sorts the longest text first, since it says the most. */
export const longestFirst = (a: string, b: string): number => b.length - a.length || compareText(a, b);

export function highest(items: { severity: Severity }[]): Severity {
  return SEVERITIES.find((level) => items.some(({ severity }) => severity === level)) ?? 'low';
}

export function severityOf(kind: Failure['kind']): Severity {
  return kind === 'load' || kind === 'crash' ? 'critical' : 'high';
}

export function describeTest(name: string): string {
  return name ? `Test "${oneLine(name, name.length)}" fails` : 'The file fails outside any test';
}

/** Parses the test's name from a finding line, which any reviewer may have written in the form of `describeTest`. */
export function testIn(description: string): string | undefined {
  return /^Test "(.+?)" fails(?:$|: | \()/.exec(description)?.[1];
}

export function describeFailure(failure: Failure): string {
  const name = fullName(failure);
  const lead = {
    test: describeTest(name),
    hook: name ? `A hook of "${oneLine(name, 200)}" fails` : 'A hook fails',
    load: 'The file does not load',
    unhandled: 'Unhandled error',
    crash: 'The worker crashed',
  }[failure.kind];
  return `${lead}: ${errorLine(failure.error, LONGEST_ERROR)}`;
}
