import { errorLine } from '@testwire/core/analysis';
import { oneLine } from '@testwire/core/util';
import { blindSpot } from './blind-spot.ts';
import type { Change } from './change.ts';
import { evidenceOf } from './evidence.ts';
import { LINE_LENGTH } from './new-tests.ts';
import type { Untested } from './schema.ts';
import type { PresentRun, TestRuns } from './test-runs.ts';
import { failureOfFile } from './test-runs.ts';
import type { Unit } from './unit.ts';

/** What a trial showed about a unit. A text says why it showed nothing. */
type Notice = 'noticed' | 'unnoticed' | { doubt: string };

/** Finds the edits to source that no test protects. */
export class Protection {
  readonly untested = new Map<Unit, Untested['reason']>();
  /** The units that are not settled. Each has the reason, if a trial has shown one. */
  readonly open: Map<Unit, string | undefined>;
  readonly #change: Change;

  constructor(change: Change) {
    this.#change = change;
    const own = change.source.units.filter((unit) => unit.isReported && change.isAtHome(unit.change.file));
    this.open = new Map(own.map((unit) => [unit, undefined]));
  }

  /** `first` are the files of the new tests, which are the likeliest to notice. Only then do the others run. */
  async find(runs: TestRuns, present: PresentRun, first: string[]): Promise<void> {
    const early = new Map<Unit, Notice>();
    for (const unit of first.length ? this.open.keys() : []) {
      early.set(unit, await this.#try(runs, present, unit, first));
      if (early.get(unit) === 'noticed') this.open.delete(unit);
    }
    if (!this.open.size) return;
    const suite = await runs.presentSuite();
    const all = [...suite.outcome.keys()];
    const [fault] = all.length || suite.faults.size < 2 ? [] : suite.faults.values();
    for (const unit of this.open.keys()) {
      const doubt = fault ?? (await blindSpot(runs, suite, this.#change.source.withNeeds([unit]), all));
      const rest = all.filter((file) => !first.includes(file));
      const late = doubt ? { doubt } : await this.#try(runs, suite, unit, rest);
      const notice = late === 'unnoticed' ? (early.get(unit) ?? late) : late;
      if (typeof notice === 'object') this.open.set(unit, notice.doubt);
      else this.open.delete(unit);
      if (notice === 'unnoticed') this.untested.set(unit, 'unnoticed');
    }
  }

  async #try(runs: TestRuns, present: PresentRun, unit: Unit, given: string[]): Promise<Notice> {
    const { source } = this.#change;
    const passing = (file: string): string[] =>
      [...(present.outcome.get(file)?.tests ?? [])].flatMap(([key, status]) => (status === 'passed' ? key : []));
    const files = given.filter((file) => passing(file).length);
    if (!files.length) return 'unnoticed';
    const trial = await runs.without(source.withNeeds([unit]), files);
    let doubt: string | undefined;
    for (const file of files) {
      const [outcome, refusal] = [trial.outcome.get(file), trial.refusals.get(file)];
      const broken = failureOfFile(present, file) ? undefined : failureOfFile(trial, file);
      const failures = [...passing(file).map((key) => trial.failures.get(key)), broken].flatMap((one) => one ?? []);
      const isNoticed = failures.some((one) => evidenceOf(one, source.missingWithout([unit])) !== 'none');
      if (isNoticed && !refusal) return 'noticed';
      doubt ??= refusal ?? (failures[0] && errorLine(failures[0].error, LINE_LENGTH));
      if (!outcome) doubt ??= oneLine(trial.fault ?? `${file} did not run`, LINE_LENGTH);
    }
    return doubt ? { doubt } : 'unnoticed';
  }
}
