import istanbul, { type FileCoverageData, type Range } from 'istanbul-lib-coverage';
import { readCoverageMap } from '../../analysis/coverage/istanbul.ts';
import type { Branch, CoverageSpan, FileCoverage } from '../../model/coverage.ts';
import type { RawCoverage } from '../../model/events.ts';

const placeOf = (span: CoverageSpan | undefined): string => String(span?.slice(0, 4));
const spansOf = ({ statements, functions, branches }: FileCoverage): CoverageSpan[] => [
  ...statements,
  ...functions,
  ...branches.flat(),
];

function toIstanbul({ file, statements, functions, branches, unloaded }: FileCoverage): FileCoverageData {
  // Istanbul has null for a position that it does not know.
  const range = (span: CoverageSpan | undefined): Range => {
    const [line, column, endLine, endColumn] = (span ?? []).map((value) => (value < 0 ? null : value)) as number[];
    return { start: { line, column }, end: { line: endLine, column: endColumn } } as Range;
  };
  const byIndex = <T, U>(items: T[], value: (item: T) => U): Record<string, U> =>
    Object.fromEntries(items.map((item, index) => [index, value(item)]));
  return {
    path: file,
    statementMap: byIndex(statements, range),
    fnMap: byIndex(functions, (span) => ({ name: '', decl: range(span), loc: range(span), line: span[0] })),
    branchMap: byIndex(branches, (arms) => ({
      type: '',
      loc: range(arms[0]),
      locations: arms.map(range),
      line: arms[0]?.[0] ?? 0,
    })),
    s: byIndex(statements, (span) => span[4]),
    f: byIndex(functions, (span) => span[4]),
    b: byIndex(branches, (arms) => arms.map((span) => span[4])),
    ...(unloaded && { all: true }),
  };
}

/** Lists each key that `labels` may have, with its span and with a location that is the same in every shard. */
function labelled({
  statements,
  branches,
}: Pick<FileCoverage, 'statements' | 'branches'>): [key: string, span: CoverageSpan, place: string][] {
  return [
    ...statements.map((span, at): [string, CoverageSpan, string] => [`s${at}`, span, `s${placeOf(span)}`]),
    ...branches.flatMap((arms, at) =>
      arms.map((span, arm): [string, CoverageSpan, string] => [`${at}.${arm}`, span, `${placeOf(arms[0])} ${arm}`]),
    ),
  ];
}

/** Adds up the coverage of one file in two shards. It may change `a`. */
export function mergeFile(a: FileCoverage, b: FileCoverage): FileCoverage {
  const [left, right] = [spansOf(a), spansOf(b)];
  if (
    left.length === right.length &&
    left.every((span, at) => span.every((value, field) => field === 4 || value === right[at]?.[field]))
  ) {
    for (const [at, span] of left.entries()) span[4] += (right[at] as CoverageSpan)[4];
    return { ...a, labels: { ...b.labels, ...a.labels } };
  }
  // V8 lists only the blocks that it compiled, so shards differ. Istanbul's merge is what the runners use for their workers.
  const map = istanbul.createCoverageMap({ [a.file]: toIstanbul(a) });
  map.addFileCoverage(toIstanbul(b));
  const { statements, functions, branches, unloaded } = readCoverageMap(map)[0] as RawCoverage;
  const known = new Map(
    [a, b].flatMap((file) =>
      labelled(file).flatMap(([key, , place]): [string, Branch][] =>
        file.labels[key] ? [[place, file.labels[key]]] : [],
      ),
    ),
  );
  const labels = labelled({ statements, branches }).flatMap(([key, , place]) =>
    known.has(place) ? [[key, known.get(place)]] : [],
  );
  return { ...a, statements, functions, branches, unloaded, labels: Object.fromEntries(labels) };
}

/** Drops the labels of arms that another shard has run. */
export function withCurrentLabels(file: FileCoverage): FileCoverage {
  const labels = labelled(file).flatMap(([key, span]) =>
    file.labels[key] && !span[4] ? [[key, file.labels[key]]] : [],
  );
  return { ...file, labels: Object.fromEntries(labels) };
}
