import { at } from '@testwire/core/analysis';
import type { Workspace } from '@testwire/core/system';
import { compareText, groupBy, oneLine, unlessEmpty } from '@testwire/core/util';
import type { RanFunction } from './protocol.ts';
import type { Inspection } from './schema.ts';

const MOST_LISTED = 12;

/** Lists the functions that a test ran. Those that it called least often come first, since shared helpers are called most. */
export function listRan(
  functions: RanFunction[],
  workspace: Workspace,
): Pick<Inspection['data'], 'ran' | 'ranOmitted'> {
  const distinct = [...groupBy(functions, ({ file, line, name }) => [file, line, name].join('\0')).values()].map(
    ([first]) => first,
  );
  const ran = distinct
    .sort((a, b) => a.calls - b.calls || compareText(a.file, b.file) || a.line - b.line)
    .slice(0, MOST_LISTED)
    .map(({ file, line, name }) => ({ function: oneLine(name, 60), at: at({ file: workspace.relative(file), line }) }));
  return { ran: unlessEmpty(ran), ranOmitted: distinct.length - ran.length || undefined };
}
