import type { Failure } from '@testwire/core/model';
import { sum } from '@testwire/core/util';
import type { Hunk } from '../edits/hunks.ts';

// An error that says a name is missing points at the edit that removed its definition.

const MISSING = [
  /([\w$]{1,100})\)? is not (?:a function|a constructor|defined|iterable)/,
  /(?:does not provide an export named|has no exported member(?: named)?|Cannot find name|Property) '([\w$]{1,100})'/,
];
const MAX = { failures: 50, characters: 500 };

/** Lists the names that the errors say are missing. */
export function missingNames(failures: Pick<Failure, 'error'>[]): Set<string> {
  const messages = failures.slice(0, MAX.failures).map(({ error }) => error.message.slice(0, MAX.characters));
  return new Set(messages.flatMap((message) => MISSING.flatMap((pattern) => pattern.exec(message)?.[1] ?? [])));
}

/** Lists the variables that were undefined when a property was read from them, as the line that threw shows. */
export function unsetNames(failures: Pick<Failure, 'error' | 'source'>[]): Set<string> {
  const names = failures.slice(0, MAX.failures).flatMap(({ error, source }) => {
    const property = /^Cannot read properties of undefined \(reading '(\w+)'\)/.exec(error.message)?.[1];
    const line = /^\d+>(.*)/m.exec(source?.code ?? '')?.[1] ?? '';
    return (property && new RegExp(`(?<![\\w$])(\\w+)\\.${property}\\b`).exec(line)?.[1]) || [];
  });
  return new Set(names);
}

function removesMatch(hunks: Hunk[], pattern: RegExp): boolean {
  const count = (lines: string[]): number => lines.filter((line) => pattern.test(line)).length;
  return sum(hunks, ({ removed, added }) => count(removed) - count(added)) > 0;
}

/** Says whether an edit reduces the number of lines that could define one of these names. A member access such as `a.name()` defines nothing. */
export function takesAway(hunks: Hunk[], names: Set<string>): boolean {
  return [...names].some((name) => {
    const word = name.replaceAll('$', '\\$&');
    return removesMatch(hunks, new RegExp(`(?<![\\w$.])${word}(?![\\w$])|\\.${word}\\s*=(?!=)`));
  });
}

/** Says whether an edit removes an assignment to one of these names. A declaration does not count, because without it the error would be another. */
export function unsets(hunks: Hunk[], names: Set<string>): boolean {
  return [...names].some((name) => removesMatch(hunks, new RegExp(`^\\s*([\\w$.]+\\.)?${name}\\s*=(?![=>])`)));
}
