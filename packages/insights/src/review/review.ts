import type { ErrorNotice, Warning } from '@testwire/core/model';
import { warning } from '@testwire/core/model';
import { compareText, plural } from '@testwire/core/util';
import type { DocumentContent, Review } from '@testwire/core/wire';
import { SEVERITIES } from '@testwire/core/wire';
import type { Agent } from './agents.ts';
import { type Finding, rank } from './finding.ts';
import { withLineFindings } from './line-issues.ts';
import type { RunEvidence } from './run-evidence.ts';
import { evidenceOf, runIssues } from './run-issues.ts';
import { tasksOf } from './tasks.ts';

function compareFindings(a: Finding, b: Finding): number {
  return (
    b.consensus.found - a.consensus.found ||
    a.consensus.of - b.consensus.of ||
    rank(a.severity) - rank(b.severity) ||
    compareText(a.file ?? '', b.file ?? '') ||
    compareText(a.description, b.description)
  );
}

/** Warns of failures that a run does not name, and forwards the warnings of a run that passed. */
function forwardedWarnings({ agent, unnamed, result }: RunEvidence): Warning[] {
  const relevant = result.warnings.filter(
    ({ code, severity }) => code === 'INPUT_INCOMPLETE' || (result.status === 'warning' && severity === 'warning'),
  );
  const cut = `${agent} counts ${plural(unnamed, 'failure')} that it does not name`;
  return [
    ...relevant.map((notice) => ({ ...notice, message: `${agent}: ${notice.message}` })),
    ...(unnamed ? [warning('OUTPUT_TRUNCATED', cut, 'Consolidate records (the outputFile option), not stdout')] : []),
  ];
}

function verdict(
  { agents, findings }: Review['data'],
  warnings: Warning[],
  aborted: Agent | undefined,
): Pick<DocumentContent<Review>, 'status' | 'headline' | 'errors'> {
  const available = agents.filter(({ status }) => status === 'available').length;
  const unread = warnings.filter(({ code }) => code === 'UNREADABLE_FINDING').length;
  const missing = available < agents.length ? `; ${agents.length - available} unavailable` : '';
  const suffix = missing + (unread ? `; ${plural(unread, 'line')} unreadable` : '');
  const failed = (error: ErrorNotice): ReturnType<typeof verdict> => ({
    status: 'error',
    headline: error.message,
    errors: [error],
  });
  if (!available) return failed({ code: 'NO_AGENT_AVAILABLE', message: `No agent gave a result${suffix}` });
  if (findings.length) {
    const counts = SEVERITIES.flatMap((level) => {
      const count = findings.filter(({ severity }) => severity === level).length;
      return count ? `${count} ${level}` : [];
    });
    return {
      status: 'failure',
      headline: `${plural(findings.length, 'finding')} (${counts.join(', ')}) from ${plural(available, 'agent')}${suffix}`,
    };
  }
  if (aborted) {
    const message = `The review is not complete: ${aborted.name} had failures before it broke off${suffix}`;
    return failed({ code: 'STREAM_INCOMPLETE', message });
  }
  // The line that could not be read may be the critical one.
  if (unread) return failed({ code: 'UNREADABLE_FINDING', message: `The review is not complete${suffix}` });
  return {
    status: warnings.length ? 'warning' : 'success',
    headline: `All ${missing ? 'available ' : ''}agents passed: no issues found by ${plural(available, 'agent')}${suffix}`,
  };
}

/** Compares the agents' results. `faults` are the warnings from reading them. */
export function review(agents: Agent[], faults: Warning[]): Omit<DocumentContent<Review>, 'duration'> {
  const available = agents.filter(({ reason }) => !reason);
  const runs = evidenceOf(available);
  const issues = withLineFindings(runIssues(runs), available).sort(compareFindings);
  const data: Review['data'] = {
    agents: agents.map(({ name, reason }) => ({ name, status: reason ? 'unavailable' : 'available', reason })),
    findings: issues.map(({ cause, startFile, criteria, ...finding }) => finding),
    tasks: tasksOf(
      issues,
      available.map(({ name }) => name),
    ),
  };
  const warnings = [
    ...faults,
    ...agents.flatMap(({ name, reason }) => (reason ? warning('AGENT_UNAVAILABLE', `${name}: ${reason}`) : [])),
    ...runs.flatMap(forwardedWarnings),
  ];
  const aborted = agents.find(({ reason, sawFailures }) => reason && sawFailures);
  return { outputType: 'review', ...verdict(data, warnings, aborted), data, warnings };
}
