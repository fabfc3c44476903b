// Finds a test's line in the source text. A heuristic, used only when no frame gives the line:
// having the runner record locations would cost time on every test.

interface Title {
  line: number;
  /** The title's fixed text, split at its placeholders. */
  parts: string[];
}

/** A string that is the first argument of a call. */
const FIRST_ARGUMENT = /(?:\(|^)\s{0,80}(['"`])((?:\\.|(?!\1)[^\\]){0,500})\1\s{0,8}(?:[,)]|$)/g;
const PLACEHOLDER = /%[sdifjoOp#$]|\$\{[^}]{0,200}\}|\$[\w#.]+/;
const DECLARES = /\b(?:f|x)?(?:test|it|describe|suite)\b|[\])`]\(/;
const LONGEST_LINE = 2000;

const cache = new WeakMap<string[], Title[]>();

function titlesIn(lines: string[]): Title[] {
  const titles: Title[] = [];
  for (const [index, text] of lines.entries()) {
    if (text.length > LONGEST_LINE || /^\s*(\/\/|\*)/.test(text)) continue;
    for (const match of text.matchAll(FIRST_ARGUMENT)) {
      // A formatter may have moved the title to a line of its own.
      const ownLine = !match[0].startsWith('(');
      const call = ownLine ? (lines[index - 1] ?? '').trimEnd() : text.slice(0, match.index + 1);
      if (!call.endsWith('(') || !DECLARES.test(call)) continue;
      const title = (match[2] as string).replace(/\\(.)/g, (_, char: string) => (char === 'n' ? '\n' : char));
      titles.push({ line: ownLine ? index : index + 1, parts: title.split(PLACEHOLDER) });
    }
  }
  return titles;
}

function fits([first = '', ...rest]: string[], name: string): boolean {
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

function matching(titles: Title[], name: string, from: number): number[] {
  const found = titles.filter(({ line, parts }) => line >= from && fits(parts, name));
  // A title that is spelt out beats a template, and a template with more fixed text beats one with less.
  const fixed = (title: Title): number => title.parts.join('').length;
  const best = found.reduce((most, title) => Math.max(most, fixed(title)), 0);
  return found.filter((title) => fixed(title) === best).map(({ line }) => line);
}

/** The lines that could declare this test, from the start of its suite on. */
export function declarations(lines: string[], suites: string[], name: string): number[] {
  const titles = cache.get(lines) ?? titlesIn(lines);
  cache.set(lines, titles);
  let from = 0;
  for (const suite of suites) from = matching(titles, suite, from)[0] ?? from;
  return name || !from ? matching(titles, name, from) : [from];
}
