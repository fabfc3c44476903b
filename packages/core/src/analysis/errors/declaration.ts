import type { TestRef } from '../../model/events.ts';
import { groupBy, memoizeWeakly } from '../../util/collections.ts';
import { largestThatFits } from '../../util/numbers.ts';

// Finds a test's line in the source text. This is a heuristic, used only when no frame gives the line, because having
// the runner record locations would cost time on every test.

interface Title {
  /** The parts of the title that lie between its placeholders. */
  parts: string[];
  /** The lines that declare this title, in rising order. */
  lines: number[];
  /** One line declares it twice. */
  repeats: boolean;
}

/** An index of a file's titles, so that a lookup does not scan the file. */
interface TitleIndex {
  /** The key is the title's first fixed part, or its last if it starts with a placeholder. */
  byEnd: Map<string, Title[]>;
  keyLengths: Set<number>;
}

/** The lines from `start` on could declare the test. */
type Matches = Pick<Title, 'lines' | 'repeats'> & { start: number };

/** Matches a string that is the first argument of a call. */
const FIRST_ARGUMENT = /(?:\(|^)\s{0,80}(['"`])((?:\\.|(?!\1)[^\\]){0,500})\1\s{0,8}(?:[,)]|$)/g;
const PLACEHOLDER = /%[sdifjoOp#$]|\$\{[^}]{0,200}\}|\$[\w#.]+/;
const DECLARES = /\b(?:f|x)?(?:test|it|describe|suite)\b|[\])`]\(/;
const LONGEST_LINE = 2000;

function indexTitles(lines: string[]): TitleIndex {
  const titles = new Map<string, Title>();
  for (const [index, text] of lines.entries()) {
    if (text.length > LONGEST_LINE || /^\s*(\/\/|\*)/.test(text)) continue;
    for (const match of text.matchAll(FIRST_ARGUMENT)) {
      // A formatter may have moved the title to a line of its own.
      const ownLine = !match[0].startsWith('(');
      const call = ownLine ? (lines[index - 1] ?? '').trimEnd() : text.slice(0, match.index + 1);
      if (!call.endsWith('(') || !DECLARES.test(call)) continue;
      const title = (match[2] as string).replace(/\\(.)/g, (_, char: string) => (char === 'n' ? '\n' : char));
      const entry = titles.get(title) ?? { parts: title.split(PLACEHOLDER), lines: [], repeats: false };
      const line = ownLine ? index : index + 1;
      entry.repeats ||= entry.lines.at(-1) === line;
      entry.lines.push(line);
      titles.set(title, entry);
    }
  }
  const byEnd = groupBy(titles.values(), ({ parts }) => parts[0] || (parts.at(-1) as string));
  return { byEnd, keyLengths: new Set([...byEnd.keys()].map((key) => key.length)) };
}

const titleIndexOf = memoizeWeakly(indexTitles);

/** Says whether a name has the fixed parts of a title, with any text between them. */
export function fitsTitle([first = '', ...rest]: string[], name: string): boolean {
  if (!rest.length) return name === first;
  if (!name.startsWith(first) || !name.endsWith(rest.at(-1) as string)) return false;
  let at = first.length;
  for (const part of rest) {
    at = name.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return true;
}

/** Finds the position of the first line that is not before `from`. */
function firstFrom(lines: number[], from: number): number {
  return largestThatFits(lines.length, (count) => (lines[count - 1] as number) < from);
}

function matching({ byEnd, keyLengths }: TitleIndex, name: string, from: number): Matches {
  const keys = new Set([...keyLengths].flatMap((length) => [name.slice(0, length), name.slice(name.length - length)]));
  const found = [...keys]
    .flatMap((key) => byEnd.get(key) ?? [])
    .filter(({ lines, parts }) => (lines.at(-1) as number) >= from && fitsTitle(parts, name));
  // Prefer the title with the most literal text, so an exact title wins over a template.
  const fixed = (title: Title): number => title.parts.join('').length;
  const most = found.reduce((length, title) => Math.max(length, fixed(title)), 0);
  const best = found.filter((title) => fixed(title) === most);
  const lines =
    best.length === 1 ? (best[0] as Title).lines : best.flatMap((title) => title.lines).sort((a, b) => a - b);
  const repeats = best.length === 1 ? (best[0] as Title).repeats : new Set(lines).size < lines.length;
  return { lines, repeats, start: firstFrom(lines, from) };
}

function declarations(source: string[], { suites, name }: TestRef): Matches {
  const index = titleIndexOf(source);
  let from = 0;
  for (const suite of suites) {
    const { lines, start } = matching(index, suite, from);
    from = lines[start] ?? from;
  }
  return name || !from ? matching(index, name, from) : { lines: [from], repeats: false, start: 0 };
}

/** Returns the line that most likely declares this test, or its suite if the test has no name. */
export function declarationLine(source: string[], test: TestRef): number | undefined {
  const { lines, start } = declarations(source, test);
  return lines[start + test.occurrence] ?? lines[start];
}

/** Returns the test's line only if each of the tests with its name was found on a line of its own. */
export function lineAmongNamesakes(source: string[], test: TestRef, namesakes: number): number | undefined {
  const { lines, start, repeats } = declarations(source, test);
  return !repeats && lines.length - start === namesakes ? lines[start + test.occurrence] : undefined;
}
