import type { Hunk } from './hunks.ts';

// This is a heuristic that goes by indentation. A parser would be exact, but every test run would have to load it.

/** Longer lines are generated, and are cut to this so that the patterns stay quick. */
const LONGEST_HEADER = 300;
/** This many edited lines of a hunk are looked up. */
const MOST_LINES = 200;
const NAME = String.raw`([\p{ID_Start}_$#][\p{ID_Continue}$]*)`;
const MODIFIERS = String.raw`(?:(?:export|default|const|let|var|public|private|protected|static|override|readonly|async|get|set)\s+)*`;
const ASSIGNED = String.raw`^${MODIFIERS}(?:[\w$]+\.)*${NAME}\s*(?:(?::[^=]*)?=|:)\s*(?:(?:React\.)?(?:memo|forwardRef|useCallback)\()?(?:async\s*)?`;
const HEADERS = [
  // function total(
  String.raw`^${MODIFIERS}function\b[\s*]*${NAME}`,
  // const total = (items) =>      total: function (      exports.total = async item =>      const Row = memo((props) => {
  String.raw`${ASSIGNED}(?:function\b|[\w$]+\s*=>|(?:<.*>)?\(.*\)\s*(?::[^=]+)?=>)`,
  // total(items): number {      It is no method if it holds a string or a function, as a call with a callback does.
  String.raw`^(?!.*\bfunction\b)${MODIFIERS}\*?${NAME}\s*(?:<.*>)?\((?:[^'"\x60]*|.*=\s*['"].*)\)\s*(?::.+)?\{$`,
];
const KEYWORD = /^(if|for|while|switch|catch|with|return|function|await|async)$/;

let patterns: RegExp[] | undefined;

function nameIn(header: string): string | undefined {
  patterns ??= HEADERS.map((source) => new RegExp(source, 'u'));
  const text = header.trim().slice(0, LONGEST_HEADER);
  return patterns.map((pattern) => pattern.exec(text)?.[1]).find((name) => name && !KEYWORD.test(name));
}

/** Names the innermost named function that holds code with this indentation, when that code comes after `lines[index]`. */
function enclosing(lines: string[], index: number, indent: number): string | undefined {
  let depth = indent;
  let closer = '';
  for (let at = index; at >= 0 && depth > 0; at--) {
    const line = lines[at] as string;
    const own = line.search(/\S/);
    if (own < 0 || own >= depth || /^(\/[/*]|\*[\s/]|\*$)/.test(line.slice(own))) continue;
    const text = line.slice(own, own + LONGEST_HEADER).trimEnd();
    // A line such as ") {", "} else {" or "{" continues a header that has the same indentation.
    if (/^[)\]}>]|^\{$/.test(text)) {
      [depth, closer] = [own + 1, text + closer];
      continue;
    }
    const name = nameIn(text + closer);
    if (name) return name;
    [depth, closer] = [own, ''];
  }
  return undefined;
}

/** Names the functions that these hunks edit, in the order of the file. `lines` are those of the new text. */
export function editedFunctions(lines: string[], hunks: Hunk[]): string[] {
  const names = hunks.flatMap(({ line, added, removed }) => {
    const texts = (added.length ? added : removed).slice(0, MOST_LINES);
    // Removed lines are looked up where they stood.
    const around = added.length ? lines : [...lines.slice(0, line - 1), ...texts];
    return texts.map((text, offset) =>
      text.trim() ? (nameIn(text) ?? enclosing(around, line + offset - 2, text.search(/\S/))) : undefined,
    );
  });
  return [...new Set(names.filter((name) => name !== undefined))];
}
