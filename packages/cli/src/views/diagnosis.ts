import { atRanges } from '@testwire/core/analysis';
import type { Colours } from '@testwire/core/formats';
import { headlineView } from '@testwire/core/formats';
import type { Options } from '@testwire/core/model';
import type { Writer } from '@testwire/core/system';
import { now } from '@testwire/core/system';
import { plural, quote, visibleLine } from '@testwire/core/util';
import type { Diagnosis } from '@testwire/diagnosis/schema';
import { joinBlocks, noticeLines } from './layout.ts';

type Cause = Diagnosis['data']['causes'][number];

const MOST_TESTS = 5;
const MOST_FILES = 10;
/** Each line costs an agent tokens, so it gets progress only this often. */
const QUIET_MS = 15_000;

const TITLES: Record<Cause['verdict'], string> = {
  edit: 'Broken by an edit',
  preexisting: 'Failing before these edits',
  never_passed: 'New, and failing on the old source too',
  not_reproduced: 'Passing when run again with nothing undone',
  unknown: 'Cause unknown',
};

export function editLines({ file, ranges, change, diff }: NonNullable<Cause['edits']>[number], c: Colours): string[] {
  const paint = (line: string): string =>
    (line[0] === '-' ? c.red : line[0] === '+' ? c.green : c.dim)(visibleLine(line));
  return [
    `  ${c.cyan(visibleLine(atRanges({ file, ranges })))}${change ? ` (${visibleLine(change)})` : ''}`,
    ...(diff?.split('\n').map((line) => `    ${paint(line)}`) ?? []),
  ];
}

/** In a folder below the repository's root, git silently skips the files of a patch that lie outside that folder. */
function applyCommand(patch: string, edits: NonNullable<Cause['edits']>): string {
  const parentPaths = edits.map(({ file }) => /^(\.\.\/)*/.exec(file)?.[0] ?? '');
  const up = parentPaths.reduce((most, parentPath) => (parentPath.length > most.length ? parentPath : most), '');
  return up ? `git -C ${up.slice(0, -1)} apply < ${quote(patch)}` : `git apply ${quote(patch)}`;
}

function causeLines({ verdict, count, tests, edits = [], undo, alsoBreaks, reason }: Cause, c: Colours): string[] {
  const rest = (total: number, shown: number, noun: string): string[] =>
    total > shown ? [c.dim(`  and ${plural(total - shown, `more ${noun}`)}`)] : [];
  return [
    `${c.bold(TITLES[verdict])}: ${plural(count, 'test')}`,
    ...tests.slice(0, MOST_TESTS).map(({ at, test }) => `  ${c.red('✗')} ${visibleLine(`${at} ${test}`.trim())}`),
    ...rest(count, MOST_TESTS, 'test'),
    ...(reason ? [`  ${visibleLine(reason)}`] : []),
    ...(verdict === 'unknown' && edits.length ? [c.dim('  Still in question:')] : []),
    ...edits.slice(0, MOST_FILES).flatMap((edit) => editLines(edit, c)),
    ...rest(edits.length, MOST_FILES, 'file'),
    ...(alsoBreaks ? [c.yellow(`  Undoing this breaks ${plural(alsoBreaks, 'other test')} in the same files.`)] : []),
    ...(undo ? [`  ${c.dim('Undo:')} ${visibleLine(applyCommand(undo, edits))}`] : []),
  ];
}

export function diagnosisView(diagnosis: Diagnosis, c: Colours): string {
  const { edits, trials, causes } = diagnosis.data;
  return joinBlocks([
    [headlineView(diagnosis, c)],
    ...causes.map((cause) => causeLines(cause, c)),
    noticeLines(diagnosis, c),
    trials ? [c.dim(`${plural(trials, 'trial')} among ${plural(edits, 'edit')}`)] : [],
  ]);
}

/** Reports each trial as it starts. On a terminal each line overwrites the last, and `clear` erases it. */
export function trialProgress(
  writer: Writer,
  { mode, options, onTerminal }: { mode: 'ai' | 'human'; options: Options; onTerminal: boolean },
): { show(trial: { number: number; undone: number; files: number }): void; clear(): void } {
  const erase = onTerminal && mode === 'human' && options.progress !== 'none' ? '\r\u001b[K' : '';
  const write = (text: string): void => {
    writer.write(text);
    writer.flush();
  };
  // Without `brief`, the first line comes at once.
  let last = options.brief ? now() : Number.NEGATIVE_INFINITY;
  return {
    show({ number, undone, files }) {
      if (options.progress === 'none' || (mode === 'ai' && options.progress === 'auto' && now() - last < QUIET_MS))
        return;
      last = now();
      const edits = undone ? plural(undone, 'edit') : 'nothing';
      write(
        `${erase}testwire: trial ${number}, ${plural(files, 'test file')} with ${edits} undone${erase ? '' : '\n'}`,
      );
    },
    clear: () => write(erase),
  };
}
