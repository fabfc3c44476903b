import type { TextCleaner } from '@testwire/core/analysis';
import { at } from '@testwire/core/analysis';
import { clip, compareText, plural } from '@testwire/core/util';
import type { Hunk } from '@testwire/history';
import { hunksBetween, linesOf, rangesOf, shownDiff } from '@testwire/history';
import { isSecretChange, textOf } from '../edits/edit-list.ts';
import type { Proof, Untested, Verdict } from '../schema.ts';
import type { NewTest } from './new-tests.ts';
import { applySplices } from './source-edits.ts';
import type { Unit } from './unit.ts';
import { encloses } from './unit.ts';

/** The budget cuts a list from its end, so what needs work comes first. */
const ORDER: Verdict['verdict'][] = ['failing', 'passes_anyway', 'unknown', 'proves'];
const LONGEST_DIFF = 600;

/** `stopped` is the reason for the tests that have no verdict. */
export function showTests(tests: NewTest[], stopped: string, cleaner: TextCleaner): Verdict[] {
  const clean = (text?: string): string | undefined => text && cleaner.clean(text);
  return tests
    .filter(({ isIndirect, finding }) => !isIndirect || finding?.verdict === 'proves' || finding?.verdict === 'failing')
    .map(({ file, name, declared, result, finding = { verdict: 'unknown', reason: stopped } }) => ({
      at: at({ file, line: declared?.line ?? null }),
      test: cleaner.redactName(name),
      project: result?.project,
      verdict: finding.verdict,
      without: clean(finding.without),
      reason: clean(finding.reason),
    }))
    .sort((a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict));
}

export function hunksOf({ change, how, splices, body, line }: Unit): Hunk[] {
  const now = textOf(change.after) ?? '';
  if (how === 'empty' && line) return [{ line, removed: [], added: linesOf(now).slice(line - 1, body?.lastLine) }];
  // A splice has semicolons around it only to separate it from the statements beside it.
  const bare = splices?.map((splice) => ({ ...splice, text: splice.text.replace(/^\n;(.*);\n$|^(.*);$/s, '$1$2') }));
  const own = bare?.map((splice) => (splice.start === splice.end ? { ...splice, text: `\n${splice.text}` } : splice));
  return hunksBetween(own ? applySplices(now, own) : (textOf(change.before) ?? ''), now);
}

export function showUntested(
  untested: Map<Unit, Untested['reason']>,
  shown: (file: string) => string,
  cleaner: TextCleaner,
): Untested[] {
  // An untested function is listed without the functions inside it.
  return [...untested]
    .filter(([unit]) => ![...untested.keys()].some((outer) => encloses(outer, unit)))
    .map(([unit, reason]) => {
      const [{ change }, hunks] = [unit, hunksOf(unit)];
      const texts = { file: change.file, before: textOf(change.before), after: textOf(change.after) };
      const diff = isSecretChange(change) ? undefined : shownDiff(texts, hunks, cleaner);
      return { file: shown(change.file), ranges: rangesOf(hunks), reason, diff: diff && clip(diff, LONGEST_DIFF) };
    })
    .sort((a, b) => compareText(a.file, b.file) || Number.parseInt(a.ranges, 10) - Number.parseInt(b.ranges, 10));
}

/** `editsSource` is false where the tests were tried against emptied functions. */
export function headlineOf({ tests, untested, unchecked }: Proof['data'], editsSource: boolean): string {
  const lacking = editsSource ? 'the change' : 'the code under test';
  const parts = ORDER.flatMap((verdict) => {
    const { length: count } = tests.filter((test) => test.verdict === verdict);
    const s = count === 1 ? 's' : '';
    const phrase = {
      failing: `fail${s} now`,
      passes_anyway: `${s ? 'passes' : 'pass'} without ${lacking}`,
      unknown: `${s ? 'has' : 'have'} no verdict`,
      proves: editsSource ? `prove${s} the change` : `fail${s} without ${lacking}`,
    };
    return count && (verdict !== 'proves' || count === tests.length) ? { count, phrase: phrase[verdict] } : [];
  });
  const all = plural(tests.length, 'new test');
  const lead = (count: number): string => (count === tests.length ? all : `${count} of ${all}`);
  return [
    ...(tests.length ? [] : ['No test is new or changed']),
    ...parts.map(({ count, phrase }, index) => `${index ? count : lead(count)} ${phrase}`),
    ...(untested.length ? [`no test notices ${plural(untested.length, 'edit')}`] : []),
    ...(unchecked ? [`${plural(unchecked, 'edit')} not checked`] : []),
  ].join('; ');
}
