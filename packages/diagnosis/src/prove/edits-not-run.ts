import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Reach, Warning } from '@testwire/core/model';
import { warning } from '@testwire/core/model';
import { prepareState, readText, Workspace, writeAtomically } from '@testwire/core/system';
import { attempt, compareText, hashJson, isWithin, memoize, plural, relativeTo } from '@testwire/core/util';
import { Checkout, hunksBetween, isSourceFile } from '@testwire/history';
import { baselineAt, changesSince } from '../edits/baseline.ts';
import { textOf } from '../edits/edit-list.ts';
import { Change } from './change.ts';
import { scriptOf } from './code.ts';
import { membersOf } from './members.ts';
import { executes } from './reach.ts';
import { hunksOf } from './report.ts';
import type { Unit } from './unit.ts';
import { encloses } from './unit.ts';

const MOST_NAMED = 3;

/** Lists the edits to source. A new file without functions is one edit, unless it has only types and imports. */
function unitsOf(change: Change): Unit[] {
  const { units } = change.source;
  const withoutFunctions = change.changes.flatMap((one): Unit[] => {
    const isLeftOut = one.before || change.belongsToTests(one.file) || units.some((unit) => unit.change === one);
    if (isLeftOut) return [];
    const script = scriptOf(one.file, textOf(one.after));
    const hasCode = !script || membersOf(script, script.program).some(({ kind }) => !/import|export/.test(kind));
    return hasCode ? [{ change: one, how: 'undo', names: [], isReported: true }] : [];
  });
  return [...units, ...withoutFunctions].filter(
    ({ isReported, change: { file, after } }) => isReported && after && isSourceFile(file) && change.isAtHome(file),
  );
}

/** Returns a function that maps a line of `after` to its range of lines in `before`. */
function earlierLines(before: string, after: string): (line: number) => [first: number, last: number] {
  const hunks = hunksBetween(before, after);
  return (line) => {
    let shift = 0;
    for (const { line: start, added, removed } of hunks) {
      if (line < start) break;
      if (line < start + added.length) return [start + shift, start + shift + removed.length - 1];
      shift += removed.length - added.length;
    }
    return [line + shift, line + shift];
  };
}

/** Returns a function that says whether a test file ran a unit. A reused pass may come from an older text, with other line numbers. */
function runCheckFor(unit: Unit, root: string): (reach: Reach) => boolean | undefined {
  const now = textOf(unit.change.after) ?? '';
  const linesIn = memoize((source: string) => earlierLines(source, now)(unit.body?.firstLine ?? 0));
  return (reach) => {
    const file = reach.files.get(path.join(root, unit.change.file));
    if (file?.isIndirect) return false;
    const source = unit.body && file?.functions && file.source?.();
    if (!source || source === now) return executes(reach, unit, root);
    const [first, last] = linesIn(source);
    // The pass was reused, so it has run no function that has changed since.
    return file?.functions?.().some(({ firstLine, ran }) => ran && first <= firstLine && firstLine <= last);
  };
}

/** Lists the edits that no test ran. It is empty if a test may have run code that was not recorded. */
function unitsNotRun(change: Change, reaches: Iterable<Reach>): Unit[] {
  let left = unitsOf(change).map((unit) => ({ unit, isRunBy: runCheckFor(unit, change.root) }));
  const scripts = new Set<string>();
  for (const reach of left.length ? reaches : []) {
    left = left.filter(({ isRunBy }) => !isRunBy(reach));
    if (!left.length || !reach.complete) return [];
    for (const [file, { isIndirect }] of reach.files)
      if (!isIndirect && isSourceFile(file) && isWithin(change.root, file)) scripts.add(file);
  }
  // Code that git ignores may have been built from any of the edits.
  for (const file of left.length ? change.scripts() : []) scripts.delete(path.join(change.root, file));
  const units = [...scripts].some(existsSync) ? [] : left.map(({ unit }) => unit);
  // A function that no test ran is listed without the functions inside it.
  return units.filter((unit) => !units.some((outer) => encloses(outer, unit)));
}

function describe(unit: Unit, cwd: string, root: string): { id: string; file: string; line: number; name?: string } {
  const hunks = hunksOf(unit);
  const name = unit.name ?? unit.names.find((one) => !one.startsWith('/'));
  const file = relativeTo(cwd, path.join(root, unit.change.file));
  const id = hashJson([file, name, hunks.map(({ added, removed }) => [added, removed])], 12);
  return { id, file, line: hunks[0]?.line ?? 1, name: name === 'default' ? undefined : name };
}

/** Warns of uncommitted source edits that no test ran. The state folder remembers those already named, so each is named once. */
export async function editsNotRun(cwd: string, stateDir: string, reaches: Iterable<Reach>): Promise<Warning[]> {
  const { gitRoot: root } = new Workspace(cwd);
  if (!root) return [];
  const checkout = new Checkout(root);
  const commit = checkout.code?.commit;
  const diff = commit && (await changesSince(baselineAt(commit), checkout));
  if (!diff) return [];
  const change = new Change(root, cwd, { ...diff, files: diff.files.filter(({ file }) => isSourceFile(file)) });
  const namedFile = path.resolve(cwd, stateDir, 'named', 'edits');
  const alreadyNamed = attempt(() => readText(namedFile).split('\n')) ?? [];
  const edits = unitsNotRun(change, reaches)
    .map((unit) => describe(unit, cwd, root))
    .sort((a, b) => compareText(a.file, b.file) || a.line - b.line);
  const named = edits.filter(({ id }) => !alreadyNamed.includes(id)).slice(0, MOST_NAMED);
  if (!named.length) return [];
  const kept = edits.filter((edit) => alreadyNamed.includes(edit.id) || named.includes(edit));
  prepareState(path.resolve(cwd, stateDir), 'named');
  writeAtomically(namedFile, kept.map(({ id }) => id).join('\n'));
  const list = named.map(({ file, line, name }) => `${file}:${line}${name ? ` ${name}` : ''}`).join(', ');
  const more = edits.length > named.length ? ` and ${edits.length - named.length} more` : '';
  return [warning('EDITS_NOT_RUN', `No test ran ${plural(edits.length, 'edit')}: ${list}${more}`)];
}
