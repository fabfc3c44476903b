import { at, fullName } from '@testwire/core/analysis';
import type { Failure, Log, TestError } from '@testwire/core/model';
import { groupBy, plural } from '@testwire/core/util';

// The terminal view and the page both use these to describe an entry.

const KINDS = {
  test: 'failed',
  hook: 'hook failed',
  load: 'did not load',
  unhandled: 'unhandled error',
  crash: 'crashed',
};

export function titleOf(failure: Failure): string {
  return fullName(failure) || failure.file || KINDS[failure.kind];
}

export function tagsOf(failure: Failure): string[] {
  const { kind, project, state, preexisting, retries, count } = failure;
  return [
    kind !== 'test' && titleOf(failure) !== KINDS[kind] && KINDS[kind],
    project,
    state && (state === 'new' ? 'new' : 'still failing'),
    preexisting && 'failed before these edits',
    retries && plural(retries + 1, 'attempt'),
    count && `×${count}`,
  ].filter((tag) => typeof tag === 'string');
}

/** Lists an error, then its causes and the test's further errors, each with the words that introduce it. */
export function errorsOf(error: TestError, label = ''): { label: string; error: TestError }[] {
  return [
    { label, error },
    ...(error.cause ? errorsOf(error.cause, 'Caused by') : []),
    ...(error.others ?? []).flatMap((other) => errorsOf(other, 'Also')),
  ];
}

/** Returns the frames, unless the only one is the place that the entry already gives. */
export function framesOf({ stack }: TestError, failure: Failure): string[] {
  const frames = stack.split('\n').filter(Boolean);
  const shown = failure.source && frames.length === 1 && frames[0]?.includes(`${at(failure.source)}:`);
  return shown ? [] : frames;
}

export function diffRole(line: string): 'expected' | 'actual' | undefined {
  return line[0] === '-' ? 'expected' : line[0] === '+' ? 'actual' : undefined;
}

export function isFailingLine(codeLine: string): boolean {
  return /^\s*\d+>/.test(codeLine);
}

/** Hands each log out once: to the entry of its test, or to the first entry of its file. */
export function logDealer(logs: Log[] = []): { take(failure: Failure): Log[]; rest(): Log[] } {
  const left = new Set(logs);
  const byOwner = groupBy(logs, ({ file, test = '' }) => `${file}\0${test}`);
  return {
    take(failure) {
      const owners = new Set([`${failure.file}\0`, `${failure.file}\0${fullName(failure)}`]);
      return [...owners].flatMap((owner) => byOwner.get(owner) ?? []).filter((log) => left.delete(log));
    },
    rest: () => [...left],
  };
}
