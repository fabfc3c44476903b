import type { Candidates } from '@testwire/core/model';
import { groupBy, plural } from '@testwire/core/util';
import type { Decision } from './chooser.ts';
import type { ReuseStatus } from './footprint.ts';
import type { InputHasher } from './inputs/hasher.ts';
import { describeChange, splitKey } from './inputs/keys.ts';
import type { Rerun } from './select.ts';

// Finds what prevents reuse in run after run, and writes the text of the warning `NOT_REUSED`.

type Changing = NonNullable<ReuseStatus['changing']>;

/** An input that has changed in this many consecutive runs is assumed to change in every run. */
const RUNS_IN_A_ROW = 2;

function hashOf(key: string, { configs }: Candidates, hasher: InputHasher): string {
  const [kind, name] = splitKey(key);
  return kind === 'config' ? configs.map((config) => config[name]).join() : hasher.get(key).hash;
}

/** Returns the input with its present hash, if it has changed with every run and has done so again. */
export function stillChanging(
  before: Changing | undefined,
  candidates: Candidates,
  hasher: InputHasher,
): Changing | undefined {
  if (!changesEveryRun(before) || before.sparesSome) return undefined;
  const now = hashOf(before.key, candidates, hasher);
  return before.hashes.includes(now)
    ? undefined
    : { key: before.key, hashes: [...before.hashes, now].slice(-RUNS_IN_A_ROW - 1) };
}

/** Gives the largest group of items that have the same name. */
const largestGroup = <T>(items: T[], nameOf: (item: T) => string): T[] =>
  [...groupBy(items, nameOf).values()].reduce((most: T[], group) => (group.length > most.length ? group : most), []);

/** Returns the input that makes most files run, unless it is a file that was edited before the runner started at `began`. */
export function changingInput(
  decisions: Decision[],
  before: Changing | undefined,
  [candidates, hasher, began]: [Candidates, InputHasher, number],
): Changing | undefined {
  const keys = decisions.flatMap((one) => ('pass' in one ? '' : (one.key ?? [])));
  const [key, ...others] = largestGroup(keys, String);
  if (!key || (others.length + 1) * 2 <= keys.length) return undefined;
  if (!(/^(config|variables?):/.test(key) || hasher.get(key).changed > began)) return undefined;
  const now = hashOf(key, candidates, hasher);
  const hashes = before?.key === key && !before.hashes.includes(now) ? before.hashes : [];
  return {
    key,
    hashes: [...hashes, now].slice(-RUNS_IN_A_ROW),
    sparesSome: others.length + 1 < keys.length || undefined,
  };
}

export const changesEveryRun = (changing: Changing | undefined): changing is Changing =>
  (changing?.hashes.length ?? 0) >= RUNS_IN_A_ROW;

export function describeChanging({ key }: Changing): string {
  return `${describeChange(key)} again, as in every run; give it the same value each time`;
}

/** `running` has what is known of each file that ran. `isLasting` says that it will have to run again for the same reason. */
export function describeLastingReruns(
  { files, coverage }: Candidates,
  running: (Rerun & { sharesModules?: string; isLasting: boolean })[],
): string | undefined {
  const unrecordable = files.flatMap(({ obstacle }) => obstacle ?? []);
  const causes = [...new Set(unrecordable)].join(' or ').replace(/^it /, unrecordable.length > 1 ? 'each ' : 'it ');
  const never = causes
    ? `${plural(unrecordable.length, 'test file')} can never be reused, because ${causes}`
    : undefined;
  if (unrecordable.length * 2 > files.length) return never;
  const lasting = running.filter(({ isLasting, reason }) => isLasting && !/^(it shares|coverage)/.test(reason));
  const [first] = largestGroup(lasting, ({ reason, cause }) => `${reason} ${cause?.by}`);
  if (first && lasting.length * 2 > files.length) {
    const what = first.reason.replace(/^it /, 'a test file ') + (first.cause?.by ? ` (in ${first.cause.by})` : '');
    if (lasting.length < files.length)
      return `${lasting.length} of ${files.length} test files always run: ${what}; keep that to the files that need it`;
    return `No pass can be reused: ${what}, and no file is free of such work; keep it to the files that need it`;
  }
  const together = running.filter(({ sharesModules }) => coverage || sharesModules);
  if (together.length < 2) return never;
  if (!coverage)
    return `Test files share their modules, so any change runs them all; ${files.find((file) => file.sharesModules)?.sharesModules} allows reuse`;
  const why = coverage.hasThresholds ? 'has thresholds' : 'may be read by a later step';
  return `Coverage ${why}, so any change runs every file; --coverage=false allows reuse`;
}
