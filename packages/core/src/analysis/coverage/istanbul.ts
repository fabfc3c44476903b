import type { CoverageMap, Range } from 'istanbul-lib-coverage';
import type { CoverageSpan, Threshold } from '../../model/coverage.ts';
import { METRICS } from '../../model/coverage.ts';
import type { RawCoverage } from '../../model/events.ts';

const position = (value: unknown): number => (Number.isFinite(value) ? (value as number) : -1);

function toSpan(range: Range | undefined, hits = 0): CoverageSpan {
  const [start, end] = [range?.start, range?.end];
  return [position(start?.line), position(start?.column), position(end?.line), position(end?.column), hits || 0];
}

/** Every coverage provider of both runners reports an istanbul map. */
export function readCoverageMap(map: CoverageMap): RawCoverage[] {
  return map.files().map((path) => {
    const { data } = map.fileCoverageFor(path);
    const branches = Object.entries(data.branchMap);
    return {
      path,
      statements: Object.entries(data.s).map(([id, hits]) => toSpan(data.statementMap[id], hits)),
      functions: Object.entries(data.f).map(([id, hits]) => toSpan(data.fnMap[id]?.loc, hits)),
      branches: branches.map(([id, { locations }]) =>
        (data.b[id] ?? []).map((hits, arm) => toSpan(locations[arm], hits)),
      ),
      forks: branches.map(([, { type, loc, line }]) => ({
        type,
        line: position(loc?.start?.line ?? line),
        column: position(loc?.start?.column),
      })),
      unloaded: (data as { all?: boolean }).all || undefined,
    };
  });
}

/** Picks the percentages out of a runner's global thresholds. A negative threshold is a count of uncovered items, which the runner checks itself. */
export function readThreshold(configured: object | undefined): Threshold | undefined {
  const entries = METRICS.flatMap((metric) => {
    const value = (configured as Record<string, unknown> | undefined)?.[metric];
    return typeof value === 'number' && value >= 0 ? [[metric, value]] : [];
  });
  return entries.length ? Object.fromEntries(entries) : undefined;
}
