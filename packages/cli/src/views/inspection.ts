import type { Colours } from '@testwire/core/formats';
import { plural, visibleLine } from '@testwire/core/util';
import type { Inspection } from '@testwire/inspector/schema';
import { joinBlocks, noticeLine, type Row } from './layout.ts';

type Data = Inspection['data'];

/** A longer name, such as that of an expression, does not push the other values to the right. */
const WIDEST_NAME = 24;

function rows(entries: Row[], indent: string, c: Colours): string[] {
  const width = Math.max(0, ...entries.map(([name]) => (name.length > WIDEST_NAME ? 0 : name.length)));
  return entries.map(
    ([name, value]) => `${indent}${visibleLine(name).padEnd(width)} ${c.dim('=')} ${visibleLine(value)}`,
  );
}

function frameLines(
  { at, function: name, variables, expressions, before }: Data['frames'][number],
  c: Colours,
): string[] {
  const entries = Object.entries({ ...variables, ...expressions });
  const title = `${c.cyan(visibleLine(at))} in ${visibleLine(name)}${before ? c.dim(', before this statement ran') : ''}`;
  return [title, ...(entries.length ? rows(entries, '  ', c) : [c.dim('  no variables')])];
}

function title(subject: string, count: string, { capped, note }: { capped?: true; note?: string }, c: Colours): string {
  return `${subject}: ${capped ? 'over ' : ''}${count}${note ? c.yellow(`. ${visibleLine(note)}`) : ''}`;
}

function sampleTitle(label: string, loading: true | undefined, c: Colours): string {
  return c.dim(`  ${label}${loading ? ', while the test file loaded' : ''}`);
}

/** After the first sample, only the variables that changed are shown. */
function pointLines(point: NonNullable<Data['points']>[number], c: Colours): string[] {
  const samples = point.samples.flatMap(({ hit, loading, variables, expressions = {} }, at) => {
    const earlier = point.samples[at - 1]?.variables;
    const changed = Object.entries(variables).filter(([name, value]) => earlier?.[name] !== value);
    const same = changed.length < Object.keys(variables).length;
    const label = `hit ${hit}${same ? (changed.length ? ', what changed' : ', no variable changed') : ''}`;
    return [sampleTitle(label, loading, c), ...rows([...changed, ...Object.entries(expressions)], '    ', c)];
  });
  return [title(c.cyan(visibleLine(point.at)), plural(point.hits, 'hit'), point, c), ...samples];
}

function callLines(calls: NonNullable<Data['calls']>[number], c: Colours): string[] {
  const samples = calls.samples.flatMap(({ call, loading, arguments: given, returned, threw }) => [
    sampleTitle(`call ${call}`, loading, c),
    ...rows(Object.entries(given), '    ', c),
    threw !== undefined
      ? `    ${c.red('threw')} ${visibleLine(threw)}`
      : `    ${returned === undefined ? c.dim('its end was not seen') : `${c.green('returned')} ${visibleLine(returned)}`}`,
  ]);
  const subject = `${visibleLine(calls.function)} at ${c.cyan(visibleLine(calls.at))}`;
  return [title(subject, plural(calls.count, 'call'), calls, c), ...samples];
}

/** The document's own status says whether the inspection worked. The view starts with the test's status instead. */
function testLines({ at, test, status, error }: Data['test'], c: Colours): string[] {
  const verdict = { passed: c.green('passed'), failed: c.red('failed'), unknown: c.yellow('no result') }[status];
  const first = `${c.bold(verdict)} ${c.cyan(visibleLine(at))} ${visibleLine(test)}`.trimEnd();
  return [first, ...(error ? [c.red(visibleLine(error))] : [])];
}

export function inspectionView(document: Inspection, c: Colours): string {
  const { test, frames, framesOmitted, thrown = [], points = [], calls = [], ran = [], ranOmitted } = document.data;
  const notices = [...document.errors, ...document.warnings].flatMap((notice) => [
    noticeLine(notice, c),
    ...('details' in notice && notice.details ? [c.dim(`  ${visibleLine(notice.details)}`)] : []),
  ]);
  return joinBlocks([
    testLines(test, c),
    ...frames.map((frame) => frameLines(frame, c)),
    framesOmitted ? [c.dim(`The list leaves out ${plural(framesOmitted, 'frame')} from the middle of the stack.`)] : [],
    [
      ...(thrown.length ? ['Errors that were thrown and caught:'] : []),
      ...thrown.map(
        ({ at, error, count }) =>
          `  ${c.cyan(visibleLine(at))} ${visibleLine(error)}${count > 1 ? c.dim(` (${count} times)`) : ''}`,
      ),
    ],
    ...points.map((point) => pointLines(point, c)),
    ...calls.map((one) => callLines(one, c)),
    [
      ...(ran.length ? ['Functions that the test ran, the rarest first:'] : []),
      ...ran.map((one) => `  ${visibleLine(one.function)} at ${c.cyan(visibleLine(one.at))}`),
      ...(ranOmitted ? [c.dim(`  and ${ranOmitted} more`)] : []),
    ],
    notices,
  ]);
}
