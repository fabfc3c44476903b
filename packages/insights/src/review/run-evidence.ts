import { fullName, splitAt } from '@testwire/core/analysis';
import type { Failure, Mention, RunResult } from '@testwire/core/model';
import { Rebase } from '@testwire/core/streams';
import { groupBy, sum } from '@testwire/core/util';

/** One failure in one run. */
export interface SeenFailure {
  evidence: RunEvidence;
  file: string;
  /** The test's full name, which a budget may have truncated. It is "" for a failure of the whole file. */
  name: string;
  line: number | null;
  /** Absent when the stream only names the failure. */
  failure?: Failure;
  /** The failure that it was grouped under, which has its error. */
  entry?: Failure;
}

const kindOf = ({ failure, entry, name }: SeenFailure): Failure['kind'] | undefined =>
  (failure ?? entry)?.kind ?? (name ? 'test' : undefined);

type Tested = { status: string; project?: string };

/** What one run shows about the tests: which failed and, as far as is known, which passed. */
export class RunEvidence {
  readonly agent: string;
  readonly result: RunResult;
  readonly seenFailures: SeenFailure[];
  readonly #folder: string;
  /** Every test by file and name, if the source lists them. */
  readonly #allTests: Map<string, Tested[]> | undefined;
  readonly #files: Set<string>;
  readonly #failedIn: Map<string, SeenFailure[]>;
  readonly #broken: Set<string>;
  /** For each errorId, the number of failures that are counted but not named. */
  readonly #unnamedByError = new Map<string, number>();

  /** `folder` is put before the run's paths. */
  constructor(agent: string, run: RunResult, folder: string) {
    this.agent = agent;
    this.result = new Rebase(folder).result(run);
    this.#folder = folder;
    const { failures, more = [], summary, tests, partial } = this.result;
    const named = ({ at, test }: Mention, entry?: Failure): SeenFailure => ({
      evidence: this,
      ...splitAt(at),
      name: test,
      entry,
    });
    this.seenFailures = failures.flatMap((failure) => {
      const { file, line, also = [], count = 1 } = failure;
      if (count > 1) this.#unnamedByError.set(failure.errorId, count - 1 - also.length);
      return [
        { evidence: this, file, line, name: fullName(failure), failure },
        ...also.map((other) => named(other, failure)),
      ];
    });
    if (partial) for (const mention of more) this.seenFailures.push(named(mention));
    this.#failedIn = groupBy(this.seenFailures, ({ file }) => file);

    const broken = this.seenFailures.filter((one) => ['load', 'crash'].includes(kindOf(one) ?? 'load'));
    this.#broken = new Set(broken.map(({ file }) => file));
    this.#files = new Set(tests.map(({ file }) => file));
    this.#allTests =
      tests.length >= summary.total ? groupBy(tests, (test) => `${test.file}\0${fullName(test)}`) : undefined;
  }

  /** Failures that the run counts and does not name. */
  get unnamed(): number {
    return Math.max(0, (this.result.summary.problems ?? 0) - this.seenFailures.length);
  }

  /** Counts the tests with this name that the run is known to have. */
  countTests(file: string, name: string): number {
    return this.#allTests?.get(`${file}\0${name}`)?.length ?? 0;
  }

  /** Matches another run's failure to an unnamed one with the same error in this run. Each is matched only once. */
  claim(seen: SeenFailure): boolean {
    const { errorId = '' } = seen.failure ?? seen.entry ?? {};
    const spare = this.#unnamedByError.get(errorId) ?? 0;
    if (spare < 1 || !this.#mayInclude(seen) || this.#namesAllFailuresIn(seen.file)) return false;
    this.#unnamedByError.set(errorId, spare - 1);
    return true;
  }

  /** Says whether this run ran a test that failed only in another run. */
  ranWithoutFailing(seen: SeenFailure): boolean {
    const { file, name, failure } = seen;
    if (!file) return true;
    const isTest = kindOf(seen) === 'test';
    if (this.#allTests) {
      if (!isTest) return this.#files.has(file) || this.#failedIn.has(file);
      return this.#listed(file, name).some(
        ({ status, project }) => status === 'passed' && (!project || !failure?.project || project === failure.project),
      );
    }
    const { summary, suites } = this.result;
    const own = this.#failedIn.get(file);
    if (!isTest && own) return true;
    if (!this.#mayInclude(seen) || !this.#namesAllFailuresIn(file)) return false;
    if (this.#broken.has(file)) return false;
    const listed = suites.filter((suite) => suite.file === file);
    const skipped = (some: typeof suites): number => sum(some, (suite) => suite.skipped);
    const mayBeSkipped = listed.length ? skipped(listed) > 0 : summary.skipped > skipped(suites);
    // A stream does not name its skipped tests, so this one may be among those that only this run skipped.
    if (isTest && mayBeSkipped && summary.skipped > seen.evidence.result.summary.skipped) return false;
    if (listed.length) return !isTest || listed.some(({ passed }) => passed > 0);
    const stopped = summary.filesNotRun || this.result.warnings.some(({ code }) => code === 'BAILED');
    const passedElsewhere = summary.passed - sum(suites, ({ passed }) => passed);
    return !stopped && (passedElsewhere > 0 || (!isTest && summary.total > sum(suites, ({ total }) => total)));
  }

  #listed(file: string, name: string): Tested[] {
    const whole = this.#allTests?.get(`${file}\0${name}`);
    if (whole || !name.includes('…')) return whole ?? [];
    return [...(this.#allTests ?? [])].flatMap(([key, tests]) =>
      isTruncationOf(`${file}\0${name}`, key) ? tests : [],
    );
  }

  /** Says whether this run could include the file. Another shard of the suite, or another package, cannot. */
  #mayInclude({ file, evidence }: SeenFailure): boolean {
    const [own, other] = [this, evidence].map(({ result }) => result.metadata.shard);
    if (own && other && own.count === other.count && own.index !== other.index) return false;
    return !this.#folder || file.startsWith(`${this.#folder}/`);
  }

  #namesAllFailuresIn(file: string): boolean {
    if (!this.unnamed) return true;
    const { suites, summary } = this.result;
    const listed = suites.filter((suite) => suite.file === file);
    const failed = (some: typeof suites): number => sum(some, (suite) => suite.failed);
    const named = this.#failedIn.get(file)?.filter((one) => kindOf(one) === 'test') ?? [];
    return listed.length ? failed(listed) <= named.length : failed(suites) === summary.problems;
  }
}

/** Says whether a budget could have truncated `whole` to `cut`. It truncates the suite names and the test's name separately. */
export function isTruncationOf(cut: string, whole: string): boolean {
  const [start = '', ...rest] = cut.split('…');
  return rest.length > 0 && whole.startsWith(start) && rest.every((part) => whole.includes(part, start.length));
}
