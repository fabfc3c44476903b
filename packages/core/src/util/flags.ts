const camel = (name: string): string => name.replace(/-+(\w)/g, (_, letter: string) => letter.toUpperCase());

interface FlagKinds {
  /** Flags with no value. */
  switches?: string[];
  /** Flags with one value. */
  values?: string[];
  /** Flags that take every argument up to the next flag. */
  lists?: string[];
}

/** The named flags of a command line, each as one argument. Names are in camel case, and match kebab case too. */
export function pickFlags(argv: string[], { switches = [], values = [], lists = [] }: FlagKinds): string[] {
  const picked: string[] = [];
  for (const [index, arg] of argv.entries()) {
    if (arg === '--') break;
    const [, flag, word = '', inline] = /^(--?([\w.-]+))(?:=(.*))?$/s.exec(arg) ?? [];
    const name = camel(word);
    if (switches.includes(name)) picked.push(arg);
    if (!values.includes(name) && !lists.includes(name)) continue;
    const end = argv.findIndex((next, at) => at > index && next.startsWith('-'));
    const given = [...(inline === undefined ? [] : [inline]), ...argv.slice(index + 1, end < 0 ? undefined : end)];
    for (const value of lists.includes(name) ? given : given.slice(0, 1)) picked.push(`${flag}=${value}`);
  }
  return picked;
}
