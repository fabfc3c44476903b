import path from 'node:path';
import { groupBy } from '@testwire/core/util';
import type { Spectrum } from '@testwire/history';
import type { Edit } from './edit-list.ts';
import { hunksOf, textOf } from './edit-list.ts';

/** Scores each edit by the footprints of the test files. An edit that no failing file reached gets 0. */
export function scoresOf(edits: Edit[], spectrum: Spectrum, root: string): number[] {
  const scores = new Map<Edit, number>();
  for (const [{ file, from, before, after }, own] of groupBy(edits, ({ change }) => change)) {
    const inLines = own.filter(({ kind }) => kind === 'lines');
    const text = { path: path.join(root, file), before: textOf(before), after: textOf(after) };
    const ofLines = inLines.length ? spectrum.scores({ ...text, hunks: inLines.flatMap(hunksOf) }) : [];
    const ofFiles = [file, from ?? []]
      .flat()
      .flatMap((name) => spectrum.scores({ ...text, path: path.join(root, name), hunks: [] }));
    for (const edit of own) scores.set(edit, Math.max(...ofFiles));
    for (const [at, edit] of inLines.entries()) scores.set(edit, ofLines[at] as number);
  }
  return edits.map((edit) => scores.get(edit) as number);
}
