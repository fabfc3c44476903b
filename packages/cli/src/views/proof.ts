import type { Colours } from '@testwire/core/formats';
import { headlineView } from '@testwire/core/formats';
import { groupBy, plural, visibleLine } from '@testwire/core/util';
import type { Proof } from '@testwire/diagnosis/schema';
import { editLines } from './diagnosis.ts';
import { joinBlocks, noticeLines } from './layout.ts';

type Test = Proof['data']['tests'][number];

const MOST_TESTS = 20;
const MOST_EDITS = 10;

const VERDICTS: Record<Test['verdict'], [title: string, mark: string, colour: 'red' | 'yellow' | 'green']> = {
  failing: ['Failing now', '✗', 'red'],
  passes_anyway: ['Passing without the change too', '!', 'yellow'],
  unknown: ['No verdict', '?', 'yellow'],
  proves: ['Failing without the change, as they should', '✓', 'green'],
};
const REASONS = { not_run: 'No test runs these edits', unnoticed: 'Every test passes without these edits' };

function section<T>(title: string, items: T[], most: number, lines: (item: T) => string[], c: Colours): string[] {
  const rest = items.length > most ? [c.dim(`  and ${items.length - most} more; --json --budget 0 lists all`)] : [];
  return [`${c.bold(title)}: ${items.length}`, ...items.slice(0, most).flatMap(lines), ...rest];
}

function testLines({ at, test, project, verdict, without, reason = without }: Test, c: Colours): string[] {
  const [, mark, colour] = VERDICTS[verdict];
  const name = [at, project && `[${project}]`, test].filter(Boolean).join(' ');
  return [`  ${c[colour](mark)} ${visibleLine(name)}`, ...(reason ? [`    ${c.dim(visibleLine(reason))}`] : [])];
}

export function proofView(proof: Proof, c: Colours): string {
  const { since, trials, tests, untested } = proof.data;
  return joinBlocks([
    [headlineView(proof, c)],
    ...[...groupBy(tests, ({ verdict }) => verdict)].map(([verdict, same]) =>
      section(VERDICTS[verdict][0], same, MOST_TESTS, (test) => testLines(test, c), c),
    ),
    ...[...groupBy(untested, ({ reason }) => reason)].map(([reason, same]) =>
      section(REASONS[reason], same, MOST_EDITS, (edit) => editLines(edit, c), c),
    ),
    noticeLines(proof, c),
    trials ? [c.dim(`${plural(trials, 'trial')} on the change since ${since}`)] : [],
  ]);
}
