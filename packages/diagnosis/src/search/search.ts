import { groupBy, sum } from '@testwire/core/util';
import { confirm } from './confirm.ts';
import { Evidence } from './evidence.ts';
import type { Judge } from './minimise.ts';
import { dropSpare, likelierHalf, minimise, withNeeds } from './minimise.ts';
import type { CandidateEdit, Doubt, Finding, Outcome, TargetFailure, Undone, WithTrials } from './problem.ts';
import { filesOf, isSubset, Stopped, union, without } from './problem.ts';

/** Each trial for one failure also runs the files of this many others, so that their own searches need fewer trials. */
const MOST_EXTRA_FILES = 3;
/** When undoing all the source does not help, this many of the likeliest groups of edits are tried by themselves. */
const GUESSES = 3;
/** A trial that fixes a failure but breaks one or two other tests is repeated, because those may be flaky. */
const FEW_BROKEN = { tests: 2, repeats: 2 };

class Search {
  readonly findings: Finding[] = [];
  readonly #candidates: CandidateEdit[];
  readonly #evidence: Evidence;
  readonly #everything: Undone;
  /** For each failure that can be cured, this is a set of edits that was seen to cure it. */
  readonly #cures = new Map<TargetFailure, Undone>();
  #open: TargetFailure[];
  #isConfirmed = false;

  constructor(candidates: CandidateEdit[], targets: TargetFailure[], unchanged: Outcome) {
    this.#candidates = candidates;
    this.#evidence = new Evidence(unchanged);
    this.#everything = candidates.map((_, edit) => edit);
    this.#open = targets;
  }

  *run(leads: Undone[]): WithTrials<void> {
    this.#concludeIf([], 'passed', 'not_reproduced');
    this.#concludeUnknown((target) => this.#evidence.status([], target) !== 'failed', 'does_not_run');
    for (const lead of leads) yield* this.#tryAsCure(lead, this.#uncured());
    yield* this.#findCures();
    for (let lead = this.#open[0]; lead; lead = this.#open[0]) yield* this.#explain(lead);
    yield* this.#joinOverlapping();
    for (const cause of this.#causes()) yield* this.#addNewCode(cause);
    const sizes = new Map(this.#causes().map((cause) => [cause, cause.targets.length]));
    yield* confirm(this.findings, this.#candidates, this.#evidence);
    this.#isConfirmed = true;
    // A test that turned out to be flaky may have been the only one that needed some of its cause's edits.
    for (const cause of this.#causes()) {
      if (cause.targets.length === sizes.get(cause)) continue;
      const { targets, edits } = cause;
      [cause.targets, this.#open] = [[], targets];
      [cause.edits, cause.targets, this.#open] = [yield* this.#sharedCure(edits, targets), targets, []];
    }
  }

  #causes(): Finding[] {
    return this.findings.filter(({ verdict, targets }) => verdict === 'edit' && targets.length);
  }

  /** Returns the findings, each cause with the number of passing tests that its undoing breaks. */
  results(): Finding[] {
    for (const cause of this.#causes())
      cause.alsoBreaks = sum(filesOf(cause.targets), (file) => this.#brokenCount(cause.edits, file)) || undefined;
    return this.findings.filter(({ targets }) => targets.length);
  }

  /** Gives the failures that are still open the verdict `unknown`, with the fewest edits that are known to hold their cause, the likeliest first. */
  giveUp(): void {
    // One pass says nothing about a test that is known to be flaky.
    for (const cause of this.#isConfirmed ? [] : this.#causes()) {
      if (!cause.targets.some(({ flaky }) => flaky)) continue;
      this.#open = [...this.#open, ...cause.targets];
      cause.targets = [];
    }
    const inQuestion = (target: TargetFailure): Undone =>
      this.#cures.has(target) ? this.#smallestCure(target, this.#cures.get(target)) : this.#everything;
    const guilty = new Set(this.#causes().flatMap(({ edits }) => edits));
    for (const targets of groupBy(this.#open, (target) => inQuestion(target).join()).values()) {
      const { weights } = targets[0];
      const edits = inQuestion(targets[0]).toSorted(
        (a, b) => Number(guilty.has(b)) - Number(guilty.has(a)) || (weights[b] as number) - (weights[a] as number),
      );
      this.#conclude({ verdict: 'unknown', doubt: 'stopped', targets, edits });
    }
  }

  #conclude(finding: Finding): void {
    if (!finding.targets.length) return;
    const settled = new Set(finding.targets);
    this.findings.push(finding);
    this.#open = this.#open.filter((target) => !settled.has(target));
  }

  #concludeIf(undone: Undone, status: 'passed' | 'failed', verdict: Finding['verdict']): void {
    const targets = this.#uncured().filter((target) => this.#evidence.status(undone, target) === status);
    this.#conclude({ verdict, targets, edits: undone });
  }

  #concludeUnknown(applies: (target: TargetFailure) => boolean, doubt: Doubt): void {
    this.#conclude({ verdict: 'unknown', doubt, targets: this.#uncured().filter(applies), edits: this.#everything });
  }

  #uncured(): TargetFailure[] {
    return this.#open.filter((target) => !this.#cures.has(target));
  }

  *#tryAsCure(undone: Undone, targets: TargetFailure[]): WithTrials<void> {
    yield* this.#evidence.ensure(undone, filesOf(targets));
    for (const target of targets)
      if (this.#evidence.status(undone, target) === 'passed') this.#cures.set(target, undone);
  }

  /** Undoes the edits that the tests reach, then the whole baseline, and then its source. What none of that cures gets its verdict here. */
  *#findCures(): WithTrials<void> {
    const [candidates, everything, evidence] = [this.#candidates, this.#everything, this.#evidence];
    const source = everything.filter((edit) => candidates[edit]?.tier !== 'test' || candidates[edit].rename);
    const reaches = [...new Set(this.#uncured().map(({ unreached }) => unreached))];
    const reached = source.filter(
      (edit) => candidates[edit]?.tier === 'likely' && reaches.some((unreached) => !unreached?.has(edit)),
    );
    const usualCure = withNeeds(reached, candidates, source);
    yield* this.#tryLikelierHalf(usualCure, this.#uncured());
    yield* this.#tryAsCure(usualCure, this.#uncured());
    const left = this.#uncured();
    yield* this.#tryAsCure(everything, left);
    yield* this.#tryAsCure(source, left);
    this.#concludeIf(everything, 'failed', 'preexisting');
    const uncuredBySource = left.filter((target) => this.#cures.get(target) !== source);

    // A test that was written for new code fails on all of the old source, and may still be broken by one edit.
    yield* this.#guess(uncuredBySource.filter((target) => evidence.status(everything, target) !== 'failed'));
    const neverPassed = (target: TargetFailure): boolean =>
      evidence.status(everything, target) === 'absent' &&
      evidence.status(source, target) !== 'absent' &&
      evidence.fileIn(source, target.file) !== undefined;
    this.#conclude({ verdict: 'never_passed', targets: this.#uncured().filter(neverPassed), edits: source });
    this.#concludeUnknown(() => true, 'baseline_does_not_run');
  }

  /** A guess counts as a cure only if it breaks no other test. */
  *#tryAsGuess(undone: Undone, targets: TargetFailure[]): WithTrials<void> {
    yield* this.#evidence.ensure(undone, filesOf(targets));
    for (const target of targets)
      if (this.#evidence.status(undone, target) === 'passed' && !this.#brokenCount(undone, target.file))
        this.#cures.set(target, undone);
  }

  /**
   * The search within `set` would start with this trial, and if it cures the failures, `set` itself needs none.
   * A file that does not load is left out, since it has no passing test that could show harm.
   */
  *#tryLikelierHalf(set: Undone, targets: TargetFailure[]): WithTrials<void> {
    const [lead] = targets;
    if (!lead || targets.some(({ wholeFile }) => wholeFile)) return;
    yield* this.#tryAsGuess(likelierHalf(set, this.#candidates, lead.weights), targets);
  }

  /** Tries the likeliest groups of source edits by themselves. */
  *#guess(targets: TargetFailure[]): WithTrials<void> {
    const candidates = this.#candidates;
    const { weights = [] } = targets[0] ?? {};
    const likeliest = this.#everything
      .filter((edit) => candidates[edit]?.tier === 'likely')
      .sort((a, b) => (weights[b] ?? 0) - (weights[a] ?? 0));
    let left = targets;
    for (const group of [...groupBy(likeliest, (edit) => candidates[edit]?.group).values()].slice(0, GUESSES)) {
      const undone = withNeeds(group, candidates);
      yield* this.#tryAsGuess(undone, left);
      left = left.filter((target) => this.#cures.get(target) !== undone);
    }
  }

  #brokenCount(undone: Undone, file: string): number {
    return this.#evidence.brokenBy(undone, file).length;
  }

  /**
   * Undoing part of a change can make a test pass for the wrong reason, as when it expects a throw and the code no longer works at all.
   * So undoing a set counts as a fix only if it breaks no more of the file's other tests than the known fix does.
   */
  #isCure(undone: Undone, target: TargetFailure, known = this.#cures.get(target) as Undone): boolean {
    if (this.#evidence.status(undone, target) !== 'passed') return false;
    const tolerated = new Set(this.#evidence.brokenBy(known, target.file));
    if (this.#evidence.brokenBy(undone, target.file).some((key) => !tolerated.has(key))) return false;
    if (!target.wholeFile) return true;
    const [tests, best] = [undone, known].map((set) => this.#evidence.fileIn(set, target.file)?.tests);
    return [...(best ?? [])].every(([key, status]) => status === 'failed' || tests?.get(key) !== 'failed');
  }

  #smallestCure(target: TargetFailure, known?: Undone): Undone {
    const cures = this.#evidence.tried(target).filter((undone) => this.#isCure(undone, target, known));
    return cures.reduce((best, undone) => (undone.length < best.length ? undone : best));
  }

  *#minimalCure(lead: TargetFailure, known: Undone): WithTrials<Undone> {
    const evidence = this.#evidence;
    const isCure = (undone: Undone): boolean => this.#isCure(undone, lead, known);
    const others = [...groupBy(this.#open, ({ error }) => error).values()].map(([first]) => first);
    const extraFilesOf = (targets: TargetFailure[]): string[] =>
      filesOf([lead, ...targets]).slice(1, 1 + MOST_EXTRA_FILES);
    // A small set may be the cause, which then has to be tried on every file anyway.
    const extraFiles = { large: extraFilesOf(others), small: extraFilesOf([...others, ...this.#open]) };
    const mayBeChance = (undone: Undone): boolean =>
      !isCure(undone) &&
      evidence.status(undone, lead) === 'passed' &&
      this.#brokenCount(undone, lead.file) <= FEW_BROKEN.tests;
    const judge: Judge = {
      *cures(undone) {
        yield* evidence.ensure(undone, [lead.file], extraFiles[undone.length > 2 ? 'large' : 'small']);
        return isCure(undone);
      },
      *surelyCures(undone) {
        yield* judge.cures(undone);
        for (let count = 0; count < FEW_BROKEN.repeats && mayBeChance(undone); count++)
          yield* evidence.repeat(undone, [lead.file]);
        return isCure(undone);
      },
      isHopeless: (undone) =>
        !isCure(undone) &&
        evidence.tried(lead).some((larger) => isSubset(undone, larger) && evidence.failsCleanly(larger, lead)),
    };
    return yield* minimise(this.#smallestCure(lead, known), this.#candidates, lead.weights, judge);
  }

  /** Finds the cause of one failure, and gives it every other failure that the same edits cure. */
  *#explain(lead: TargetFailure): WithTrials<void> {
    const known = this.#cures.get(lead) as Undone;
    let edits = yield* this.#minimalCure(lead, known);
    const harm = (undone: Undone): number => this.#brokenCount(undone, lead.file);
    if (harm(edits)) {
      // The failure may take two edits, of which only one is something that other tests rely on.
      const others = without(known, edits);
      yield* this.#evidence.ensure(others, [lead.file]);
      if (this.#evidence.status(others, lead) === 'passed' && harm(others) < harm(edits))
        edits = yield* this.#minimalCure(lead, others);
    }
    // Undoing a whole rename, or a feature together with its test, can hide the one edit that is a mistake.
    const inSource = edits.filter((edit) => this.#candidates[edit]?.tier !== 'test');
    const hasRename = edits.length > 1 && edits.some((edit) => this.#candidates[edit]?.rename);
    const mayHide = hasRename || (inSource.length < edits.length && inSource.length <= GUESSES);
    inSource.sort((a, b) => (lead.weights[b] as number) - (lead.weights[a] as number));
    for (const edit of mayHide ? inSource.slice(0, GUESSES) : []) {
      yield* this.#evidence.ensure([edit], [lead.file]);
      if (this.#isCure([edit], lead)) edits = [edit];
    }
    const finding: Finding = { verdict: 'edit', targets: [], edits };
    const admit = (targets: TargetFailure[]): void => {
      finding.targets = [...finding.targets, ...targets];
      const admitted = new Set(targets);
      this.#open = this.#open.filter((target) => !admitted.has(target));
    };
    this.findings.push(finding);
    admit(this.#open.filter((target) => target === lead || this.#isCure(edits, target)));
    // A failure that stayed when these edits and more were undone has another cause.
    const mayShare = (target: TargetFailure): boolean =>
      !this.#evidence
        .tried(target)
        .some((undone) => isSubset(edits, undone) && this.#evidence.status(undone, target) === 'failed');
    yield* this.#evidence.ensure(edits, filesOf(this.#open.filter(mayShare)));
    admit(this.#open.filter((target) => this.#isCure(edits, target)));
  }

  *#curesAll(undone: Undone, targets: TargetFailure[]): WithTrials<boolean> {
    const isRefuted = (target: TargetFailure): boolean =>
      this.#evidence.fileIn(undone, target.file) !== undefined && !this.#isCure(undone, target);
    if (targets.some(isRefuted)) return false;
    yield* this.#evidence.ensure(undone, filesOf(targets));
    return targets.every((target) => this.#isCure(undone, target));
  }

  #sharedCure(edits: Undone, targets: TargetFailure[]): WithTrials<Undone> {
    return dropSpare(edits, this.#candidates, targets[0]?.weights ?? [], (rest) => this.#curesAll(rest, targets));
  }

  /** When code was moved into a new function or file, the mistake may be there. So a cause includes the new code that only it uses. */
  *#addNewCode(cause: Finding): WithTrials<void> {
    const taken = new Set(this.#causes().flatMap(({ edits }) => edits));
    const own = new Set(cause.edits);
    for (let size = 0; size < own.size; ) {
      size = own.size;
      for (const [edit, { users }] of this.#candidates.entries())
        if (!taken.has(edit) && users?.length && users.every((user) => own.has(user))) own.add(edit);
    }
    const edits = union([...own]);
    if (edits.length > cause.edits.length && (yield* this.#curesAll(edits, cause.targets))) cause.edits = edits;
  }

  /** Two patches that undo the same edit cannot both be applied, so causes that share an edit become one. */
  *#joinOverlapping(): WithTrials<void> {
    for (const cause of this.#causes())
      for (const other of this.#causes()) {
        const [edits, targets] = [union(cause.edits, other.edits), [...other.targets, ...cause.targets]];
        const overlaps = other !== cause && edits.length < cause.edits.length + other.edits.length;
        if (!overlaps || !cause.targets.length || !(yield* this.#curesAll(edits, targets))) continue;
        [cause.edits, cause.targets, other.targets] = [yield* this.#sharedCure(edits, targets), targets, []];
        return yield* this.#joinOverlapping();
      }
  }
}

/**
 * Gives each failure a verdict, from the trials that it asks for. `unchanged` is the outcome with nothing undone.
 * `leads` are the causes of other failures, which are tried first. If `Stopped` is thrown into it, it returns what it knows by then.
 */
export function* search(
  candidates: CandidateEdit[],
  targets: TargetFailure[],
  unchanged: Outcome,
  leads: Undone[] = [],
): WithTrials<Finding[]> {
  const inquiry = new Search(candidates, targets, unchanged);
  try {
    yield* inquiry.run(leads);
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    inquiry.giveUp();
  }
  return inquiry.results();
}
