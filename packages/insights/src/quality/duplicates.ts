import { count } from '@testwire/core/model';
import { round2 } from '@testwire/core/util';
import * as v from 'valibot';
import { localPath, readReport } from './report.ts';
import { DUPLICATE, type Smell } from './smells.ts';

const EXPECTED = 'the jscpd-report.json that jscpd --reporters json writes';
const LONG_BLOCK = 50;

const place = v.object({ name: v.string(), start: count });
const JscpdSchema = v.object({
  duplicates: v.array(v.object({ lines: count, firstFile: place, secondFile: place })),
  statistics: v.object({ total: v.object({ lines: count, percentage: v.pipe(v.number(), v.minValue(0)) }) }),
});

export interface Duplication {
  /** Duplicated lines, as a percentage of all lines. */
  percentage: number;
  blocks: Smell[];
}

/** Undefined when jscpd checked no file. */
export async function readDuplicates(file: string, cwd: string): Promise<Duplication | undefined> {
  const { duplicates, statistics } = (await readReport(file, EXPECTED)).parse(JscpdSchema);
  if (!statistics.total.lines) return undefined;
  const blocks = duplicates.map(({ lines, firstFile, secondFile }): Smell => {
    const other = localPath(cwd, secondFile.name);
    return {
      type: DUPLICATE,
      file: localPath(cwd, firstFile.name),
      line: firstFile.start,
      severity: lines >= LONG_BLOCK ? 'high' : 'medium',
      message: `${lines} lines are repeated at ${other}:${secondFile.start}`,
      tool: 'jscpd',
      copy: { lines, file: other },
    };
  });
  return { percentage: round2(statistics.total.percentage), blocks };
}
