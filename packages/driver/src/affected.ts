import path from 'node:path';
import type {
  Candidates,
  Ending,
  FileRef,
  FootprintSettings,
  Reach,
  SelectionReply,
  SpoolEvent,
} from '@testwire/core/model';
import { RUN_ALL } from '@testwire/core/model';
import { createTextCleaner, writeAtomically } from '@testwire/core/system';
import { clip, messageOf } from '@testwire/core/util';
import { RunnerFootprints } from '@testwire/footprints';
import { SavedHistory } from '@testwire/history';
import type { Exit } from './process/limits.ts';
import type { Relay } from './relay.ts';
import type { RunRequest } from './request.ts';

/** A pass is stored at most this long after its file has ended. */
const COLLECT_MS = 100;

/** Tells each runner beneath one command which of its files to run, and stores the passes of those files. */
export class Affected {
  readonly #request: RunRequest;
  readonly #settings: FootprintSettings;
  readonly #runners = new Map<Relay, RunnerFootprints>();
  readonly #timer = setInterval(() => this.#collect(), COLLECT_MS).unref();

  constructor(request: RunRequest, settings: FootprintSettings) {
    this.#request = request;
    this.#settings = settings;
  }

  /** `showsPlan` means that a person is watching this runner. */
  take(event: SpoolEvent, relay: Relay, showsPlan: boolean): void {
    let choice: SelectionReply | undefined;
    try {
      if (event.type === 'candidates') choice = this.#begin(event, relay, showsPlan);
      else choice = this.#runners.get(relay)?.take(event);
      // The runner waits for an answer, also after a fault has ended the recording.
      if (event.type === 'ran' || event.type === 'answers') choice ??= RUN_ALL;
    } catch (error) {
      this.#runners.delete(relay);
      relay.take({
        type: 'warning',
        code: 'REPORTER_FAULT',
        message: `No pass is reused: ${clip(messageOf(error), 200)}`,
      });
      choice = RUN_ALL;
    }
    if (choice) writeAtomically(`${relay.source}.answer`, JSON.stringify(choice));
  }

  /** Call this while the spool still exists, with how each runner has ended. */
  end(exit: Exit, runners: { relay: Relay; ending: Ending | undefined }[]): void {
    clearInterval(this.#timer);
    for (const [relay, footprints] of this.#runners) {
      const ending = runners.find((one) => one.relay === relay)?.ending;
      const ended = ending && !ending.cut && !ending.bailed ? (exit.code === 0 ? 'ok' : 'failed') : undefined;
      // An error that killed the runner revokes its passes. A stop from outside does not.
      const unexplained = ending?.cut
        ? Boolean(ending.cut.error) && !exit.stopped
        : Boolean(ending?.failed) && !relay.hasFailure && !relay.unstarted;
      for (const warning of footprints.end(ended, unexplained)) relay.take(warning);
    }
  }

  /** Says that a file's last footprint is of a failure, and that nothing in it has changed. */
  failsUnchanged(relay: Relay, file: FileRef): boolean {
    return this.#runners.get(relay)?.failsUnchanged(file) ?? false;
  }

  /** Says whether exactly this many runners have a footprint for each of their files. */
  hasRecorded(runners: number): boolean {
    return [...this.#runners.values()].filter((footprints) => footprints.hasRecordedAll).length === runners;
  }

  /** Lists what each test file has reached, in this run or in the one whose pass was reused. */
  *reaches(): Generator<Reach> {
    for (const footprints of this.#runners.values()) yield* footprints.reaches();
  }

  #begin(asked: Candidates, relay: Relay, showsPlan: boolean): SelectionReply {
    const { source, options } = relay;
    const { runner, folder: cwd, time: began } = relay.joined;
    const open = this.#request.onReach ? [] : new SavedHistory(cwd, options).openFailures();
    const footprints = new RunnerFootprints(asked, {
      ...{ settings: this.#settings, runner, cwd, began, onReach: this.#request.onReach },
      reports: `${source}.footprints`,
      stateDir: options.stateDir || undefined,
      failing: new Set(open.map(({ file }) => path.resolve(cwd, file))),
      comparesFailures: Boolean(this.#request.selection?.failFast),
      showsPlan,
      keepsSource: options.keepEdits,
      redactor: createTextCleaner(cwd, options.redact),
      onEvents: (events) => relay.add(events),
    });
    this.#runners.set(relay, footprints);
    return footprints.begin();
  }

  #collect(): void {
    for (const footprints of this.#runners.values()) footprints.collect();
  }
}
