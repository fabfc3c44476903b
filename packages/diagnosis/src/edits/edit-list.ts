import { groupBy } from '@testwire/core/util';
import type { FileVersion, Hunk } from '@testwire/history';
import { hunksBetween, isLockfile, isSecretFile, linesOf } from '@testwire/history';
import { type FileChange, isSameVersion } from './baseline.ts';

// Text is read as Latin-1 here, which keeps every byte whatever the file's encoding is.

/** The smallest thing that a trial can undo. `whole` is for a file that is added, deleted, binary, a link or a lockfile. */
export type Edit =
  | { kind: 'whole' | 'rename' | 'mode' | 'endings'; change: FileChange }
  | { kind: 'lines'; change: FileChange; hunk: Hunk; oldLine: number };

export type LineEdit = Extract<Edit, { kind: 'lines' }>;

export function isText(version: FileVersion | undefined): version is FileVersion {
  return version !== undefined && version.mode !== 'link' && !version.content.includes(0);
}

export const textOf = (version: FileVersion | undefined): string | undefined =>
  isText(version) ? String(version.content) : undefined;

/** Gives an edit's lines decoded as UTF-8. A file that was added is one hunk. */
export function hunksOf(edit: Edit): Hunk[] {
  const decoded = (lines: string[]): string[] => linesOf(Buffer.from(lines.join(''), 'latin1').toString());
  if (edit.kind === 'lines')
    return [{ line: edit.hunk.line, removed: decoded(edit.hunk.removed), added: decoded(edit.hunk.added) }];
  const { before, after } = edit.change;
  const added = edit.kind === 'whole' && !before ? linesOf(textOf(after) ?? '') : [];
  return added.length ? [{ line: 1, removed: [], added }] : [];
}

/** Says whether a file is, or was before a rename, named like a secret. Its content is in no patch and no diff. */
export function isSecretChange({ file, from }: FileChange): boolean {
  return isSecretFile(file) || (from !== undefined && isSecretFile(from));
}

/** Splits text into lines that keep their endings. */
function exactLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** Returns the line ending of a text, if it has only one kind. */
function endingOf(text: string): string | undefined {
  const [crlf, lf] = [text.includes('\r\n'), /(?<!\r)\n/.test(text)];
  return crlf === lf ? undefined : crlf ? '\r\n' : '\n';
}

function lineEdits(change: FileChange, before: string, after: string): LineEdit[] {
  const [old, now] = [exactLines(before), exactLines(after)];
  // The diff ignores line endings, so they are replaced with characters outside Latin-1 first.
  const spelled = (lines: string[]): string =>
    lines.map((line) => line.replaceAll('\r', '␍').replace('\n', '␊')).join('\n');
  let shift = 0;
  return hunksBetween(spelled(old), spelled(now)).map(({ line, removed, added }) => {
    const oldLine = line + shift;
    shift += removed.length - added.length;
    const hunk = {
      line,
      removed: old.slice(oldLine - 1, oldLine - 1 + removed.length),
      added: now.slice(line - 1, line - 1 + added.length),
    };
    return { kind: 'lines', change, hunk, oldLine };
  });
}

/** Splits a file's change into edits. Undoing all of them gives the earlier version, byte for byte. */
export function editsOf(change: FileChange): Edit[] {
  const { before, after, from } = change;
  const edits: Edit[] = from === undefined ? [] : [{ kind: 'rename', change }];
  if (!isText(before) || !isText(after) || isLockfile(change.file))
    return isSameVersion(before, after) ? edits : [...edits, { kind: 'whole', change }];
  if (before.mode !== after.mode) edits.push({ kind: 'mode', change });
  const [old, now] = [before.content.toString('latin1'), after.content.toString('latin1')];
  const [oldEnding, ending] = [endingOf(old), endingOf(now)];
  // An editor that converts a file's line endings must not hide the one line that was really edited.
  if (!oldEnding || !ending || oldEnding === ending) return [...edits, ...lineEdits(change, old, now)];
  return [...edits, { kind: 'endings', change }, ...lineEdits(change, old.replaceAll(oldEnding, ending), now)];
}

function versionWithout({ before, after }: FileChange, edits: Edit[]): FileVersion | undefined {
  const undoes = (kind: Edit['kind']): boolean => edits.some((edit) => edit.kind === kind);
  if (undoes('whole') || !before || !after) return before;
  const now = after.content.toString('latin1');
  const lines = exactLines(now);
  const hunks = edits.flatMap((edit) => (edit.kind === 'lines' ? edit.hunk : [])).sort((a, b) => b.line - a.line);
  for (const { line, removed, added } of hunks) lines.splice(line - 1, added.length, removed.join(''));
  let text = lines.join('');
  if (undoes('endings'))
    text = text.replaceAll(endingOf(now) as string, endingOf(before.content.toString('latin1')) as string);
  return { content: Buffer.from(text, 'latin1'), mode: (undoes('mode') ? before : after).mode };
}

/** Gives what each affected path holds once these edits are undone. A path with no version is removed. */
export function filesWithout(edits: Edit[]): Map<string, FileVersion | undefined> {
  const files = new Map<string, FileVersion | undefined>();
  for (const [change, own] of groupBy(edits, (edit) => edit.change)) {
    const isMovedBack = own.some(({ kind }) => kind === 'rename');
    if (isMovedBack) files.set(change.file, undefined);
    files.set((isMovedBack && change.from) || change.file, versionWithout(change, own));
  }
  return files;
}

/** Gives what each path that these edits affect holds now. */
export function filesWith(edits: Edit[]): Map<string, FileVersion | undefined> {
  const files = new Map<string, FileVersion | undefined>();
  for (const { change } of edits) {
    if (change.from !== undefined) files.set(change.from, undefined);
    files.set(change.file, change.after);
  }
  return files;
}

/** Two baselines may have an edit in common. This is equal for such edits. */
export function identityOf(edit: Edit): string {
  return JSON.stringify([edit.change.file, edit.kind, edit.kind === 'lines' && edit.hunk]);
}
