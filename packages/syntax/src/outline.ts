import { functionsOf, type NamedFunction } from './functions.ts';
import { endLineOf, endOf, lineOf, startOf } from './nodes.ts';
import { tryParseScript } from './parse.ts';

export interface OutlinedFunction extends Pick<NamedFunction, 'name' | 'fullName'> {
  firstLine: number;
  lastLine: number;
  /** Offsets into the file's text. A block includes its braces, and any other body is an arrow function's expression. */
  body: { start: number; end: number; isBlock: boolean };
}

/** A function that is wrapped in one of these calls is named after the variable that holds the result. */
const WRAPPER = /\b(memo|forwardRef|useCallback)\(\s*$/;
const COMPONENT = /\.(vue|svelte|astro)$/i;
/** Matches a `<script>` element or Astro's front matter, and captures the opening and the code. */
const EMBEDDED_CODE = /(<script\b(?:"[^"]*"|[^">])*>|^\s*---)(.*?)(?:<\/script>|\n---)/gs;

/** Replaces a component's markup with spaces, so that its code keeps its lines and offsets. */
function withoutMarkup(text: string): string {
  const blanks = text.replace(/[^\r\n]/g, ' ');
  let code = '';
  for (const { index, 1: opening = '', 2: script } of text.matchAll(EMBEDDED_CODE))
    code += blanks.slice(code.length, index + opening.length) + script;
  return code;
}

/** Lists a file's functions, each before those inside it. Returns undefined if the file cannot be parsed. */
export function outlineOf(file: string, text: string): OutlinedFunction[] | undefined {
  const parsed = COMPONENT.test(file)
    ? tryParseScript(/\blang=["']?[jt]sx/.test(text) ? '.tsx' : '.ts', withoutMarkup(text))
    : tryParseScript(file, text);
  if (!parsed) return undefined;
  return functionsOf({ program: parsed.program, text }).map(({ node, name, fullName, wrappedAs }) => {
    const alias = WRAPPER.test(text.slice(Math.max(0, startOf(node) - 50), startOf(node))) ? wrappedAs : undefined;
    return {
      name: name ?? alias,
      fullName: fullName ?? alias,
      firstLine: lineOf(node),
      lastLine: endLineOf(node),
      body: { start: startOf(node.body), end: endOf(node.body), isBlock: node.body.type === 'BlockStatement' },
    };
  });
}
