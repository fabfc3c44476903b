import { mention } from '../../analysis/errors/describe.ts';
import { countFailures } from '../../analysis/errors/group.ts';
import type { Failure } from '../../model/failure.ts';
import type { Warning } from '../../model/notices.ts';
import { warning } from '../../model/notices.ts';
import { unlessEmpty } from '../../util/collections.ts';
import { clip } from '../../util/text.ts';
import type { TestResults } from '../../wire/results.ts';
import { shortenFailure } from './shorten.ts';

type Data = TestResults['data'];

/** How much is shown of the parts that the ordinary and the brief format share. */
export interface DataAllowance {
  entries: number;
  /** The maximum length of each text, in the first entry and in the others. */
  firstRoom: number;
  room: number;
  /** How many failures without an entry are named in `more`, and the maximum length of each name. */
  index: number;
  name: number;
  suspects: number;
  gaps: number;
}

/** Returns a function that cuts the failures, suspects and coverage gaps to an allowance, and counts what it leaves out. */
export function dataCutter(data: Data): (allowance: DataAllowance) => Data {
  const index = [...data.failures.map(mention), ...(data.more ?? [])];
  const problems = countFailures(index) + (data.omitted ?? 0);
  // A fitter tries many allowances, so shortened entries are cached.
  const cache = new Map<string, Failure>();
  const shorten = (whole: Failure, position: number, room: number): Failure => {
    if (!Number.isFinite(room)) return whole;
    const key = `${position} ${room}`;
    let entry = cache.get(key);
    if (!entry) {
      entry = shortenFailure(whole, room);
      // Callers detect a shortened entry by identity.
      if (JSON.stringify(entry) === JSON.stringify(whole)) entry = whole;
      cache.set(key, entry);
    }
    return entry;
  };

  return (allowance) => {
    const { entries, firstRoom, room } = allowance;
    const failures = data.failures.slice(0, entries).map((whole, at) => shorten(whole, at, at ? room : firstRoom));
    const more = index
      .slice(failures.length, failures.length + allowance.index)
      .map((item) => ({ ...item, test: clip(item.test, allowance.name) }));
    const suspects = data.suspects ?? [];
    return {
      ...data,
      failures,
      more: unlessEmpty(more),
      omitted: problems - countFailures(failures) - countFailures(more) || undefined,
      suspects: unlessEmpty(suspects.slice(0, allowance.suspects)),
      suspectsOmitted: (data.suspectsOmitted ?? 0) + Math.max(0, suspects.length - allowance.suspects) || undefined,
      coverage: data.coverage && { ...data.coverage, gaps: unlessEmpty(data.coverage.gaps?.slice(0, allowance.gaps)) },
    };
  };
}

/** Makes the warning that lists the cuts, if there are any. `rest` tells the reader how to get what was cut. */
export function truncationWarning(cuts: (string | false)[], rest: string | undefined): Warning[] {
  const message = cuts.filter(Boolean).join('; ');
  return message ? [warning('OUTPUT_TRUNCATED', message, rest)] : [];
}
