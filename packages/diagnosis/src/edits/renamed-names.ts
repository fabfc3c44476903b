import { groupBy } from '@testwire/core/util';

type Side = { code: string; uses: Set<string> };
type Replacement = { group: string; before: Side; after: Side };

const NAME = /^(?!(true|false|null|undefined|const|let|var)$)[\p{ID_Start}_$]/u;

const tokensOf = ({ code }: Side): string[] => code.match(/[\p{ID_Continue}$]+|\S/gu) ?? [];

/** Lists the old and new names of an edit that does nothing but replace names. */
function namesReplacedBy({ before, after }: Replacement): [old: string, now: string][] {
  const [old, now] = [tokensOf(before), tokensOf(after)];
  if (old.length !== now.length) return [];
  const pairs = old.flatMap((name, at): [string, string][] => (name === now[at] ? [] : [[name, now[at] as string]]));
  return pairs.flat().every((name) => NAME.test(name)) ? pairs : [];
}

/**
 * Finds the edits that make up each rename, by their places in the list. Those are the edits that only replace the name,
 * and the edits of a function that loses the old name and gains the new one. Renames that share an edit count as one.
 */
export function findRenames(edits: (Replacement | undefined)[]): Map<string, number[]> {
  const pairs = new Map(
    edits.flatMap((edit) => (edit ? namesReplacedBy(edit) : [])).map((pair) => [pair.join(), pair]),
  );
  const having = (side: 'before' | 'after', other: 'before' | 'after') =>
    groupBy(
      edits.flatMap((edit, at) =>
        [...(edit?.[side].uses ?? [])].flatMap((name) =>
          edit?.[other].uses.has(name) ? [] : { name, at, group: edit?.group },
        ),
      ),
      ({ name }) => name,
    );
  const renames = new Map<string, number[]>();
  if (!pairs.size) return renames;
  const [losing, gaining] = [having('before', 'after'), having('after', 'before')];
  const renameOf = new Map<number, string>();
  for (const [key, [old, now]] of pairs) {
    const sides = [losing.get(old) ?? [], gaining.get(now) ?? []];
    const groups = sides.map((side) => new Set(side.map(({ group }) => group)));
    const members = new Set(sides.flat().flatMap(({ at, group }) => (groups.every((set) => set.has(group)) ? at : [])));
    if (members.size < 2) continue;
    for (const other of new Set([...members].flatMap((at) => renameOf.get(at) ?? []))) {
      for (const at of renames.get(other) ?? []) members.add(at);
      renames.delete(other);
    }
    for (const at of members) renameOf.set(at, key);
    renames.set(key, [...members]);
  }
  return renames;
}
