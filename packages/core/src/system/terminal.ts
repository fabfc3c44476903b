import pc from 'picocolors';
import { stderr, stdout } from './writer.ts';

/** Colours for one stream. picocolors' own choice looks at stdout alone, and is always on in CI. */
export function colours(stream: { isTTY?: boolean }): ReturnType<typeof pc.createColors> {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const forced = FORCE_COLOR === undefined ? undefined : !/^(0|false)$/.test(FORCE_COLOR);
  return pc.createColors(!NO_COLOR && (forced ?? (stream.isTTY === true && TERM !== 'dumb')));
}

/** Prints text after whatever the runner has written to the same stream. */
export function printAfterRunner(name: 'stdout' | 'stderr', text: (c: ReturnType<typeof colours>) => string): void {
  const stream = process[name];
  // A direct write to the descriptor would be printed before text that is still buffered in the stream.
  (stream.writableLength ? stream : { stdout, stderr }[name]).write(text(colours(stream)));
}
