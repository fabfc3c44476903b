import { groupBy } from '../../util/collections.ts';
import { plain } from '../../util/text.ts';
import { escapeCharacter } from '../../util/visible.ts';
import type { TextCleaner } from '../secrets/redact.ts';

// Two values can differ and still look the same: by a carriage return, a no-break space, a colour code or a secret.

/** These Cyrillic and Greek letters, dashes and quotes look like the character at the same index of `ASCII`. */
const HOMOGLYPHS = 'аеорсухіјѕАВЕКМНОРСТХοΑΒΕΖΗΙΚΜΝΟΡΤΥΧ‐‑‒–−‘’“”';
const ASCII = 'aeopcyxijsABEKMHOPCTXoABEZHIKMNOPTYX-----\'\'""';
const HOMOGLYPH = new RegExp(`[${HOMOGLYPHS}]`, 'g');
const INVISIBLE = /[^\P{Cc}\t]|\p{Default_Ignorable_Code_Point}/gu;
/** No budget shows more changed lines than this. */
const MAX_LINES = 1000;

function appearance(text: string): string {
  return text
    .replace(INVISIBLE, '')
    .normalize('NFKC')
    .replace(HOMOGLYPH, (char) => ASCII[HOMOGLYPHS.indexOf(char)] as string)
    .replace(/\s+/g, ' ')
    .trimEnd();
}

/** Writes the characters in which two lines differ as escapes. Letters that both have stay readable. */
function escapeDifferences(left: string, right: string): [string, string] {
  const surplus = new Map<string, number>();
  for (const char of left) surplus.set(char, (surplus.get(char) ?? 0) + 1);
  for (const char of right) surplus.set(char, (surplus.get(char) ?? 0) - 1);
  const spell = (line: string): string => {
    const escaped = line.replace(/[^ -~]/gu, (char) =>
      surplus.get(char) || /[\p{C}\p{Z}]/u.test(char) ? escapeCharacter(char) : char,
    );
    const body = escaped.trimEnd();
    return body + escapeCharacter(' ').repeat(escaped.length - body.length);
  };
  return [spell(left), spell(right)];
}

/** Pairs each added line of a diff with a removed line that looks the same, and returns their positions. */
function pairsIn(lines: string[], clean: (line: string) => string): [removed: number, added: number][] {
  const changed = (sign: string): number[] =>
    lines.flatMap((line, at) => (line[0] === sign ? at : [])).slice(0, MAX_LINES);
  const looks = (at: number): string => appearance(clean((lines[at] as string).slice(2)));
  const removed = groupBy(changed('-'), looks);
  return changed('+').flatMap((added): [number, number][] => {
    const other = removed.get(looks(added))?.shift();
    return other === undefined ? [] : [[other, added]];
  });
}

/** Says whether a cleaned diff has a removed and an added line that a reader could not tell apart. */
export function hasLookAlikes(lines: string[]): boolean {
  return pairsIn(lines, (line) => line).length > 0;
}

/** Rewrites the lines of a raw diff that differ but would look the same. It returns undefined if there are none. */
export function escapeLookAlikes(lines: string[], cleaner: TextCleaner): string[] | undefined {
  const pairs = pairsIn(lines, (line) => cleaner.clean(line)).filter(
    ([removed, added]) => lines[removed]?.slice(2) !== lines[added]?.slice(2),
  );
  if (!pairs.length) return undefined;
  const numbers = new Map<string, number>();
  const numbered = (secret: string): string => {
    if (!numbers.has(secret)) numbers.set(secret, numbers.size + 1);
    return `[redacted ${numbers.get(secret)}]`;
  };
  const result = [...lines];
  for (const [removed, added] of pairs) {
    const [left = '', right = ''] = [lines[removed]?.slice(2), lines[added]?.slice(2)];
    const mask = cleaner.redact(left) === cleaner.redact(right) ? numbered : undefined;
    // A colour code inside a secret would keep it from being recognised, so such a line loses its codes.
    const redact = (line: string): string =>
      cleaner.redact(plain(cleaner.redact(line)) === cleaner.clean(line) ? line : plain(line), mask);
    const [expected, actual] = escapeDifferences(redact(left), redact(right));
    [result[removed], result[added]] = [`- ${expected}`, `+ ${actual}`];
  }
  return result;
}
