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

const MOST_TARGETS = 5;
const MOST_AWAITS = 100;

export function timedOut({ error }: Failure): boolean {
  return error.type === 'TimeoutError';
}

export function overflowed({ error }: Failure): boolean {
  return error.message.startsWith('Maximum call stack size exceeded');
}

/** Lists the positions on a failure's stack, innermost first. */
function stackTargets({ error }: Failure, workspace: Workspace): StackTarget[] {
  return stackFramesOf({ stack: error.stack })
    .filter(({ file }) => workspace.exists(file))
    .map((frame) => ({ ...frame, kind: 'stack', file: realpathSync(workspace.absolute(frame.file)) }));
}

/** V8 has no variables for a function that is suspended at an `await`, so these statements are read just before they run. */
function suspendedTargets(failure: Failure, workspace: Workspace, trees: SyntaxTrees): StackTarget[] {
  const waits = ({ file, line, column }: StackTarget): boolean => {
    const tree = trees.of(file);
    const statement = typeof tree !== 'string' && tree.statementAt(tree.offsetOf(line, column - 1));
    return Boolean(
      statement && /\bawait\b|^return expect\b/.test(tree.text.slice(statement.start ?? 0, statement.end ?? 0)),
    );
  };
  return stackTargets(failure, workspace).slice(-MOST_TARGETS).filter(waits);
}

/** The stack of a timeout names only the declaration of the test or hook. It may be waiting at any `await` in there. */
function awaitTargets(failure: Failure, workspace: Workspace, trees: SyntaxTrees): StackTarget[] {
  const [declared] = stackTargets(failure, workspace);
  const tree = declared && trees.of(declared.file);
  if (!declared || typeof tree !== 'object') return [];
  const offsets = awaitsIn(tree, tree.offsetOf(declared.line, declared.column - 1));
  return (offsets.length > MOST_AWAITS ? [] : offsets).map((offset) => {
    const line = tree.lineAt(offset);
    return { ...declared, line, column: offset - tree.offsetOf(line) + 1 };
  });
}

/** Lists the positions that need a breakpoint, because their frames will not be on the stack at the throw. */
export function targetsToWatch(failure: Failure, workspace: Workspace, trees: SyntaxTrees): StackTarget[] {
  if (timedOut(failure)) return awaitTargets(failure, workspace, trees);
  return overflowed(failure)
    ? stackTargets(failure, workspace).slice(0, MOST_TARGETS)
    : suspendedTargets(failure, workspace, trees);
}

/** Lists fallback positions to watch when a run captured no frames. Some assertions fail a test without throwing. */
export function targetsToRetry(failure: Failure, workspace: Workspace, trees: SyntaxTrees): StackTarget[] {
  return timedOut(failure) || overflowed(failure)
    ? targetsToWatch(failure, workspace, trees)
    : stackTargets(failure, workspace).slice(0, 1);
}

/**
 * Outside a test, the runner does not give the probe the error. The last throw with the same message is used then.
 * The same goes for a promise that should have resolved, since the assertion wraps the rejection in a new error.
 */
function fatalThrow({ throws, failedBy }: Journal, { error }: Failure): Throw | undefined {
  if (failedBy === null && /promise rejected.* instead of resolv/s.test(error.message))
    return throws.findLast(({ message }) => message && error.message.includes(firstLine(message)));
  if (failedBy !== undefined) return throws.find(({ id }) => id === failedBy);
  const said = firstLine(error.message);
  return throws.findLast(({ message }) => message && (message.startsWith(said) || said.includes(firstLine(message))));
}

/** Returns the frame of the last `await` that was reached, unless one of them went past the limit on hits. */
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
  for (const place of thrown?.omitted ? [] : stackTargets(failure, workspace)) {
    const { file, line } = place;
    const index = targets.findIndex((target) => isDeepStrictEqual(target, place));
    const { count, capped, hits } = journal.of(index);
    // If the throw does not say which hit is awaiting it, the last hit is used, but only when no other can be pending.
    const isOnlyCandidate = !capped && (count === 1 || file === testFile);
    const hit = hits.get(thrown?.waitingHits[index] || (isOnlyCandidate ? count : 0));
    // A statement that ran while the file loaded only declares a test, and has no values to show.
    if (!hit || (hit.loading && failure.kind !== 'load')) continue;
    const reading = hit.frame;
    const frame = shown({ ...reading, line, expressions: frames.length ? undefined : reading.expressions });
    if (!frames.some(({ at }) => at === frame.at)) frames.push({ ...frame, before: true });
  }
  return { frames, framesOmitted: thrown?.omitted || undefined };
}
