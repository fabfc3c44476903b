import { errorLine, fullName } from '@testwire/core/analysis';
import type { Failure, Reach } from '@testwire/core/model';
import { firstLine, groupBy, listSome, oneLine } from '@testwire/core/util';
import { Spectrum } from '@testwire/history';
import type { Unrestorable } from './edits/baseline.ts';
import { type DescribedEdit, describeEdits } from './edits/candidates.ts';
import type { Edit } from './edits/edit-list.ts';
import { identityOf, textOf } from './edits/edit-list.ts';
import { packagesNotUndone } from './edits/packages.ts';
import { scoresOf } from './edits/reached.ts';
import { weightsOf } from './edits/weights.ts';
import { isTimeout, type KnownFailure } from './known-failures.ts';
import type { TrialObservation } from './observation.ts';
import type { Diagnosis } from './schema.ts';
import { statusIn } from './search/evidence.ts';
import type { Doubt, Finding, TargetFailure, Undone } from './search/problem.ts';
import { isSubset, Stopped } from './search/problem.ts';
import { search } from './search/search.ts';
import type { Trials, WatchedTrial } from './trials.ts';

/** The failures that are measured from one baseline, and the edits since then. */
export interface Question {
  known: KnownFailure[];
  edits: Edit[];
  /** These files also differ from the baseline, but cannot be put back. */
  unrestorable: Unrestorable[];
  /** The history says that these tests passed on the baseline. */
  passedThere: Set<KnownFailure>;
}

/** The footprints of the failing files in the first trial, and the kept ones of the files that passed. */
export interface Reaches {
  failing: Reach[];
  passing: Reach[];
}

export interface Cause {
  verdict: Diagnosis['data']['causes'][number]['verdict'];
  known: KnownFailure[];
  edits: Edit[];
  alsoBreaks?: number;
  reason?: string;
}

/** The score of each edit for the tests that fail with one error, and the edits that they did not reach. */
interface ReachedEdits {
  scores: number[];
  unreached: Set<number>;
}

const FEATURE_OUT =
  'The tests are new, and pass only with new code taken out, as a test that expects a 404 does. If that code is the feature under test, this is no fix. testwire inspect shows why they fail with it.';

/** Says whether two runs of a test failed at the same place in the same way. Values such as times and ports may differ. */
export function failsAlike(one: Failure, other: Failure | undefined): boolean {
  const gist = ({ error, source }: Failure): string =>
    [error.type, source?.file, firstLine(error.message).replace(/\S*[\d/\\]\S*/g, '')].join('\0');
  return other !== undefined && (one.errorId === other.errorId || gist(one) === gist(other));
}

/** Says which part of the baseline could not be put back. */
function describeMissing(unrestorable: Unrestorable[]): string {
  const unfetched = unrestorable.filter((one) => one.unfetched);
  const names = listSome(
    (unfetched.length ? unfetched : unrestorable).map(({ name }) => name),
    3,
  );
  return unfetched.length
    ? `this partial clone lacks the earlier content of ${names}, and testwire never fetches`
    : `the earlier content of ${names} is not at hand`;
}

/** Runs the search for the failures of one baseline, and turns its findings into causes. */
export class Inquiry {
  readonly #question: Question;
  readonly #trials: Trials;
  /** The trial with nothing undone. */
  readonly #unchanged: TrialObservation;
  readonly #reaches: Reaches;
  readonly #byKey: Map<string, KnownFailure[]>;
  /** The trials that tried to change the real project. */
  readonly #refused: { undone: Undone; refusals: TrialObservation['refusals'] }[] = [];
  #candidates: DescribedEdit[] = [];
  #reachedBy = new Map<string, ReachedEdits>();
  #onBaseline: TrialObservation | undefined;
  #stopped = '';

  constructor(question: Question, trials: Trials, unchanged: TrialObservation, reaches: Reaches) {
    this.#reaches = reaches;
    this.#question = question;
    this.#trials = trials;
    this.#unchanged = unchanged;
    this.#byKey = groupBy(question.known, ({ key }) => key);
  }

  /** `earlier` has the causes of other baselines' failures, which may explain these too. */
  async answer(earlier: Cause[]): Promise<Cause[]> {
    const causes: Cause[] = [];
    for (const found of await this.#search(earlier)) {
      const finding: Finding = { ...found, targets: [] };
      for (const target of found.targets) {
        const refusal = this.#refusalBehind(found, target);
        if (refusal) causes.push(this.#unknown(target, refusal));
        else finding.targets.push(target);
      }
      if (!finding.targets.length) continue;
      if (finding.verdict === 'preexisting' || finding.verdict === 'never_passed')
        causes.push(...(await this.#verifyOnBaseline(finding)));
      else if (finding.doubt)
        for (const [reason, targets] of groupBy(finding.targets, (one) => this.#explain(finding.doubt as Doubt, one)))
          causes.push({ ...this.#cause({ ...finding, targets }), reason });
      else causes.push(this.#withCaveat(this.#cause(finding)));
    }
    return causes;
  }

  /** Finds a blocked write in the trials that support a verdict. For a pass, only trials that undid no other edit count. */
  #refusalBehind({ verdict, edits }: Finding, { file }: TargetFailure): string | undefined {
    const isPass = verdict === 'edit' || verdict === 'not_reproduced';
    const behind = this.#refused.filter(({ undone }) => !isPass || isSubset(undone, edits));
    return [this.#unchanged, ...behind].find(({ refusals }) => refusals.has(file))?.refusals.get(file);
  }

  #cause({ verdict, targets, edits, alsoBreaks }: Finding): Cause {
    const known = targets.flatMap(({ key }) => this.#byKey.get(key) ?? []);
    return { verdict, known, edits: edits.map((edit) => this.#question.edits[edit] as Edit), alsoBreaks };
  }

  /** A new test that expects a 404 passes when the route that it is about is taken out. */
  #withCaveat(cause: Cause): Cause {
    const { edits, passedThere } = this.#question;
    const isNew = (one: KnownFailure): boolean => {
      const { change } = edits.find((edit) => edit.change.file === this.#trials.fromRoot(one.failure.file)) ?? {};
      return Boolean(change && !passedThere.has(one) && !textOf(change.before)?.includes(one.failure.testName));
    };
    const onlyAdds = (edit: Edit): boolean =>
      !edit.change.before || (edit.kind === 'lines' && edit.hunk.added.length > 0 && !edit.hunk.removed.length);
    const takesFeatureOut = cause.verdict === 'edit' && cause.known.every(isNew) && cause.edits.some(onlyAdds);
    const reason = takesFeatureOut ? FEATURE_OUT : this.#sharedNewCode(cause);
    return reason ? { ...cause, reason } : cause;
  }

  /** New code that other edits use too cannot be undone with a cause, but may hold its mistake if the tests ran it. */
  #sharedNewCode({ verdict, edits, known }: Cause): string | undefined {
    const own = new Set(edits.map((edit) => this.#question.edits.indexOf(edit)));
    const used = new Set(own);
    for (const user of used)
      for (const [at, { users, tier }] of this.#candidates.entries())
        if (tier !== 'test' && users?.includes(user)) used.add(at);
    const { scores } = this.#reachedBy.get(known[0]?.failure.errorId ?? '') ?? {};
    const shared = [...used].filter((at) => !own.has(at) && scores?.[at] !== 0);
    const files = [
      ...new Set(shared.map((at) => this.#trials.fromCwd((this.#question.edits[at] as Edit).change.file))),
    ];
    const suspects = known[0]?.run.suspects?.map(({ file }) => file) ?? [];
    const rank = (file: string): number => (suspects.includes(file) ? suspects.indexOf(file) : suspects.length);
    files.sort((a, b) => rank(a) - rank(b));
    return verdict === 'edit' && files.length
      ? `These edits use new code, so the mistake may be in ${listSome(files, 3)}.`
      : undefined;
  }

  #unknown(target: TargetFailure, reason: string): Cause {
    const edits = this.#question.edits.map((_, edit) => edit);
    return { ...this.#cause({ verdict: 'unknown', targets: [target], edits }), reason };
  }

  async #search(earlier: Cause[]): Promise<Finding[]> {
    const [{ edits, known }, trials] = [this.#question, this.#trials];
    const testFiles = new Set(known.map(({ failure }) => trials.fromRoot(failure.file)));
    const candidates = await describeEdits(edits, testFiles, trials.pause);
    this.#candidates = candidates;
    const leads = earlier.flatMap((cause) => {
      const own = new Set(cause.verdict === 'edit' ? cause.edits.map(identityOf) : []);
      const lead = own.size ? edits.flatMap((edit, at) => (own.has(identityOf(edit)) ? at : [])) : [];
      return lead.length && lead.length === own.size ? [lead] : [];
    });
    this.#reachedBy = await this.#reachedEdits();
    const targets = [...this.#byKey].map(([key, [first]]): TargetFailure => {
      const { failure, run } = first as KnownFailure;
      const { scores, unreached } = this.#reachedBy.get(failure.errorId) ?? {};
      let weights: number[] | undefined;
      return {
        key,
        file: failure.file,
        wholeFile: key.endsWith('\0'),
        error: failure.errorId,
        unreached,
        flaky:
          run.flaky.some((test) => test.file === failure.file && fullName(test) === fullName(failure)) ||
          !failsAlike(failure, this.#unchanged.failures.get(key)),
        // Weights are computed lazily, because only a few of thousands of failures need a search of their own.
        get weights() {
          weights ??= weightsOf(
            candidates,
            failure,
            run.suspects?.map(({ file }) => file) ?? [],
            trials.sources,
            (file) => trials.fromRoot(file),
            scores,
          );
          return weights;
        },
      };
    });
    // A test that writes to the real project even with nothing undone cannot get a verdict, so it is not searched.
    const writes = ({ file }: TargetFailure): boolean => this.#unchanged.refusals.has(file);
    const asking = search(
      candidates,
      targets.filter((target) => !writes(target)),
      this.#unchanged.outcome,
      leads,
    );
    let step = asking.next();
    while (!step.done) {
      const { undone, files } = step.value;
      const isBaseline = undone.length === edits.length;
      const chosen = undone.map((edit) => edits[edit] as Edit);
      const observation = await this.#unlessStopped(this.#run(chosen, files, isBaseline));
      if (observation?.refusals.size) this.#refused.push({ undone, refusals: observation.refusals });
      if (isBaseline) this.#onBaseline ??= observation;
      step = observation ? asking.next(observation.outcome) : asking.throw(new Stopped());
    }
    return [...step.value, { verdict: 'unknown', targets: targets.filter(writes), edits: [] }];
  }

  /** Scores the edits for each error, by the files that fail with it and then by all failing files. */
  async #reachedEdits(): Promise<Map<string, ReachedEdits>> {
    const [{ edits, known }, { sources, copy, pause }, { failing, passing }] = [
      this.#question,
      this.#trials,
      this.#reaches,
    ];
    const scoresFor = (tests: KnownFailure[]): number[] | undefined => {
      const files = new Set(tests.map(({ failure }) => sources.absolute(failure.file)));
      const own = failing.filter(({ file }) => files.has(file));
      const spectrum = new Spectrum(own, passing, sources);
      const isKnown =
        spectrum.isComplete && own.length >= files.size && tests.every(({ failure }) => failure.kind !== 'load');
      return isKnown ? scoresOf(edits, spectrum, copy.original) : undefined;
    };
    const reached = new Map<string, ReachedEdits>();
    const ofAll = scoresFor(known);
    const byFiles = groupBy(
      groupBy(known, ({ failure }) => failure.errorId),
      ([, tests]) => [...new Set(tests.map(({ failure }) => failure.file))].join(),
    );
    for (const errors of byFiles.values()) {
      await pause();
      const own = scoresFor(errors[0][1]);
      // The failures of one run often share their cause.
      const scores = own?.map((score, at) => score && Math.max(score / 2, ofAll?.[at] ?? score));
      const unreached = new Set(own?.flatMap((score, at) => (score ? [] : at)));
      for (const [error] of errors) if (scores) reached.set(error, { scores, unreached });
    }
    return reached;
  }

  /** On a busy machine a test can time out by chance, which would make an innocent edit look needed. Such a trial runs twice. */
  async #run(undone: Edit[], files: string[], patient: boolean): Promise<TrialObservation> {
    const trial = await this.#trials.run(undone, files, { patient });
    const isNew = [...trial.failures].some(
      ([key, failure]) => isTimeout(failure) && !isTimeout(this.#unchanged.failures.get(key)),
    );
    return isNew && !trial.refusals.size ? this.#trials.run(undone, files, { patient }) : trial;
  }

  async #unlessStopped<T>(trial: Promise<T>): Promise<T | undefined> {
    try {
      return await trial;
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      this.#stopped = `${error.message}.`;
      return undefined;
    }
  }

  #explain(doubt: Doubt, { file }: TargetFailure): string {
    if (doubt === 'stopped') return this.#stopped;
    if (doubt === 'erratic') return 'The tests both passed and failed with the same edits undone, so they are flaky.';
    const trial = doubt === 'does_not_run' ? this.#unchanged : this.#onBaseline;
    const error = trial?.failures.get(`${file}\0`)?.error;
    const said = error ? errorLine(error, 200) : trial?.fault && oneLine(trial.fault, 200);
    const { unrestorable, edits } = this.#question;
    const lacking = unrestorable.length ? describeMissing(unrestorable) : packagesNotUndone(edits);
    if (doubt === 'baseline_does_not_run' && lacking)
      return `The tests do not run with the edits undone, but ${lacking}.`;
    if (doubt === 'baseline_does_not_run') return `The tests do not run on the baseline${said ? `: ${said}` : '.'}`;
    return said
      ? `The tests do not run in a copy of the project: ${said}`
      : 'The tests did not run again. They may have been renamed, skipped or removed since they failed.';
  }

  /** Says why a failure on the baseline would prove nothing, as far as that is known without another trial. */
  #objection({ key }: TargetFailure): string | undefined {
    const { unrestorable } = this.#question;
    const known = this.#byKey.get(key) ?? [];
    const inCopy = this.#unchanged.failures.get(key);
    if (inCopy && !known.some(({ failure }) => failsAlike(failure, inCopy))) {
      const { leftOut } = this.#trials.copy;
      const lacks = leftOut.length ? ` It lacks the large ignored ${listSome(leftOut, 3)}.` : '';
      return `In a copy of the project the tests fail in another way than in their last run: ${errorLine(inCopy.error, 200)}.${lacks}`;
    }
    if (unrestorable.length) return `The tests fail with the edits undone, but ${describeMissing(unrestorable)}.`;
    return undefined;
  }

  /** Says why a failure is not old, although it has been seen with the baseline's code and build. */
  #whyNotOld({ key }: TargetFailure, { packages }: WatchedTrial): string | undefined {
    const lacking = packagesNotUndone(this.#question.edits, packages);
    if (lacking) return `The tests fail with the edits undone, but ${lacking}.`;
    return this.#byKey.get(key)?.some((one) => this.#question.passedThere.has(one))
      ? 'The tests once passed on the baseline and now fail on it. The cause is not an edit to a file that git sees: it may be an ignored file, a variable, a service or the time.'
      : undefined;
  }

  /** Before reporting `preexisting` or `never_passed`, reruns on the baseline and checks that the old code was loaded. */
  async #verifyOnBaseline(finding: Finding): Promise<Cause[]> {
    const { verdict } = finding;
    const objections = new Map(finding.targets.map((target) => [target, this.#objection(target)]));
    const causes = [...objections].flatMap(([target, reason]) => (reason ? this.#unknown(target, reason) : []));
    const targets = finding.targets.filter((target) => !objections.get(target));
    const undone = this.#cause(finding).edits;
    const hint = this.#question.edits.length
      ? undefined
      : 'Nothing differs from the baseline. To search earlier commits, add --since <revision>.';
    const byFile = groupBy(targets, ({ file }) => file);
    const batches = targets.length ? [[...byFile.keys()]] : [];
    for (const files of batches) {
      const own = files.flatMap((file) => byFile.get(file) ?? []);
      const isWatched = 'packages' in this.#unchanged && files === batches[0];
      const trial = isWatched
        ? (this.#unchanged as WatchedTrial)
        : await this.#unlessStopped(this.#trials.runWatched(undone, files));
      const doubt = trial ? trial.doubt : this.#stopped;
      if (trial && doubt && files.length > 1) batches.push(...files.map((file) => [file]));
      else
        for (const target of own) {
          const passes = trial && statusIn(trial.outcome.get(target.file), target) === 'passed';
          const notOld = trial && verdict === 'preexisting' ? this.#whyNotOld(target, trial) : undefined;
          const reason = passes ? this.#explain('erratic', target) : (doubt ?? notOld);
          const cleared = { ...this.#cause({ verdict, targets: [target], edits: [] }), reason: hint };
          causes.push(reason ? this.#unknown(target, reason) : cleared);
        }
    }
    return causes;
  }
}
