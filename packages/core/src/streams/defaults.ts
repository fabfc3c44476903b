import { errorKey } from '../analysis/errors/group.ts';
import type { Failure, TestError } from '../model/failure.ts';
import { hash } from '../util/hash.ts';

// Brief lines and other programs' documents leave fields out. A failure's required fields then default to "" or 0, as the format says.

export const EPOCH: string = new Date(0).toISOString();

export type Sparse<T> = T extends (infer Item)[]
  ? Sparse<Item>[]
  : T extends object
    ? { [K in keyof T]?: Sparse<T[K]> }
    : T;

function errorWithDefaults(error: Sparse<TestError> = {}): TestError {
  const { expected, actual, diff, cause, others } = error;
  const compared = expected !== undefined || actual !== undefined || diff !== undefined;
  return {
    ...(error as TestError),
    type: error.type ?? (compared ? 'AssertionError' : 'Error'),
    message: error.message ?? (compared ? 'The values differ' : ''),
    stack: error.stack ?? '',
    cause: cause && errorWithDefaults(cause),
    others: others?.map(errorWithDefaults),
  };
}

export function failureWithDefaults(given: Sparse<Failure>, lastRun: string): Failure {
  const { file = '', line, source, also } = given;
  const failure: Failure = {
    errorId: '',
    kind: 'test',
    testName: '',
    suiteName: '',
    retries: 0,
    lastRun,
    ...(given as Partial<Failure>),
    file,
    line: line || null,
    error: errorWithDefaults(given.error),
    source: source && { file, line: line ?? 0, code: '', ...source },
    also: also?.map((mention) => ({ at: '', test: '', ...mention })),
    duration: Math.round(given.duration ?? 0),
  };
  return { ...failure, errorId: failure.errorId || hash(errorKey(failure), 6) };
}
