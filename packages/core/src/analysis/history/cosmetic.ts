import jsTokens from 'js-tokens';

const SCRIPT = /\.[cm]?[jt]sx?$/i;
/** In these files `<T>` is a type and never the start of an element. */
const WITHOUT_JSX = /\.([cm]?ts|json)$/i;
/** A tool reads these comments, so an edit to one can change a test's result. */
const DIRECTIVE = /@(\w+-environment|jsx|ts-|flow|module-tag|vite-)|^\/\/\/\s*<|\b(istanbul|[cv]8) ignore|[#@]__\w+__/;
/** A line break after one of these words ends the statement. */
const ENDS_AT_BREAK = /^(return|throw|yield|break|continue|async)$/;

/** Says whether a line break between two tokens may stand for a semicolon. */
function breakMatters(previous: string, next: string, nextIsPunctuator: boolean): boolean {
  if (ENDS_AT_BREAK.test(previous) || /^(\+\+|--)$/.test(next)) return true;
  if (previous === '}' && /^(else|catch|finally)$/.test(next)) return false;
  return !nextIsPunctuator && /[\p{ID_Continue}$'"`)\]}]$|^(\+\+|--)$/u.test(previous);
}

/** Yields the tokens that give a script its meaning, each in one spelling. */
function* meaningOf(text: string, file: string): Generator<string> {
  const isJson = !SCRIPT.test(file);
  const tokens = WITHOUT_JSX.test(file) ? jsTokens(text) : jsTokens(text, { jsx: true });
  let [previous, broken, comma] = ['', false, false];
  for (const token of tokens) {
    const { type, value } = token;
    const isComment = type.endsWith('Comment') && type !== 'HashbangComment';
    if (isComment && (isJson || DIRECTIVE.test(value) || ('closed' in token && !token.closed))) yield value;
    if (isComment || type === 'WhiteSpace' || type === 'LineTerminatorSequence') {
      broken ||= /[\n\r\u2028\u2029]/.test(value);
      continue;
    }
    // A comma is held back, because one that comes last in a list is only layout.
    if (comma && !(type === 'Punctuator' && /^[)\]}]$/.test(value))) yield ',';
    comma = !isJson && type === 'Punctuator' && value === ',' && !/^[,([{]$/.test(previous);
    const isPunctuator = /Punctuator|^Template(Middle|Tail)|^JSX/.test(type);
    if (broken && previous && breakMatters(previous, value, isPunctuator)) yield '\n';
    if (type === 'JSXText') yield value.replace(/^[ \t]+(?=\n)|(?<=\n)[ \t]+/g, '');
    else if (type === 'StringLiteral' && !isJson) yield value.replace(/^'([^'"\\]*)'$/, '"$1"');
    else if (!comma) yield value;
    [previous, broken] = [value, false];
  }
  if (comma) yield ',';
}

/**
 * Says whether two versions of a script or a JSON file differ only in comments and layout.
 * When in doubt it says no. In any other kind of file, every character counts.
 */
export function isCosmetic(file: string, before: string, after: string): boolean {
  if (before === after) return true;
  if (!SCRIPT.test(file) && !/\.json$/i.test(file)) return false;
  const [old, now] = [before, after].map((text) => meaningOf(text.replaceAll('\r\n', '\n'), file)) as [
    Generator<string>,
    Generator<string>,
  ];
  try {
    for (const token of old) if (token !== now.next().value) return false;
    return now.next().done === true;
  } catch {
    // A string of several megabytes overflows the tokenizer's stack.
    return false;
  }
}
