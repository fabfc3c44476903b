import type { OutlinedFunction, Parser } from '@testwire/syntax';
import type { FileEdit } from '../model/runs.ts';
import { type Hunk, oldStartLines } from './hunks.ts';

/** This many edited lines of a hunk are looked up. */
const MAX_LINES = 200;
/** This excludes computed keys, string keys and anonymous default exports. */
const IDENTIFIER = /^(?!default$)[\p{ID_Start}_$#][\p{ID_Continue}$]*$/u;

/** Names the function that starts on a line, or else the innermost named one around it. */
function nameAt(outline: OutlinedFunction[], line: number): string | undefined {
  const around = outline.filter(
    ({ name = '', firstLine, lastLine }) => firstLine <= line && line <= lastLine && IDENTIFIER.test(name),
  );
  return (around.find(({ firstLine }) => firstLine === line) ?? around.at(-1))?.name;
}

/**
 * Names the functions that the `wanted` ones of a file's hunks edit, in the order of the file. A removal is looked up in the earlier text,
 * and so is every edit if the new text does not parse.
 */
export function editedFunctions(
  { file, before, after }: FileEdit,
  hunks: Hunk[],
  outlineOf: Parser['outlineOf'],
  wanted: Hunk[] = hunks,
): string[] {
  const now = outlineOf(file, after ?? '');
  const needsEarlier = !now || hunks.some(({ added }) => !added.length);
  const earlier = (needsEarlier && outlineOf(file, before ?? '')) || [];
  const oldLines = oldStartLines(hunks);
  const names = hunks.flatMap((hunk, at) => {
    const { line, added, removed } = hunk;
    const oldLine = oldLines[at] as number;
    if (!wanted.includes(hunk)) return [];
    const namesIn = (outline: OutlinedFunction[], first: number, texts: string[]): string[] =>
      texts.slice(0, MAX_LINES).flatMap((text, offset) => (text.trim() && nameAt(outline, first + offset)) || []);
    if (now && added.length) return namesIn(now, line, added);
    if (removed.length) return namesIn(earlier, oldLine, removed);
    // Lines that were inserted are inside the functions that began before them.
    const begun = earlier.filter(({ firstLine }) => firstLine < oldLine);
    return nameAt(begun, oldLine) ?? [];
  });
  return [...new Set(names)];
}
