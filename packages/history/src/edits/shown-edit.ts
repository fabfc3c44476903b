import type { TextCleaner } from '@testwire/core/analysis';
import { LIMITS } from '@testwire/core/util';
import type { FileEdit } from '../model/runs.ts';
import { isSecretFile } from './file-kinds.ts';
import { diffOf, type Hunk, hunksBetween } from './hunks.ts';

const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY/;

export function holdsPrivateKey(text: string): boolean {
  return PRIVATE_KEY.test(text);
}

/** A file that is binary or too large has no hunks. */
export function hunksOf({ before, after }: FileEdit): Hunk[] {
  return before === undefined || after === undefined ? [] : hunksBetween(before, after);
}

/** Writes an edit for the output, with secrets redacted. Returns undefined when the file's content must not be shown. */
export function shownDiff(edit: Omit<FileEdit, 'fromCommit'>, hunks: Hunk[], cleaner: TextCleaner): string | undefined {
  const isSecret = isSecretFile(edit.file) || [edit.before, edit.after].some((text) => text && holdsPrivateKey(text));
  return isSecret || !hunks.length ? undefined : cleaner.clean(diffOf(hunks), LIMITS.message);
}
