import type { ParserOptions, ParserPlugin } from '@babel/parser';
import { parse, parseExpression as parseWithBabel } from '@babel/parser';
import type { File, Node } from '@babel/types';
import { attempt } from '@testwire/core/util';

const SCRIPT = /\.[cm]?[jt]sx?$/i;
/** Parsing takes about a second for each megabyte. */
const LONGEST_SCRIPT = 1_000_000;

export const isTypeScript = (file: string): boolean => /\.([cm]?ts|tsx)$/i.test(file);

function optionsFor(file: string): ParserOptions {
  const plugins: ParserPlugin[] = ['decorators-legacy', 'decoratorAutoAccessors', 'deprecatedImportAssert'];
  plugins.push(isTypeScript(file) ? 'typescript' : 'flow');
  // In a .ts file, `<T>value` is a cast and not an element.
  if (!/\.[cm]?ts$/i.test(file)) plugins.push('jsx');
  return {
    plugins,
    sourceType: 'unambiguous',
    allowReturnOutsideFunction: true,
    errorRecovery: true,
    attachComment: false,
  };
}

/** The file's extension chooses the language. It throws if the text does not parse. */
export function parseScript(file: string, text: string, options?: Omit<ParserOptions, 'plugins'>): File {
  return parse(text, { ...optionsFor(file), ...options });
}

/** Returns undefined for a file that is not a script, is too long, or does not parse. */
export function tryParseScript(file: string, text: string): File | undefined {
  return SCRIPT.test(file) && text.length <= LONGEST_SCRIPT ? attempt(() => parseScript(file, text)) : undefined;
}

/** Parses one expression of JavaScript or TypeScript. It throws if the text is not one. */
export function parseExpression(text: string): Node {
  return parseWithBabel(text, { ...optionsFor('.ts'), sourceType: 'script' });
}
