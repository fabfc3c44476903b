import { errorLine } from '@testwire/core/analysis';
import type { Reach } from '@testwire/core/model';
import { oneLine } from '@testwire/core/util';
import { isSourceFile } from '@testwire/history';
import type { Untested } from '../schema.ts';
import { blindSpot } from './blind-spot.ts';
import type { Change } from './change.ts';
import { evidenceOf } from './evidence.ts';
import { LINE_LENGTH } from './new-tests.ts';
import type { PresentRun, TestRuns } from './test-runs.ts';
import { failureOfFile, isLoaded } from './test-runs.ts';
import type { Unit } from './unit.ts';

/** What a trial showed about a unit. A doubt says why it showed nothing. */
type Notice = 'noticed' | 'unnoticed' | { doubt: string };

/** Finds the edits to source that no test protects. */
export class Protection {
  readonly untested = new Map<Unit, Untested['reason']>();
  /** The units that are not settled. Each has the reason, if a trial has shown one. */
  readonly open: Map<Unit, string | undefined>;
  /** These files declare tests that did not run, and that may protect what the others do not. */
  leftOut: string[] = [];
  readonly #change: Change;

  constructor(change: Change) {
    this.#change = change;
    const own = change.source.units.filter((unit) => unit.isReported && change.isAtHome(unit.change.file));
    this.open = new Map(own.map((unit) => [unit, undefined]));
  }

  /** `first` are the files of the new tests, which are the likeliest to notice. Only then do the others run. */
  async find(runs: TestRuns, present: PresentRun, first: string[], kept: () => Reach[]): Promise<void> {
    for (const unit of this.open.keys())
      if ((await this.#try(runs, present, unit, runs.executing(present, unit, first))) === 'noticed')
        this.open.delete(unit);
    if (!this.open.size) return;
    const suite = await runs.presentSuite(kept(), [...this.open.keys()], present);
    const all = [...suite.outcome.keys()];
    const [fault] = all.length ? [] : suite.faults.values();
    this.leftOut = [...suite.faults.keys(), ...all.filter((file) => failureOfFile(suite, file)?.kind === 'load')];
    const toTry = new Map<Unit, string[]>();
    for (const unit of this.open.keys()) {
      const blind = fault ?? (await blindSpot(runs, suite, [unit], all));
      const files = runs.executing(suite, unit, all);
      const [refusal] = files.length ? [] : suite.refusals.values();
      if (blind ?? refusal) this.open.set(unit, blind ?? refusal);
      else toTry.set(unit, files);
    }
    // The units that need no trial come first, in case time runs out.
    for (const [unit, files] of [...toTry].sort(([, a], [, b]) => a.length - b.length)) {
      const notice = await this.#try(runs, suite, unit, files);
      if (typeof notice === 'object') this.open.set(unit, notice.doubt);
      else this.open.delete(unit);
      // A file that is no script counts as source only if a test uses it.
      const isSource = isSourceFile(unit.change.file) || isLoaded(suite, unit.change.file);
      if (notice === 'unnoticed' && isSource) this.untested.set(unit, files.length ? 'unnoticed' : 'not_run');
    }
  }

  async #try(runs: TestRuns, present: PresentRun, unit: Unit, given: string[]): Promise<Notice> {
    const { source } = this.#change;
    const passing = (file: string): string[] =>
      [...(present.outcome.get(file)?.tests ?? [])].flatMap(([key, status]) => (status === 'passed' ? key : []));
    const files = given.filter((file) => passing(file).length);
    if (!files.length) return 'unnoticed';
    const trial = await runs.without(source.withDependencies([unit]), files);
    let doubt: string | undefined;
    for (const file of files) {
      const [outcome, refusal] = [trial.outcome.get(file), trial.refusals.get(file)];
      const broken = failureOfFile(present, file) ? undefined : failureOfFile(trial, file);
      const failures = [...passing(file).map((key) => trial.failures.get(key)), broken].flatMap((one) => one ?? []);
      const isNoticed = failures.some((one) => evidenceOf(one, source.missingWithout([unit])) !== 'none');
      if ((isNoticed || trial.ended.includes(file)) && !refusal) return 'noticed';
      doubt ??= refusal ?? (failures[0] && errorLine(failures[0].error, LINE_LENGTH));
      if (!outcome) doubt ??= oneLine(trial.fault ?? `${file} did not run`, LINE_LENGTH);
    }
    return doubt ? { doubt } : 'unnoticed';
  }
}
