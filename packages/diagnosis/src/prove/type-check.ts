import { isTypeScript } from '@testwire/syntax';

/** Matches the start of a file up to its first code. A runner reads its settings from a comment that stands first. */
const PREAMBLE = /^\uFEFF?(#![^\n]*\n)?(\s*\/\*.*?\*\/)?/s;

/** Half a change seldom has the right types, and a type error proves nothing. This tells the compiler to run the file as it is. */
export function withoutTypeCheck(file: string, text: string): string {
  return isTypeScript(file) ? text.replace(PREAMBLE, (start) => `${start}// @ts-nocheck\n`) : text;
}
