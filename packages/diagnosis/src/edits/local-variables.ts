/** The code that an edit removed, and the code that it added. */
type Sides = Record<'before' | 'after', { code: string }>;

const EDITS_OF_REWRITE = 4;
const NAME = /(?<![\p{ID_Continue}$]|[^.]\.\s*)[\p{ID_Start}_$][\p{ID_Continue}$]*(?![\p{ID_Continue}$]|:)/gu;

/** Lists the variables that some code uses. Strings, keys and the names of properties are left out. */
const usedIn = (code: string): string[] => code.replace(/(["'])(?:(?!\1).)*\1/g, '').match(NAME) ?? [];

const declaredIn = (code: string): string[] =>
  [...code.matchAll(/\b(?:const|let|var)\s+(\{[^}]*\}|\[[^\]]*\]|[\w$]+)/g)].flatMap(([, names = '']) => usedIn(names));

/**
 * Takes the edits of one function, and returns the pairs of them in which the first cannot be undone without the second.
 * Old code needs the variables that were removed with it, and a new variable can go only with the code that uses it.
 */
export function linkedByVariables<Edit extends Sides>(edits: Edit[]): [Edit, Edit][] {
  return (['before', 'after'] as const).flatMap((side) => {
    const other = side === 'before' ? 'after' : 'before';
    const kept = new Set(edits.flatMap((edit) => declaredIn(edit[other].code)));
    const declarers = new Map(edits.flatMap((edit) => declaredIn(edit[side].code).map((name) => [name, edit])));
    return edits.flatMap((user) => {
      const ownOrOld = new Set([...declaredIn(user[side].code), ...usedIn(user[other].code)]);
      return usedIn(user[side].code).flatMap((name): [Edit, Edit][] => {
        const declarer = kept.has(name) || ownOrOld.has(name) ? undefined : declarers.get(name);
        return declarer ? [side === 'before' ? [user, declarer] : [declarer, user]] : [];
      });
    });
  });
}

/** Lists the sets of edits that these pairs connect, leaving out small ones, whose parts take few trials to tell apart. */
export function rewritesAmong<Edit>(pairs: [Edit, Edit][]): Edit[][] {
  const setOf = new Map<Edit, Edit[]>();
  for (const pair of pairs) {
    const joined = [...new Set(pair.flatMap((edit) => setOf.get(edit) ?? [edit]))];
    for (const edit of joined) setOf.set(edit, joined);
  }
  return [...new Set(setOf.values())].filter(({ length }) => length >= EDITS_OF_REWRITE);
}
