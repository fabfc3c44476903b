import { realpathSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Failure } from '@testwire/core/model';
import type { Workspace } from '@testwire/core/system';
import { firstLine } from '@testwire/core/util';
import { stackFramesOf } from '@testwire/history';
import type { Journal, Throw } from './journal.ts';
import type { FrameReading, WatchTarget } from './protocol.ts';
import type { Inspection } from './schema.ts';
import { awaitsIn } from './source/functions.ts';
import type { SyntaxTrees } from './syntax-trees.ts';

type StackTarget = Extract<WatchTarget, { kind: 'stack' }>;
export type Frames = Pick<Inspection['data'], 'frames' | 'framesOmitted'>;

const MOST_PLACES = 5;
const MOST_AWAITS = 100;

export function timedOut({ error }: Failure): boolean {
  return error.type === 'TimeoutError';
}

export function overflowed({ error }: Failure): boolean {
  return error.message.startsWith('Maximum call stack size exceeded');
}

/** Lists the places on a failure's stack, innermost first. */
function placesOf({ error }: Failure, workspace: Workspace): StackTarget[] {
  return stackFramesOf({ stack: error.stack })
    .filter(({ file }) => workspace.exists(file))
    .map((frame) => ({ ...frame, kind: 'stack', file: realpathSync(workspace.absolute(frame.file)) }));
}

/** V8 has no variables for a function that is waiting at an `await`. These places are read on the way there instead. */
function waitingPlaces(failure: Failure, workspace: Workspace, trees: SyntaxTrees): StackTarget[] {
  const waits = ({ file, line, column }: StackTarget): boolean => {
    const tree = trees.of(file);
    const statement = typeof tree !== 'string' && tree.statementAt(tree.offsetOf(line, column - 1));
    return Boolean(
      statement && /\bawait\b|^return expect\b/.test(tree.text.slice(statement.start ?? 0, statement.end ?? 0)),
    );
  };
  return placesOf(failure, workspace).slice(-MOST_PLACES).filter(waits);
}

/** The stack of a timeout names only the declaration of the test or hook. It may be waiting at any `await` in there. */
function awaitPlaces(failure: Failure, workspace: Workspace, trees: SyntaxTrees): StackTarget[] {
  const [declared] = placesOf(failure, workspace);
  const tree = declared && trees.of(declared.file);
  if (!declared || typeof tree !== 'object') return [];
  const offsets = awaitsIn(tree, tree.offsetOf(declared.line, declared.column - 1));
  return (offsets.length > MOST_AWAITS ? [] : offsets).map((offset) => {
    const line = tree.lineAt(offset);
    return { ...declared, line, column: offset - tree.offsetOf(line) + 1 };
  });
}

/** Lists the places that have to be watched for a failure's frames, because a throw will not have them. */
export function placesToWatch(failure: Failure, workspace: Workspace, trees: SyntaxTrees): StackTarget[] {
  if (timedOut(failure)) return awaitPlaces(failure, workspace, trees);
  return overflowed(failure)
    ? placesOf(failure, workspace).slice(0, MOST_PLACES)
    : waitingPlaces(failure, workspace, trees);
}

/** Lists fallback positions to watch when a run captured no frames. Some assertions fail a test without throwing. */
export function placesToRetry(failure: Failure, workspace: Workspace, trees: SyntaxTrees): StackTarget[] {
  return timedOut(failure) || overflowed(failure)
    ? placesToWatch(failure, workspace, trees)
    : placesOf(failure, workspace).slice(0, 1);
}

/**
 * Outside a test, the runner does not hand over the error. Then it is the last throw that said the same.
 * That also holds for a promise that should have resolved, since the assertion makes an error of its own from the rejection.
 */
function fatalThrow({ throws, failedBy }: Journal, { error }: Failure): Throw | undefined {
  if (failedBy === null && /promise rejected.* instead of resolv/s.test(error.message))
    return throws.findLast(({ message }) => message && error.message.includes(firstLine(message)));
  if (failedBy !== undefined) return throws.find(({ id }) => id === failedBy);
  const said = firstLine(error.message);
  return throws.findLast(({ message }) => message && (message.startsWith(said) || said.includes(firstLine(message))));
}

/** Returns the frame of the last `await` that was reached, unless one of them ran too often to be followed. */
function lastAwait(journal: Journal, targets: WatchTarget[]): FrameReading | undefined {
  const awaits = journal.sampled.filter((index) => targets[index]?.kind === 'stack').map((index) => journal.of(index));
  const last = awaits.some(({ capped }) => capped) ? undefined : awaits.at(-1);
  return last?.hits.get(last.count)?.frame;
}

/** Returns the frames at the throw that caused a failure, and then the frames that were waiting for them. */
export function framesOf(failure: Failure, journal: Journal, targets: WatchTarget[], workspace: Workspace): Frames {
  const shown = ({ file, line, ...rest }: FrameReading): Frames['frames'][number] => ({
    at: `${workspace.relative(file)}:${line}`,
    ...rest,
  });
  if (overflowed(failure) && journal.recursion)
    return { frames: journal.recursion.frames.map(shown), framesOmitted: journal.recursion.omitted || undefined };
  if (timedOut(failure)) {
    const reading = lastAwait(journal, targets);
    return { frames: reading ? [{ ...shown(reading), before: true }] : [] };
  }
  const thrown = fatalThrow(journal, failure);
  const frames = (thrown?.frames ?? []).map(shown);
  const testFile = realpathSync(workspace.absolute(failure.file));
  for (const place of thrown?.omitted ? [] : placesOf(failure, workspace)) {
    const { file, line } = place;
    const index = targets.findIndex((target) => isDeepStrictEqual(target, place));
    const { count, capped, hits } = journal.of(index);
    // If the throw does not identify the awaiting hit, the last hit is used only when no other can be pending.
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
