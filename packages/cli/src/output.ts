import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { type Document, newStamp, type Stamp } from '../../core/src/format/document.ts';
import { type Extras, renderDocument } from '../../core/src/format/render.ts';
import { UsageError } from '../../core/src/io/options.ts';
import { stdout } from '../../core/src/io/writer.ts';
import { messageOf } from '../../core/src/text.ts';
import { type Colours, colours } from '../../core/src/view/summary.ts';
import type { Context } from './command.ts';

/** For a document that a command makes. With `deterministic`, its id is a hash of `content`. */
export function stampFor({ options }: Context, content: unknown): Stamp {
  return newStamp(options.deterministic ? JSON.stringify(content) : undefined);
}

/** Prints a document as JSON within the budget, or as `view` shows it to people. */
export function print<D extends Document>(
  context: Context,
  document: D,
  view: (document: D, colours: Colours) => string,
  extras?: Extras,
): void {
  const { options, flags, mode } = context;
  // Only as a flag: the variable names the file that a test run writes, which may be this command's input.
  if (flags.outputFile && options.outputFile) {
    try {
      mkdirSync(path.dirname(path.resolve(options.outputFile)), { recursive: true });
      writeFileSync(options.outputFile, `${JSON.stringify(document)}\n`);
    } catch (error) {
      throw new UsageError(`cannot write ${options.outputFile}: ${messageOf(error)}.`);
    }
  }
  stdout.write(
    mode === 'ai'
      ? renderDocument(document, options, extras)
      : `${view(document, colours(process.stdout)).trimEnd()}\n`,
  );
}
