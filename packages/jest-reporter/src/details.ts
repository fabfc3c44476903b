import { inspect } from 'node:util';
import { printFields, printValue, propertyOf } from '@testwire/core/analysis';
import type { RawError } from '@testwire/core/model';
import { attempt } from '@testwire/core/util';
import { parseFailure } from './errors.ts';

// `failureDetails` has the thrown object itself when Jest runs in band, and only its enumerable fields from a worker.

export function textOf(details: unknown, key: string): string | undefined {
  const value = propertyOf(details, key);
  return typeof value === 'string' ? value : undefined;
}

/** Jest's text is made from the stack, which may hold an old message or none. */
function withCurrentMessage(error: RawError, details: object): RawError {
  const [message, stack] = [textOf(details, 'message'), textOf(details, 'stack')];
  if (!message || stack === undefined || stack.includes(message) || /^thrown: /.test(message)) return error;
  const { type, message: current, comparison } = parseFailure(`${error.type}: ${message}`);
  return { ...error, type, message: current, comparison };
}

function withName(error: RawError, name: string | undefined): RawError {
  if (error.type !== 'Error' || !name) return error;
  const repeated = name !== 'Error' && error.message.startsWith(`${name}: `);
  return { ...error, type: name, message: repeated ? error.message.slice(name.length + 2) : error.message };
}

/** An error such as supertest's holds the two values that it compared. */
function comparisonIn(details: object): string | undefined {
  if (propertyOf(details, 'showDiff') !== true) return undefined;
  const [expected, actual] = ['expected', 'actual'].map((key) => printValue(propertyOf(details, key)));
  return expected === actual ? undefined : `Expected: ${expected}\nReceived: ${actual}`;
}

/** Gives an error and its causes their fields. */
function withFields(error: RawError, details: unknown, inBand: boolean): RawError {
  if (error.type === 'AssertionError' || typeof details !== 'object' || !details) return error;
  const comparison = error.comparison ?? comparisonIn(details);
  const hasMembers = error.others !== undefined || error.type === 'AggregateError';
  const isOwn = (key: string): boolean =>
    !(key === 'errors' && hasMembers) && !(comparison && (key === 'expected' || key === 'actual'));
  const cause = error.cause && inBand ? withFields(error.cause, propertyOf(details, 'cause'), inBand) : error.cause;
  return { ...error, comparison, fields: printFields(details, isOwn), cause };
}

function addDetails(printed: RawError, details: object, inBand: boolean): RawError {
  const error = inBand ? withCurrentMessage(printed, details) : printed;
  if (propertyOf(details, 'matcherResult')) return { ...error, type: 'AssertionError' };
  const isPlainObject = propertyOf(details, 'stack') === undefined && error.message === textOf(details, 'message');
  if (error.type === 'Error' && !error.stack && isPlainObject)
    return { ...error, message: `thrown: ${inspect({ ...details }, { depth: 4, breakLength: 200 })}` };
  const members = propertyOf(details, 'errors');
  if (inBand && error.type === 'AggregateError' && !error.others && Array.isArray(members))
    error.others = members.map((member) => parseFailure(textOf(member, 'stack') ?? inspect(member)));
  // Jest 30 prints any list named `errors` as members. If the message is that same list, the members would only repeat it.
  if (error.message.startsWith('[\n')) error.others = undefined;
  const name = inBand || Object.hasOwn(details, 'name') ? textOf(details, 'name') : undefined;
  return withFields(withName(error, name), details, inBand);
}

/**
 * Adds what Jest's text does not say about an error. `inBand` allows what is known only when Jest runs in band:
 * a changed message, the fields of a cause, and on Jest 29 the members of an AggregateError.
 */
export function withDetails(error: RawError, details: unknown, inBand: boolean): RawError {
  if (typeof details !== 'object' || !details) return error;
  // Reading the thrown object may run its getters, which may throw. The text is enough to report the failure.
  return attempt(() => addDetails(error, details, inBand)) ?? error;
}
