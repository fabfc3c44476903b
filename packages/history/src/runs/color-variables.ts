import type { Failure } from '@testwire/core/model';
import { groupBy } from '@testwire/core/util';
import { findSuspects, type SuspectContext } from '../suspects/suspects.ts';
import type { Timeline } from './timeline.ts';

/** Agents' shells and CI set these, so a test of colours can fail there and pass for a person. */
export const COLOR_VARIABLES = ['NO_COLOR', 'FORCE_COLOR', 'CLICOLOR_FORCE', 'NODE_DISABLE_COLORS'];
/** Each file costs several git commands. */
const MAX_FILES_TRACED = 5;

interface Context extends Pick<SuspectContext, 'sources' | 'reaches'> {
  /** The colour variables that are set in this run. */
  colorVariables: string[];
  /** This is missing outside a git checkout. */
  edits?: SuspectContext;
}

/**
 * Sets `variable` on the failures that a colour variable may explain. The test has no pass with that variable set, and
 * its file either names the variable, or was seen to read it and to reach no edit.
 */
export function markColorFailures(
  failing: { id: string; failure: Failure }[],
  timeline: Timeline,
  { colorVariables, sources, reaches, edits }: Context,
): void {
  let traced = 0;
  for (const name of colorVariables) {
    const passedWithIt = (id: string): boolean => timeline.lastPass(id)?.colorVariables?.includes(name) ?? false;
    const open = failing.filter(({ id, failure }) => failure.kind === 'test' && !passedWithIt(id));
    for (const [file, tests] of groupBy(open, ({ failure }) => failure.file)) {
      const failures = tests.map(({ failure }) => failure);
      const readsItAndNoEdit = (): boolean =>
        edits !== undefined &&
        reaches.areCurrent &&
        reaches.of(tests[0].failure)?.variables[name] !== undefined &&
        traced++ < MAX_FILES_TRACED &&
        !findSuspects([{ failures, baseline: timeline.lastPass(tests[0].id)?.code }], edits).suspects.length;
      if (sources.lines(file)?.some((line) => line.includes(name)) || readsItAndNoEdit())
        for (const failure of failures) failure.variable ??= name;
    }
  }
}
