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

/** Says whether an edit reduces the number of lines that could define one of these names. A member access such as `a.name()` defines nothing. */
export function takesAway(hunks: Hunk[], names: Set<string>): boolean {
  return [...names].some((name) => {
    const word = name.replaceAll('$', '\\$&');
    const defines = new RegExp(`(?<![\\w$.])${word}(?![\\w$])|\\.${word}\\s*=(?!=)`);
    const count = (lines: string[]): number => lines.filter((line) => defines.test(line)).length;
    return sum(hunks, ({ removed, added }) => count(removed) - count(added)) > 0;
  });
}
