import { parseFrames, splitFrames } from '@testwire/core/analysis';
import type { RawError } from '@testwire/core/model';
import { listSome, oneLine, plain, plural } from '@testwire/core/util';
import { withoutCodeFrame } from './errors.ts';

/** What Jest prints when a test's code runs on after its file has ended. In band, each of these sets the exit code to 1. */
const LATE =
  /Cannot log after tests are done|You are trying to .{0,80} (?:after (?:the Jest environment|it) has been torn down|outside of the scope of the test code)/;

/** Reads such a complaint from a piece of stderr, with the frames of the code that ran late. */
export function lateActivity(printed: string): RawError | undefined {
  const start = printed.search(LATE);
  if (start < 0) return undefined;
  const { messageText, stack } = splitFrames(withoutCodeFrame(plain(printed.slice(start))));
  // Jest gives these frames relative to the project's root, and the engine checks that such files exist.
  return { type: 'Error', message: oneLine(messageText, 400), stack };
}

/** Describes the handles that `--detectOpenHandles` found, each with the first of its frames that is the project's. */
export function describeHandles(handles: Error[]): string {
  const places = handles.map(({ message, stack = '' }) => {
    const [frame] = parseFrames(stack);
    return frame ? `${message} at ${frame.file}:${frame.line}` : message;
  });
  return `${plural(handles.length, 'open handle')} would keep Jest from exiting: ${listSome([...new Set(places)], 3)}`;
}
