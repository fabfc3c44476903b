import { groupBy } from '@testwire/core/util/collections';
import { Evidence, statusIn } from './evidence.ts';
import type { Judge } from './minimise.ts';
import { minimise, withNeeds } from './minimise.ts';
import type { Asking, Candidate, Doubt, Finding, Outcome, Target, Tier, Undone } from './problem.ts';
import { isSubset, Stopped, union, without } from './problem.ts';

/** While one failure is followed, the files of this many others run along, so that their searches start further on. */
const MOST_RIDERS = 3;
/** When the baseline cannot run, this many of the likeliest groups of edits are tried by themselves. */
const GUESSES = 3;
/** A search this short gives a flaky test few chances to contradict itself, so its answer is checked twice. */
const SHORT_SEARCH = 4;
const CHECKS_OF_FLAKY = 5;

const filesOf = (targets: Target[]): string[] => [...new Set(targets.map(({ file }) => file))];

class Search {
  readonly findings: Finding[] = [];
  readonly #candidates: Candidate[];
  readonly #evidence: Evidence;
  readonly #everything: Undone;
  /** For each failure that can be cured, this is the first set of edits that was seen to cure it. */
  readonly #cures = new Map<Target, Undone>();
  #open: Target[];

  constructor(candidates: Candidate[], targets: Target[], unchanged: Outcome) {
    this.#candidates = candidates;
    this.#evidence = new Evidence(unchanged);
    this.#everything = candidates.map((_, edit) => edit);
    this.#open = targets;
  }

  *run(): Asking<void> {
    this.#settleIf([], 'passed', 'not_reproduced');
    this.#doubt((target) => this.#evidence.status([], target) !== 'failed', 'does_not_run');
    yield* this.#findCures();
    for (let lead = this.#open[0]; lead; lead = this.#open[0]) yield* this.#explain(lead);
    const causes = (): Finding[] => this.findings.filter(({ verdict }) => verdict === 'edit');
    const isFlaky = causes().some(({ targets }) => targets.some(({ flaky }) => flaky));
    const checks = isFlaky ? CHECKS_OF_FLAKY : this.#evidence.trials <= SHORT_SEARCH ? 2 : 1;
    for (let round = 0; round < checks && causes().length; round++) yield* this.#check(causes());
  }

  /** Gives the failures that are still open the verdict `unknown`, with the fewest edits that are known to hold their cause. */
  giveUp(): void {
    const inQuestion = (target: Target): Undone =>
      this.#cures.has(target) ? this.#smallestCure(target, this.#cures.get(target)) : this.#everything;
    for (const targets of groupBy(this.#open, (target) => inQuestion(target).join()).values())
      this.#settle({ verdict: 'unknown', doubt: 'stopped', targets, edits: inQuestion(targets[0]) });
  }

  #settle(finding: Finding): void {
    if (!finding.targets.length) return;
    const settled = new Set(finding.targets);
    this.findings.push(finding);
    this.#open = this.#open.filter((target) => !settled.has(target));
  }

  #settleIf(undone: Undone, status: 'passed' | 'failed', verdict: Finding['verdict']): void {
    const targets = this.#uncured().filter((target) => this.#evidence.status(undone, target) === status);
    this.#settle({ verdict, targets, edits: undone });
  }

  #doubt(applies: (target: Target) => boolean, doubt: Doubt): void {
    this.#settle({ verdict: 'unknown', doubt, targets: this.#uncured().filter(applies), edits: this.#everything });
  }

  #uncured(): Target[] {
    return this.#open.filter((target) => !this.#cures.has(target));
  }

  *#tryAsCure(undone: Undone, targets: Target[]): Asking<void> {
    yield* this.#evidence.ensure(undone, filesOf(targets));
    for (const target of targets)
      if (this.#evidence.status(undone, target) === 'passed') this.#cures.set(target, undone);
  }

  /** Undoes more and more, up to the whole baseline, until each failure is cured. The rest get their verdict here. */
  *#findCures(): Asking<void> {
    const [candidates, everything, evidence] = [this.#candidates, this.#everything, this.#evidence];
    const ofTiers = (...tiers: Tier[]): Undone =>
      everything.filter((edit) => tiers.includes((candidates[edit] as Candidate).tier));
    const source = ofTiers('likely', 'unlikely');
    for (const undone of [withNeeds(ofTiers('likely'), candidates, source), source, everything])
      yield* this.#tryAsCure(undone, this.#uncured());

    this.#settleIf(everything, 'failed', 'preexisting');
    const neverPassed = (target: Target): boolean =>
      evidence.status(everything, target) === 'absent' &&
      evidence.status(source, target) !== 'absent' &&
      evidence.fileIn(source, target.file) !== undefined;
    this.#settle({ verdict: 'never_passed', targets: this.#uncured().filter(neverPassed), edits: source });

    const { weights = [] } = this.#uncured()[0] ?? {};
    const likeliest = everything.toSorted((a, b) => (weights[b] ?? 0) - (weights[a] ?? 0));
    for (const group of [...groupBy(likeliest, (edit) => candidates[edit]?.group).values()].slice(0, GUESSES))
      yield* this.#tryAsCure(withNeeds(group, candidates), this.#uncured());
    this.#doubt(() => true, 'baseline_does_not_run');
  }

  /** Lists the tests of a file that pass now and would no longer pass with these edits undone. */
  #brokenBy(undone: Undone, file: string): string[] {
    const [now, then] = [this.#evidence.fileIn([], file), this.#evidence.fileIn(undone, file)];
    const breaks = (key: string): boolean => (then?.tests.get(key) ?? (then?.broken && 'failed')) === 'failed';
    const tests = [...(now?.tests ?? [])].filter(([key, status]) => status === 'passed' && breaks(key));
    return [...tests.map(([key]) => key), ...(then?.broken && !now?.broken && !tests.length ? [file] : [])];
  }

  /**
   * Half an edit can make a test pass for the wrong reason, as when it expects a throw and the code no longer works at all.
   * So a set cures a failure only if it does the file's other tests no more harm than the known cure does.
   */
  #isCure(undone: Undone, target: Target, known = this.#cures.get(target) as Undone): boolean {
    if (this.#evidence.status(undone, target) !== 'passed') return false;
    const tolerated = new Set(this.#brokenBy(known, target.file));
    if (this.#brokenBy(undone, target.file).some((key) => !tolerated.has(key))) return false;
    if (!target.wholeFile) return true;
    const [tests, best] = [undone, known].map((set) => this.#evidence.fileIn(set, target.file)?.tests);
    return [...(best ?? [])].every(([key, status]) => status === 'failed' || tests?.get(key) !== 'failed');
  }

  #smallestCure(target: Target, known?: Undone): Undone {
    const cures = this.#evidence.tried(target).filter((undone) => this.#isCure(undone, target, known));
    return cures.reduce((best, undone) => (undone.length < best.length ? undone : best));
  }

  *#minimalCure(lead: Target, known: Undone): Asking<Undone> {
    const evidence = this.#evidence;
    const isCure = (undone: Undone): boolean => this.#isCure(undone, lead, known);
    const others = [...groupBy(this.#open, ({ error }) => error).values()].map(([first]) => first);
    const riders = filesOf([lead, ...others]).slice(1, 1 + MOST_RIDERS);
    const failsCleanly = (undone: Undone): boolean =>
      evidence.status(undone, lead) === 'failed' && !lead.wholeFile && !this.#brokenBy(undone, lead.file).length;
    const judge: Judge = {
      *cures(undone) {
        yield* evidence.ensure(undone, [lead.file], undone.length > 2 ? riders : []);
        return isCure(undone);
      },
      isHopeless: (undone) =>
        !isCure(undone) && evidence.tried(lead).some((larger) => isSubset(undone, larger) && failsCleanly(larger)),
    };
    return yield* minimise(this.#smallestCure(lead, known), this.#candidates, lead.weights, judge);
  }

  /** Finds the cause of one failure, and gives it every other failure that the same edits cure. */
  *#explain(lead: Target): Asking<void> {
    const known = this.#cures.get(lead) as Undone;
    let edits = yield* this.#minimalCure(lead, known);
    const harm = (undone: Undone): number => this.#brokenBy(undone, lead.file).length;
    if (harm(edits)) {
      // The failure may take two edits, of which only one is something that other tests rely on.
      const others = without(known, edits);
      yield* this.#evidence.ensure(others, [lead.file]);
      if (this.#evidence.status(others, lead) === 'passed' && harm(others) < harm(edits))
        edits = yield* this.#minimalCure(lead, others);
    }
    const finding: Finding = { verdict: 'edit', targets: [], edits };
    const admit = (targets: Target[]): void => {
      finding.targets = [...finding.targets, ...targets];
      const broken = filesOf(finding.targets).flatMap((file) => this.#brokenBy(edits, file));
      finding.alsoBreaks = broken.length || undefined;
      const admitted = new Set(targets);
      this.#open = this.#open.filter((target) => !admitted.has(target));
    };
    this.findings.push(finding);
    admit(this.#open.filter((target) => target === lead || this.#isCure(edits, target)));
    // A failure that stayed when these edits and more were undone has another cause.
    const mayShare = (target: Target): boolean =>
      !this.#evidence
        .tried(target)
        .some((undone) => isSubset(edits, undone) && this.#evidence.status(undone, target) === 'failed');
    yield* this.#evidence.ensure(edits, filesOf(this.#open.filter(mayShare)));
    admit(this.#open.filter((target) => this.#isCure(edits, target)));
  }

  /**
   * A flaky test leads a search to an arbitrary edit. So each failure must pass once more with its cause undone, and then
   * fail once more with nothing undone. One trial does the first for all causes, unless they get in each other's way.
   */
  *#check(causes: Finding[]): Asking<void> {
    const targets = causes.flatMap((cause) => cause.targets);
    const erratic = new Set<Target>();
    const passes = (outcome: Outcome, target: Target): boolean =>
      statusIn(outcome.get(target.file), target) === 'passed';
    const fails = (outcome: Outcome, target: Target): boolean =>
      statusIn(outcome.get(target.file), target) === 'failed';
    const together = yield { undone: union(...causes.map(({ edits }) => edits)), files: filesOf(targets) };
    for (const cause of causes) {
      const unsure = cause.targets.filter((target) => !passes(together, target));
      const alone =
        unsure.length && causes.length > 1 ? yield { undone: cause.edits, files: filesOf(unsure) } : together;
      for (const target of unsure) if (fails(alone, target)) erratic.add(target);
    }
    const dismiss = (finding: Pick<Finding, 'verdict' | 'doubt'>): void => {
      for (const cause of causes) cause.targets = cause.targets.filter((target) => !erratic.has(target));
      this.#settle({ ...finding, targets: [...erratic], edits: [] });
      erratic.clear();
    };
    dismiss({ verdict: 'unknown', doubt: 'erratic' });
    const steady = causes.flatMap((cause) => cause.targets);
    const unchanged: Outcome = steady.length ? yield { undone: [], files: filesOf(steady) } : new Map();
    for (const target of steady) if (passes(unchanged, target)) erratic.add(target);
    dismiss({ verdict: 'not_reproduced' });
    for (const cause of causes) if (!cause.targets.length) this.findings.splice(this.findings.indexOf(cause), 1);
  }
}

/**
 * Gives each failure a verdict, from the trials that it asks for. `unchanged` is the outcome with nothing undone.
 * If `Stopped` is thrown into it, it returns what it knows by then.
 */
export function* search(candidates: Candidate[], targets: Target[], unchanged: Outcome): Asking<Finding[]> {
  const inquiry = new Search(candidates, targets, unchanged);
  try {
    yield* inquiry.run();
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    inquiry.giveUp();
  }
  return inquiry.findings.filter(({ targets }) => targets.length);
}
