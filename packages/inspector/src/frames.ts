import { realpathSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Failure } from '@testwire/core/model/failure';
import type { Workspace } from '@testwire/core/system/workspace';
import { firstLine } from '@testwire/core/util/text';
import type { Inspection } from '@testwire/core/wire/inspection';
import type { Journal, Throw } from './journal.ts';
import type { FrameReading, Target } from './protocol.ts';
import { outlineOf } from './questions.ts';

type StackTarget = Extract<Target, { kind: 'stack' }>;
export type Frames = Pick<Inspection['data'], 'frames' | 'framesOmitted'>;

const MOST_PLACES = 5;

/** Lists the places on a failure's stack, innermost first. */
export function placesOf({ error }: Failure, workspace: Workspace): StackTarget[] {
  return [...error.stack.matchAll(/^(.+):(\d+):(\d+)$/gm)]
    .filter(([, file = '']) => workspace.exists(file))
    .map(([, file = '', line, column]) => ({
      kind: 'stack',
      file: realpathSync(workspace.absolute(file)),
      line: Number(line),
      column: Number(column),
    }));
}

/** V8 has no variables for a function that is waiting at an `await`. These places are read on the way there instead. */
export function waitingPlaces(failure: Failure, workspace: Workspace): StackTarget[] {
  const outlines = new Map<string, ReturnType<typeof outlineOf>>();
  const waits = ({ file, line, column }: StackTarget): boolean => {
    if (!workspace.lines(file)?.some((text) => /\b(await|return)\b/.test(text))) return false;
    const outline = outlines.get(file) ?? outlineOf(file);
    outlines.set(file, outline);
    const statement = typeof outline !== 'string' && outline.statementAt(outline.offsetOf(line, column - 1));
    return Boolean(
      statement && /\bawait\b|^return expect\b/.test(outline.text.slice(statement.start ?? 0, statement.end ?? 0)),
    );
  };
  return placesOf(failure, workspace).slice(-MOST_PLACES).filter(waits);
}

/** Outside a test, the runner does not hand over the error. Then it is the last throw that said the same. */
function fatalThrow({ throws, failedBy }: Journal, { error }: Failure): Throw | undefined {
  if (failedBy !== undefined) return throws.find(({ id }) => id === failedBy);
  const said = firstLine(error.message);
  return throws.findLast(({ message }) => message && (message.startsWith(said) || said.includes(firstLine(message))));
}

/** Returns the frames at the throw that caused a failure, and then the frames that were waiting for them. */
export function framesOf(failure: Failure, journal: Journal, targets: Target[], workspace: Workspace): Frames {
  const shown = ({ file, line, ...rest }: FrameReading): Frames['frames'][number] => ({
    at: `${workspace.relative(file)}:${line}`,
    ...rest,
  });
  const thrown = fatalThrow(journal, failure);
  const frames = (thrown?.frames ?? []).map(shown);
  const testFile = realpathSync(workspace.absolute(failure.file));
  for (const place of thrown?.omitted ? [] : placesOf(failure, workspace)) {
    const { file, line } = place;
    const index = targets.findIndex((target) => isDeepStrictEqual(target, place));
    const { count, capped, hits } = journal.of(index);
    // If the throw does not say which hit waits for it, the last one is trusted only where no others can wait beside it.
    const isAlone = !capped && (count === 1 || file === testFile);
    const hit = hits.get(thrown?.waitingHits[index] || (isAlone ? count : 0));
    // A place that ran while the file loaded is the declaration of a test, which has no values to show.
    if (!hit || (hit.loading && failure.kind !== 'load')) continue;
    const reading = hit.frame;
    const frame = shown({ ...reading, line, expressions: frames.length ? undefined : reading.expressions });
    if (!frames.some(({ at }) => at === frame.at)) frames.push({ ...frame, before: true });
  }
  return { frames, framesOmitted: thrown?.omitted || undefined };
}
