import { at, fullName } from '@testwire/core/analysis';
import type { Failure, Log, TestError } from '@testwire/core/model';
import { groupBy, plural } from '@testwire/core/util';

// The terminal view and the HTML page share these functions, which describe one failure.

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

/** Flattens an error, its causes and the test's other errors into a list, each with its label. */
export function errorsOf(error: TestError, label = ''): { label: string; error: TestError }[] {
  return [
    { label, error },
    ...(error.cause ? errorsOf(error.cause, 'Caused by') : []),
    ...(error.others ?? []).flatMap((other) => errorsOf(other, 'Also')),
  ];
}

/** Returns the stack frames, or none if the only frame is the location that is already shown. */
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

/** Assigns each log once: to the failure of its test, or else to the first failure in its file. */
export function logAssigner(logs: Log[] = []): { take(failure: Failure): Log[]; rest(): Log[] } {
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
