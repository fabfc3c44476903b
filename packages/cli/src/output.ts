import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Colours } from '@testwire/core/formats';
import { briefResult, renderDocument, renderResult, toDocument } from '@testwire/core/formats';
import type { RunResult, Stamp } from '@testwire/core/model';
import { colours, createTextCleaner, newStamp, stdout } from '@testwire/core/system';
import { messageOf, UsageError } from '@testwire/core/util';
import { createDocument, type Document, type DocumentContent } from '@testwire/core/wire';
import type { Context } from './command.ts';

/** Makes the id and the time of a command's document. With `deterministic`, the id is a hash of `content`. */
export function stampFor({ options }: Context, content: unknown): Stamp {
  return newStamp(options.deterministic ? content : undefined);
}

/** Wraps a command's answer in a document. `began` is from `performance.now()`. With `deterministic`, the id is a hash of `hashed`. */
export function documentOf<D extends Document>(
  context: Context,
  began: number,
  content: Omit<DocumentContent<D>, 'duration'>,
  hashed: unknown = content.data,
): D {
  return createDocument<D>(stampFor(context, hashed), { ...content, duration: performance.now() - began });
}

/** The values of these fields are enums, ids and times. They are not redacted, even if a password equals one. */
const NEVER_REDACTED =
  /^(outputType|version|timestamp|executionId|status|health|code|severity|action|priority|change)$/;

/** Redacts a document that quotes the project's scripts, other tools' reports, or reviewers. */
export function redacted<D extends Document>({ cwd, options }: Context, document: D): D {
  if (!options.redact) return document;
  const redactor = createTextCleaner(cwd, true);
  const visit = (value: unknown, key = ''): unknown => {
    if (typeof value === 'string') return NEVER_REDACTED.test(key) ? value : redactor.redact(value);
    if (Array.isArray(value)) return value.map((item) => visit(item, key));
    if (typeof value !== 'object' || !value) return value;
    return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, visit(inner, name)]));
  };
  return visit(document) as D;
}

function writeOutput(
  { options, flags, mode }: Context,
  whole: () => unknown,
  json: () => string,
  text: (c: Colours) => string,
): void {
  // TESTWIRE_OUTPUT_FILE is ignored here: it names the file that a test run writes, which may be this command's input.
  if (flags.outputFile && options.outputFile) {
    try {
      mkdirSync(path.dirname(path.resolve(options.outputFile)), { recursive: true });
      writeFileSync(options.outputFile, `${JSON.stringify(whole())}\n`);
    } catch (error) {
      throw new UsageError(`cannot write ${options.outputFile}: ${messageOf(error)}.`);
    }
  }
  stdout.write(mode === 'ai' ? json() : `${text(colours(process.stdout)).trimEnd()}\n`);
}

/** Prints a document as JSON within the budget, or as `view` shows it to people. */
export function print<D extends Document>(
  context: Context,
  document: D,
  view: (document: D, c: Colours) => string,
): void {
  writeOutput(
    context,
    () => document,
    () => renderDocument(document, context.options),
    (c) => view(document, c),
  );
}

/** Prints the result of a run in the same way. `rest` tells the reader how to get what the budget cuts. */
export function printResult(
  context: Context,
  result: RunResult,
  view: (result: RunResult, c: Colours) => string,
  rest: string,
): void {
  writeOutput(
    context,
    () =>
      result.uncounted ? briefResult(toDocument(result), 0, undefined, result.headlineCounts) : toDocument(result),
    () => renderResult(result, context.options, rest),
    (c) => view(result, c),
  );
}
