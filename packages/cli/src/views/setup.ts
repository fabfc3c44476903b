import type { Colours } from '@testwire/core/formats';
import { headlineView } from '@testwire/core/formats';
import { visible, visibleLine } from '@testwire/core/util';
import type { Setup } from '@testwire/setup/edit/schema';

export function setupView(document: Setup, c: Colours): string {
  const paints = { created: c.green, edited: c.green, unchanged: c.dim, manual: c.yellow };
  const rows = document.data.files.flatMap(({ path, change, detail = '' }) => [
    `  ${paints[change](change.padEnd(9))}  ${visibleLine(path)}`,
    ...visible(detail)
      .split('\n')
      .map((line) => line && `             ${change === 'manual' ? line : c.dim(line)}`),
  ]);
  const notes = document.warnings.flatMap(({ message, details }) => [
    '',
    c.yellow(details ? `${message}. ${details}` : message),
  ]);
  return [headlineView(document, c), '', ...rows, ...notes].join('\n');
}
