import path from 'node:path';
import { testKey } from '@testwire/core/analysis';
import type { Ending, GateState, SpoolEvent, TestRef } from '@testwire/core/model';
import { now, SPOOL_FILES, wallTime, writeAtomically } from '@testwire/core/system';
import { attempt, memoize, plural, sum } from '@testwire/core/util';
import type { Affected } from './affected.ts';
import { oldFailures } from './old-failures.ts';
import type { Relay } from './relay.ts';
import type { RunRequest } from './request.ts';

/** Files still start for this long after a new failure, so that a quick suite reports all its failures. */
const GRACE_MS = 2000;
/** Runners wait at most this long to learn whether a failed test is retried, since its process may have been killed. */
const MAX_WAIT_MS = 10_000;
/** The teardown gets this share of the time limit, and at least this many milliseconds. */
const TEARDOWN = { share: 0.1, least: 1500 };
const TICK_MS = 20;

/** A test file that has started and not ended, with the time of each new failure that may yet be retried. */
interface Running {
  began: number;
  attempts: Map<string, number>;
}

/** Under `--fail-fast`, decides when the runners beneath a command stop starting files, and tells them through the spool. */
export class EarlyStop {
  readonly #request: RunRequest;
  readonly #began = { clock: now(), wall: wallTime() };
  readonly #isOld = memoize(({ joined, options }: Relay) =>
    oldFailures({ cwd: joined.folder, options, knownToFail: this.#request.knownToFail ?? [], began: this.#began.wall }),
  );
  readonly #running = new Map<string, Running>();
  readonly #durations: number[] = [];
  #failedAt = Number.POSITIVE_INFINITY;
  #cause: 'failure' | 'time' | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(request: RunRequest) {
    this.#request = request;
  }

  /** Updates this spool's gate file until `leave` is called. */
  enter(spool: string): void {
    let written: GateState = 'go';
    const tick = (): void => {
      const gate = this.#gate();
      if (gate !== written) attempt(() => writeAtomically(path.join(spool, SPOOL_FILES.gate), gate));
      written = gate;
    };
    tick();
    this.#timer = setInterval(tick, TICK_MS).unref();
  }

  leave(): void {
    clearInterval(this.#timer);
    this.#running.clear();
  }

  take(event: SpoolEvent, relay: Relay, affected: Affected | undefined): void {
    if (event.type !== 'fileStarted' && event.type !== 'testFinished' && event.type !== 'fileFinished') return;
    const { file } = event;
    const key = JSON.stringify([relay.source, file.path, file.project, file.variant]);
    if (event.type === 'fileStarted') return void this.#running.set(key, { began: now(), attempts: new Map() });
    const running = this.#running.get(key);
    const isUnchanged = (): boolean => affected?.failsUnchanged(relay, file) ?? false;
    const isNew = (test?: TestRef): boolean => !this.#cause && !this.#isOld(relay)(file, test, isUnchanged);
    const fail = (time = now()): number => (this.#failedAt = Math.min(this.#failedAt, time));
    if (event.type === 'testFinished') {
      const { test } = event;
      if (test.status !== 'failed' || !isNew(test)) running?.attempts.delete(testKey(test));
      else if (relay.runner.reportsAttempts) running?.attempts.set(testKey(test), now());
      else fail();
      return;
    }
    this.#running.delete(key);
    if (running) this.#durations.push(now() - running.began);
    for (const test of event.tests)
      if (test.status === 'failed' && isNew(test)) fail(running?.attempts.get(testKey(test)));
    if (event.problems.length && isNew()) fail();
  }

  /** Gives the ending of a runner that has left files unstarted. */
  endingOf(ending: Ending, unstarted: number): Ending {
    if (ending.cut) return ending;
    if (this.#cause !== 'time') return { failed: true, bailed: true, unstarted };
    const cause = `The limit of ${this.#request.timeout?.text} was near, so ${plural(unstarted, 'test file')} did not start`;
    return { failed: true, unstarted, cut: { code: 'TIMED_OUT', cause } };
  }

  #gate(): GateState {
    const time = now();
    this.#cause ??= time >= this.#failedAt + GRACE_MS ? 'failure' : this.#isLimitNear(time) ? 'time' : undefined;
    if (this.#cause) return 'stop';
    const isOverdue = (failed: number): boolean => time >= failed + GRACE_MS && time < failed + GRACE_MS + MAX_WAIT_MS;
    return [...this.#running.values()].some(({ attempts }) => [...attempts.values()].some(isOverdue)) ? 'wait' : 'go';
  }

  /** Says whether one more file of the usual length, and the teardown, might not end in time. The first file always starts. */
  #isLimitNear(time: number): boolean {
    const { timeout, endsInTime } = this.#request;
    if (!timeout || !endsInTime || !(this.#durations.length + this.#running.size)) return false;
    const limit = timeout.at - this.#began.clock;
    const usual = sum(this.#durations, (duration) => duration) / (this.#durations.length || 1);
    return time >= timeout.at - Math.min(limit / 2, usual + Math.max(TEARDOWN.least, TEARDOWN.share * limit));
  }
}
