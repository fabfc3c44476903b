import { at } from '@testwire/core/analysis';
import type { Reach } from '@testwire/core/model';
import type { Workspace } from '@testwire/core/system';
import { compareText, groupBy, oneLine, unlessEmpty } from '@testwire/core/util';
import type { RanFunction } from './protocol.ts';
import type { Inspection } from './schema.ts';

const MOST_LISTED = 12;

/** Counts the test files that ran each function, according to their stored footprints. */
function countTestFiles(functions: RanFunction[], others: Reach[]): Map<RanFunction, number> {
  const testFiles = new Map(functions.map((one) => [one, 0]));
  const byFile = groupBy(functions, ({ file }) => file);
  for (const reach of others)
    for (const [file, own] of byFile) {
      const known = reach.files.get(file)?.functions?.() ?? [];
      for (const one of own)
        if (known.find(({ firstLine }) => firstLine >= one.line)?.ran)
          testFiles.set(one, (testFiles.get(one) ?? 0) + 1);
    }
  return testFiles;
}

/** Lists the functions that a test ran. Those that the fewest `others` ran come first, and then those that it called least. */
export function listRan(
  functions: RanFunction[],
  others: Reach[],
  workspace: Workspace,
): Pick<Inspection['data'], 'ran' | 'ranOmitted'> {
  const testFiles = countTestFiles(functions, others);
  const distinct = [...groupBy(functions, ({ file, line, name }) => [file, line, name].join('\0')).values()].map(
    ([first]) => first,
  );
  const ran = distinct
    .sort(
      (a, b) =>
        (testFiles.get(a) ?? 0) - (testFiles.get(b) ?? 0) ||
        a.calls - b.calls ||
        compareText(a.file, b.file) ||
        a.line - b.line,
    )
    .slice(0, MOST_LISTED)
    .map(({ file, line, name }) => ({ function: oneLine(name, 60), at: at({ file: workspace.relative(file), line }) }));
  return { ran: unlessEmpty(ran), ranOmitted: distinct.length - ran.length || undefined };
}
