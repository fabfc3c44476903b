import { readdirSync } from 'node:fs';
import path from 'node:path';
import type { TextCleaner } from '@testwire/core/analysis';
import type { Candidates, Choice, FootprintSettings, Reach, RunEvent, SpoolEvent } from '@testwire/core/model';
import { messageOf } from '@testwire/core/util';
import type { Decision } from './chooser.ts';
import { Chooser, withSetups } from './chooser.ts';
import type { Footprint, Group, SharedFootprint } from './footprint.ts';
import { EVERY_SOURCE } from './inputs.ts';
import type { Shelf } from './keeper.ts';
import { Keeper } from './keeper.ts';
import { Present } from './present.ts';
import { reachOf } from './reach.ts';
import { Store } from './store.ts';

export interface FootprintRules {
  places: FootprintSettings;
  /** The runner's folder. */
  cwd: string;
  /** The folder in which the runner's threads leave their reports. */
  reports: string;
  /** When the runner started. */
  began: number;
  /** The state folder, if passes are to be reused and stored. */
  stateDir: string | undefined;
  /** This is set if footprints are only to be recorded, and gets each at the end. */
  onReach?(reach: Reach): void;
  /** The test files that failed when they last ran. */
  failing: Set<string>;
  /** A later step of the script may read a report of coverage. */
  mayReadCoverage: boolean;
  redactor: Pick<TextCleaner, 'addSecrets' | 'redact'>;
}

/** Holds the footprints of a run that stores nothing. */
class Memory implements Shelf {
  readonly groups: Group[] = [];
  readonly footprints = new Map<string, Footprint>();
  shared: SharedFootprint | undefined;

  keep(footprint: Footprint): void {
    this.footprints.set(`${footprint.file}\0${footprint.project}`, footprint);
  }

  keepGroup(group: Group): string {
    return String(this.groups.push(group) - 1);
  }

  keepShared(_: string, shared: SharedFootprint): void {
    this.shared = shared;
  }
}

/** Chooses the test files of one runner by their stored footprints, and records new ones for those that run. */
export class RunnerFootprints {
  readonly #rules: FootprintRules;
  readonly #asked: Candidates;
  readonly #present: Present;
  readonly #shelf: Store | Memory;
  readonly #keepsCoverage: boolean;
  #chooser: Chooser | undefined;
  #decisions: Decision[] = [];
  #keeper: Keeper | undefined;
  #fault: string | undefined;

  constructor(asked: Candidates, rules: FootprintRules) {
    const { places, cwd, stateDir, onReach, mayReadCoverage } = rules;
    this.#rules = rules;
    this.#asked = asked;
    this.#present = new Present(places, asked.variables);
    this.#shelf = stateDir && !onReach ? new Store(cwd, stateDir) : new Memory();
    this.#keepsCoverage = asked.coverage !== undefined && (asked.coverage.hasThresholds || mayReadCoverage);
  }

  /** Gives the first answer to the runner. */
  begin(): Choice {
    const rules = { keepsCoverage: this.#keepsCoverage, failing: this.#rules.failing };
    const files = withSetups(this.#asked, rules, this.#present);
    const reason = this.#obstacle ?? (this.#asked.filtered ? 'a filter selects some of its tests' : undefined);
    if (!reason && this.#shelf instanceof Store) this.#chooser = new Chooser(files, rules, this.#shelf, this.#present);
    this.#decisions = this.#chooser?.decisions ?? files.map((file) => ({ ...file, reason: reason ?? '' }));
    return this.#settled(this.#chooser?.begin() ?? { run: [...files.keys()], keepsCoverage: this.#keepsCoverage });
  }

  /** Takes an event of the runner, and returns the answer if it is a question. */
  take(event: SpoolEvent): Choice | undefined {
    if (event.type === 'compiled' && this.#chooser) return this.#settled(this.#chooser.compiled(event.hashes));
    if (event.type === 'secrets') this.#rules.redactor.addSecrets(event.values);
    this.#storing((keeper) => {
      if (event.type === 'fileFinished') keeper.finished(event);
      else if (event.type === 'problem') keeper.revoke(event.file?.path, 'it caused an error outside its tests');
      else if (event.type === 'distrust') keeper.revoke(event.path, 'it caused an error outside its tests');
      else if (event.type === 'error' && event.code !== 'COVERAGE_THRESHOLD')
        keeper.revoke(undefined, `its run ended with ${event.code}`);
    });
    return undefined;
  }

  /** Stores the passes that have come in since the last call. */
  collect(): void {
    this.#storing((keeper) => keeper.collect());
  }

  /** Lists the events that stand for the files which do not run, and that say why the others do. */
  events(): RunEvent[] {
    if (this.#rules.onReach) return [];
    return this.#decisions.map((decision): RunEvent => {
      const file = { path: decision.path, project: decision.project };
      if ('reason' in decision) return { type: 'fileChosen', file, reason: decision.reason };
      return { type: 'fileFinished', file, tests: decision.pass.tests, problems: [], duration: 0, reused: true };
    });
  }

  /** `unexplained` says that the runner failed, and none of its files did. Returns the warnings. */
  end(ended: SharedFootprint['ended'], unexplained: boolean): RunEvent[] {
    this.#storing((keeper) => {
      if (unexplained) keeper.revoke(undefined, 'its run failed outside the tests');
      keeper.end(ended, this.#coverageReports());
      if (this.#shelf instanceof Store) this.#shelf.prune();
    });
    const [shelf, { onReach, places }] = [this.#shelf, this.#rules];
    if (shelf instanceof Memory)
      for (const one of shelf.footprints.values())
        onReach?.(reachOf(places.root, one, shelf.shared, (id) => shelf.groups[Number(id)]));
    const [fault, hindrance] = [this.#fault, onReach ? undefined : this.#hindrance()];
    return [
      ...(fault
        ? [{ type: 'warning', code: 'STATE_UNAVAILABLE', message: `Cannot store passes: ${fault}` } as const]
        : []),
      ...(hindrance ? [{ type: 'warning', code: 'NOT_REUSED', message: hindrance } as const] : []),
    ];
  }

  get #obstacle(): string | undefined {
    const { stateDir, onReach } = this.#rules;
    return (
      this.#asked.obstacle ?? (stateDir || onReach ? undefined : 'stateDir is off; --state-dir=.testwire allows it')
    );
  }

  #settled(choice: Choice): Choice {
    const { reports, began } = this.#rules;
    const running = this.#decisions.filter((decision) => 'reason' in decision);
    if ('run' in choice && running.length && !this.#obstacle) {
      const settings = {
        reports,
        began,
        wrapped: this.#asked.wrapped,
        isClean: (text: string) => this.#rules.redactor.redact(text) === text,
        chosen: this.#asked.time,
        inputs: this.#keepsCoverage ? [EVERY_SOURCE] : [],
        filtered: this.#asked.filtered && this.#shelf instanceof Store,
      };
      this.#keeper = new Keeper(running, settings, this.#shelf, this.#present);
    }
    return choice;
  }

  /** A run that reuses everything writes no report, so a later step gets those of this run. */
  #coverageReports(): string[] {
    const folder = this.#rules.mayReadCoverage ? this.#asked.coverage?.folder : undefined;
    if (!folder) return [];
    const files = this.#present.look(`file:${folder}`).hash === 'folder' ? readdirSync(folder) : [];
    return ['', ...files].map((name) => `file:${this.#present.nameOf(path.join(folder, name))}`);
  }

  /** Says which setting of the project has kept passes from being reused. */
  #hindrance(): string | undefined {
    const ran = this.#decisions.filter((decision) => 'reason' in decision);
    const together = ran.filter((decision) => this.#keepsCoverage || decision.sharesModules);
    const general = this.#obstacle ?? this.#keeper?.obstacle;
    if (general) return `No pass can be reused: ${general}`;
    if (together.length < 2) return undefined;
    if (!this.#keepsCoverage)
      return 'Test files share their modules, so any change runs them all; --isolate allows reuse';
    const why = this.#asked.coverage?.hasThresholds ? 'has thresholds' : 'may be read by a later step';
    return `Coverage ${why}, so any change runs every file; --coverage=false allows reuse`;
  }

  /** A store that cannot be written must not stop the tests. */
  #storing(work: (keeper: Keeper) => void): void {
    try {
      if (this.#keeper) work(this.#keeper);
    } catch (error) {
      this.#fault ??= messageOf(error);
    }
  }
}
