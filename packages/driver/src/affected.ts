import path from 'node:path';
import type {
  Candidates,
  Ending,
  FileRef,
  FootprintSettings,
  Options,
  Reach,
  RunEvent,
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

interface Chosen {
  relay: Relay;
  footprints: RunnerFootprints;
}

interface Configured {
  options: Options;
  /** A person is watching this runner. */
  showsPlan: boolean;
}

/** Answers each runner beneath one command which of its files to run, and stores the passes of those that do. */
export class Affected {
  readonly #request: RunRequest;
  readonly #settings: FootprintSettings;
  readonly #runners = new Map<string, Chosen>();
  readonly #timer = setInterval(() => this.#collect(), COLLECT_MS).unref();

  constructor(request: RunRequest, settings: FootprintSettings) {
    this.#request = request;
    this.#settings = settings;
  }

  take(source: string, event: SpoolEvent, relay: Relay, configured: Configured): void {
    let choice: SelectionReply | undefined;
    try {
      if (event.type === 'candidates') choice = this.#begin(source, event, relay, configured);
      else choice = this.#runners.get(source)?.footprints.take(event);
      // The runner waits for an answer, also after a fault has ended the recording.
      if (event.type === 'ran' || event.type === 'answers') choice ??= RUN_ALL;
    } catch (error) {
      this.#runners.delete(source);
      relay.take({
        type: 'warning',
        code: 'REPORTER_FAULT',
        message: `No pass is reused: ${clip(messageOf(error), 200)}`,
      });
      choice = RUN_ALL;
    }
    if (choice) writeAtomically(`${source}.answer`, JSON.stringify(choice));
  }

  /** Call this while the spool still exists, with how each runner has ended. */
  end(exit: Exit, runners: { relay: Relay; ending: Ending | undefined }[]): void {
    clearInterval(this.#timer);
    for (const { relay, footprints } of this.#runners.values()) {
      const ending = runners.find((one) => one.relay === relay)?.ending;
      const ended = ending && !ending.cut && !ending.bailed ? (exit.code === 0 ? 'ok' : 'failed') : undefined;
      // A runner that was stopped from outside has done nothing wrong. One that died of an error has.
      const unexplained = ending?.cut
        ? Boolean(ending.cut.error) && !exit.stopped
        : Boolean(ending?.failed) && !relay.hasFailure && !relay.unstarted;
      const warnings: RunEvent[] = footprints.end(ended, unexplained);
      for (const warning of warnings) relay.take(warning);
    }
  }

  /** Says that a file's last footprint is of a failure, and that nothing in it has changed. */
  failsUnchanged(source: string, file: FileRef): boolean {
    return this.#runners.get(source)?.footprints.failsUnchanged(file) ?? false;
  }

  /** Says whether this many runners have a footprint of each of their files. */
  hasRecorded(runners: number): boolean {
    return [...this.#runners.values()].filter(({ footprints }) => footprints.hasRecordedAll).length === runners;
  }

  /** Lists what each test file has reached, in this run or in the one whose pass was reused. */
  *reaches(): Generator<Reach> {
    for (const { footprints } of this.#runners.values()) yield* footprints.reaches();
  }

  #begin(source: string, asked: Candidates, relay: Relay, { options, showsPlan }: Configured): SelectionReply {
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
    this.#runners.set(source, { relay, footprints });
    return footprints.begin();
  }

  #collect(): void {
    for (const { footprints } of this.#runners.values()) footprints.collect();
  }
}
