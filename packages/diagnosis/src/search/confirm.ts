import type { Evidence, Status } from './evidence.ts';
import { statusIn } from './evidence.ts';
import type { CandidateEdit, Finding, TargetFailure, Undone, WithTrials } from './problem.ts';
import { filesOf, isSubset, union, without } from './problem.ts';

/** Says for each confirmation run whether the causes are undone. The order is irregular, so a periodically flaky test cannot match it. */
const CHECKS = [true, true, false, false, true, false, true, false, false, true, true, false];
/** The later runs are made only when the cause may be flaky. */
const USUAL_CHECKS = 4;

/** Says whether anything hints that a cause was found by chance. */
function isDoubtful({ targets, edits }: Finding, candidates: CandidateEdit[], evidence: Evidence): boolean {
  const contradicts = (undone: Undone, target: TargetFailure): boolean =>
    isSubset(edits, undone)
      ? evidence.failsCleanly(undone, target)
      : without(edits, undone).length === edits.length &&
        evidence.status(undone, target) === 'passed' &&
        !evidence.brokenBy(undone, target.file).length;
  return (
    edits.every((edit) => candidates[edit]?.tier === 'unlikely') ||
    targets.some((target) => target.flaky || evidence.tried(target).some((undone) => contradicts(undone, target)))
  );
}

/** Runs a trial again, and lists the targets that do not end as `expected`, each with what it did. */
function* unexpectedResults(
  undone: Undone,
  targets: TargetFailure[],
  expected: Status,
  evidence: Evidence,
): WithTrials<Map<TargetFailure, Status>> {
  const outcome = yield* evidence.repeat(undone, filesOf(targets));
  const statuses = targets.map((target) => [target, statusIn(outcome.get(target.file), target)] as const);
  return new Map(statuses.filter(([, status]) => status !== expected));
}

/** Lists the tests that fail although their cause is undone. One trial undoes all causes, unless they conflict. */
function* stillFailing(causes: Finding[], evidence: Evidence): WithTrials<TargetFailure[]> {
  const all = causes.flatMap(({ targets }) => targets);
  const together = yield* unexpectedResults(union(...causes.map(({ edits }) => edits)), all, 'passed', evidence);
  const failing: TargetFailure[] = [];
  for (const { edits, targets } of causes) {
    const unsure = targets.filter((target) => together.has(target));
    const alone =
      unsure.length && causes.length > 1 ? yield* unexpectedResults(edits, unsure, 'passed', evidence) : together;
    failing.push(...unsure.filter((target) => alone.get(target) === 'failed'));
  }
  return failing;
}

/**
 * A flaky test leads a search to an arbitrary edit. So each test must go on passing with its cause undone, and failing
 * with nothing undone. One that does not is moved from its cause to a new finding.
 */
export function* confirm(findings: Finding[], candidates: CandidateEdit[], evidence: Evidence): WithTrials<void> {
  let causes = findings.filter(({ verdict }) => verdict === 'edit');
  const doubtful = new Set(causes.filter((cause) => isDoubtful(cause, candidates, evidence)));
  for (const [done, isUndone] of CHECKS.entries()) {
    causes = causes.filter((cause) => cause.targets.length && (done < USUAL_CHECKS || doubtful.has(cause)));
    if (!causes.length) return;
    const all = causes.flatMap(({ targets }) => targets);
    const erratic = new Set(
      isUndone
        ? yield* stillFailing(causes, evidence)
        : [...(yield* unexpectedResults([], all, 'failed', evidence))].flatMap(([target, status]) =>
            status === 'passed' ? target : [],
          ),
    );
    for (const cause of causes) cause.targets = cause.targets.filter((target) => !erratic.has(target));
    const verdict = isUndone
      ? ({ verdict: 'unknown', doubt: 'erratic' } as const)
      : { verdict: 'not_reproduced' as const };
    findings.push({ ...verdict, targets: [...erratic], edits: [] });
  }
}
