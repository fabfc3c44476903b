import { brief, fullName } from '../../../core/src/failure/describe.ts';
import { type Review, SEVERITIES, type Severity } from '../../../core/src/format/reports.ts';
import type { Failure } from '../../../core/src/format/results.ts';
import { oneLine } from '../../../core/src/text.ts';

export type Finding = Review['data']['findings'][number];

/** A finding, with what its task needs to know. */
export interface Issue extends Finding {
  /** Equal for issues that one fix is likely to mend. */
  cause: string;
  /** The file in which to start. */
  home: string | null;
  criteria: string[];
}

const LONGEST_ERROR = 160;

export const rank = (severity: Severity): number => SEVERITIES.indexOf(severity);

export function highest(items: { severity: Severity }[]): Severity {
  return SEVERITIES.find((level) => items.some(({ severity }) => severity === level)) ?? 'low';
}

export function severityOf(kind: Failure['kind']): Severity {
  return kind === 'load' || kind === 'crash' ? 'critical' : 'high';
}

export function describeTest(name: string): string {
  return name ? `Test "${oneLine(name, name.length)}" fails` : 'The file fails outside any test';
}

/** The name in a description that `describeTest` began. */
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
  return `${lead}: ${brief(failure.error, LONGEST_ERROR)}`;
}

/** The file and line of an `at`. */
export function splitAt(at: string): Pick<Failure, 'file' | 'line'> {
  const [, file = '', line] = /^(.*?)(?::(\d+))?$/s.exec(at) ?? [];
  return { file, line: line ? Number(line) : null };
}
