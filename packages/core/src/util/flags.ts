/** A flag of a command line with the values that follow it, or a word that belongs to no flag. */
export interface Argument {
  /** The flag's name in camel case, without dashes or a leading `no-`. It is empty for a word that is not a flag. */
  name: string;
  words: string[];
}

function nameOf(word: string): string {
  const name = /^--?(?:no-)?([\w.-]+)/.exec(word)?.[1] ?? '';
  return name.replace(/-+(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** Groups a command line. A word that follows a flag is its value, unless `standsAlone` says otherwise. */
export function groupArguments(argv: string[], standsAlone: (word: string, flag: Argument) => boolean): Argument[] {
  const groups: Argument[] = [];
  for (const word of argv) {
    const last = groups.at(-1);
    if (/^-(?!\d)./.test(word)) groups.push({ name: nameOf(word) || word, words: [word] });
    else if (last?.name && !standsAlone(word, last)) last.words.push(word);
    else groups.push({ name: '', words: [word] });
  }
  return groups;
}

/** Groups a command line that the runner has parsed already, and of which it took `paths` as filters. */
export function groupParsedArguments(argv: string[], paths: string[]): Argument[] {
  const count = (words: string[], word: string): number => words.filter((other) => other === word).length;
  const surplus = new Map(paths.map((word) => [word, count(argv, word) - count(paths, word)]));
  return groupArguments(argv, (word) => {
    // If a word occurs more often than the runner counted it as a path, its first occurrences are values of flags.
    const left = surplus.get(word);
    if (left) surplus.set(word, left - 1);
    return left === 0;
  });
}

/** Writes each flag as `--flag=value`, so that a flag which takes a list cannot consume the next argument. */
export function joinFlags(flags: Argument[]): string[] {
  return flags.flatMap(({ name, words: [first = '', ...values] }) => {
    if (!name || name === '--') return [];
    const joined = values.map((value) => `${first.split('=')[0]}=${value}`);
    return first.includes('=') || !values.length ? [first, ...joined] : joined;
  });
}

/** Makes a predicate for flags with these space-separated names. `coverage` also matches a dotted flag such as `coverage.all`. */
export function matchFlags(names: string): (argument: Argument) => boolean {
  const wanted = new Set(names.split(/\s+/).filter(Boolean));
  return ({ name }) => wanted.has(name) || wanted.has(name.split('.')[0] as string);
}
