import path from 'node:path';
import { groupBy } from '@testwire/core/util';
import { isSourceFile } from '@testwire/history';
import { isTypeScript, outlineOf } from '@testwire/syntax';
import type { FileChange } from '../edits/baseline.ts';
import { usesIn } from '../edits/candidates.ts';
import type { Edit } from '../edits/edit-list.ts';
import { textOf } from '../edits/edit-list.ts';
import { defaultExportKey, scriptOf } from './code.ts';
import { ScriptDiff } from './script-diff.ts';
import type { Splice, Unit } from './unit.ts';
import { encloses } from './unit.ts';

const moduleOf = (file: string): string => file.replace(/(\/index)?\.\w+$/, '');

/** Lists the names that only the new text has, and those that only the old one declares. */
function unsharedNames(old: string, now: string): string[] {
  const [before, after] = [usesIn(old), usesIn(now)];
  const declared = Array.from(
    old.matchAll(/\b(?:const|let|var|function\*?|class)\s+([\w$]+)/g),
    ([, name = '']) => name,
  );
  return [...[...after].filter((name) => !before.has(name)), ...declared.filter((name) => !after.has(name))];
}

/** Applies splices to a text. One that lies inside another is left out. */
export function applySplices(text: string, splices: Splice[]): string {
  const isInsertion = ({ start, end }: Splice): number => Number(start === end);
  let [result, at] = ['', 0];
  for (const one of splices.toSorted((a, b) => a.start - b.start || isInsertion(b) - isInsertion(a) || b.end - a.end))
    if (one.start >= at) [result, at] = [result + text.slice(at, one.start) + one.text, one.end];
  return result + text.slice(at);
}

/** Matches the start of a file up to its first code. A runner reads its settings from a comment that stands first. */
const PREAMBLE = /^\uFEFF?(#![^\n]*\n)?(\s*\/\*.*?\*\/)?/s;

/** A partly reverted change seldom type-checks, and a type error proves nothing. This turns the check off for a file. */
function withoutTypeCheck(file: string, text: string): string {
  return isTypeScript(file) ? text.replace(PREAMBLE, (start) => `${start}// @ts-nocheck\n`) : text;
}

/** Makes an edit that, when a trial undoes it, gives the file this text. */
export function editTo({ file, after }: FileChange, text: string): Edit {
  const before = { content: Buffer.from(withoutTypeCheck(file, text)), mode: after?.mode ?? 'file' };
  return { kind: 'whole', change: { file, before, after } };
}

/** Makes the edits that a trial undoes to revert these units. */
export function editsFor(units: Unit[]): Edit[] {
  return [...groupBy(units, ({ change }) => change)].map(([change, own]) => {
    const { file, before, after } = change;
    if (own.some(({ splices }) => !splices)) return { kind: 'whole', change: { file, before, after } };
    const splices = own.flatMap((unit) => unit.splices ?? []);
    return editTo(change, applySplices(textOf(after) ?? '', splices));
  });
}

/** Splits all source edits of a change into units. */
export class SourceEdits {
  readonly units: Unit[] = [];
  /** The names of added values, which no trial removes. A default export or a data file is keyed as `/<basename>`. */
  readonly values = new Set<string>();
  /** A file that may declare types was edited. */
  readonly editsTypes: boolean;
  readonly #unsharedNames = new Set<string>();

  constructor(changes: FileChange[]) {
    this.editsTypes = changes.some(({ file }) => isTypeScript(file));
    const renames = changes.filter(({ from }) => from !== undefined);
    const removed = new Set<string>();
    for (const change of changes) {
      const { file, before, after, from } = change;
      const [old, now] = [before, after].map((version) => scriptOf(file, version ? textOf(version) : ''));
      const diff = old && now && new ScriptDiff(change, old, now, renames);
      for (const code of diff?.removed ?? []) removed.add(code);
      for (const name of diff?.values ?? []) this.values.add(name);
      const gone = after ? from : file;
      // A file that was put back would hide one that replaces it under the same name.
      if (gone && !changes.some((other) => other.after && moduleOf(other.file) === moduleOf(gone)))
        this.#addFile({ file: gone, before }, after || !isSourceFile(gone) ? 'import' : 'restore');
      if (diff && after) this.units.push(...diff.units);
      else if (before && after && !before.content.equals(after.content)) this.#addFile(change, 'undo');
      else if (!before) this.#addNewFile(change, changes);
      if (old && now) for (const name of unsharedNames(old.text, now.text)) this.#unsharedNames.add(name);
    }
    this.units = this.units.filter(({ code }) => !code || !removed.has(code));
  }

  /** Gives the names that may be missing once these units are reverted. A test that fails only for lack of one proves nothing. */
  missingWithout(units: Unit[]): Set<string> {
    return units.every(({ how, splices, removal }) => how === 'empty' && splices?.[0] !== removal)
      ? new Set()
      : this.#unsharedNames;
  }

  /** Adds the removed declarations that the old code of these units needs. */
  withDependencies(units: Unit[]): Unit[] {
    const all = new Set(units);
    const gone = this.units.filter(({ how }) => how === 'restore' || how === 'import');
    for (const { change, splices, how } of all) {
      if (how === 'empty') continue;
      const words = usesIn(splices?.map(({ text }) => text).join('\n') ?? textOf(change.before) ?? '');
      for (const unit of gone) {
        const isVisible = unit.how === 'restore' || !unit.splices || unit.change === change;
        if (isVisible && unit.names.some((name) => words.has(name))) all.add(unit);
      }
    }
    // Declarations that go back to one place must keep their order.
    return this.units.filter((unit) => all.has(unit));
  }

  /** Lists the units that revert the whole change. An added method is removed, or emptied if `words`, from the tests, has its name. */
  wholeChange(words: Set<string>): Unit[] {
    const undone = this.units.filter(({ how }) => how === 'undo');
    // A function that was added inside reverted code disappears with it.
    const isGone = (unit: Unit): boolean => unit.how === 'empty' && undone.some((outer) => encloses(outer, unit));
    const units = this.units.filter((unit) => unit.how !== 'import' && !isGone(unit));
    return this.withDependencies(units).map((unit) =>
      unit.removal && !unit.names.some((name) => words.has(name)) ? { ...unit, splices: [unit.removal] } : unit,
    );
  }

  #addFile(change: FileChange, how: Unit['how']): void {
    this.units.push({ change, how, names: [defaultExportKey(change.file)], isReported: how === 'undo' });
  }

  /** Adds the units of a new file that is not a script, such as data or a component with markup. */
  #addNewFile(change: FileChange, changes: FileChange[]): void {
    const { file, after } = change;
    const name = path.posix.basename(file);
    // Removing an imported file would only make its importer fail to load.
    if (!isSourceFile(file) && !changes.some((other) => other !== change && textOf(other.after)?.includes(name))) {
      this.#addFile(change, 'undo');
      return;
    }
    this.values.add(defaultExportKey(file));
    for (const { name, firstLine, lastLine, body } of outlineOf(file, textOf(after) ?? '') ?? []) {
      const splices = [{ ...body, text: body.isBlock ? '{}' : 'undefined' }];
      const place = { body: { firstLine, lastLine }, line: firstLine };
      if (name) this.units.push({ change, how: 'empty', splices, names: [name], isReported: true, ...place });
    }
  }
}
