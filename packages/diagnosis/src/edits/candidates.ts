import { groupBy } from '@testwire/core/util';
import {
  type Hunk,
  isLockfile,
  isProseFile,
  isSnapshotFile,
  isSourceFile,
  isTestFile,
  linesOf,
  stemOf,
} from '@testwire/history';
import type { CandidateEdit, Tier } from '../search/problem.ts';
import type { FileChange } from './baseline.ts';
import { unbalancedSets } from './brackets.ts';
import type { Edit } from './edit-list.ts';
import { hunksOf, textOf } from './edit-list.ts';
import { linkedByVariables, rewritesAmong } from './local-variables.ts';
import { findRenames } from './renamed-names.ts';
import type { Section, TopLevel } from './top-level.ts';
import { topLevelOf } from './top-level.ts';

type Side = 'before' | 'after';

/** One side of an edit: the lines that it removed, or those that it added. */
interface Excerpt {
  /** The text, without comments and types if the file parses. */
  code: string;
  /** The names in the code, and the stem of each relative path in it with a slash in front. */
  uses: Set<string>;
  /** The names that these lines declare or export, and that the file's other version lacks. */
  own: string[];
  shared: string[];
  section?: Section;
}

/** A candidate for the search, with what the weights are made from. */
export interface DescribedEdit extends CandidateEdit, Record<Side, Excerpt> {
  edit: Edit;
  hunks: Hunk[];
  /** The lines of the file as it is now. */
  lines: string[];
}

const opposite = (side: Side): Side => (side === 'before' ? 'after' : 'before');

/** Lists the names in some code, and the stem of each quoted path in it with a slash in front. */
export function usesIn(code: string): Set<string> {
  const paths = [...code.matchAll(/['"]([^'"\s]*\/[^'"\n]*)['"]/g)].map(([, file = '']) => `/${stemOf(file)}`);
  return new Set([...(code.match(/[\p{ID_Start}_$][\p{ID_Continue}$]*/gu) ?? []), ...paths]);
}

function excerptOf(edit: Edit, side: Side, topLevels: Record<Side, TopLevel | undefined>): Excerpt {
  const { change } = edit;
  if (edit.kind !== 'lines') {
    const movesFile = edit.kind === 'rename' || (edit.kind === 'whole' && change[side] && !change[opposite(side)]);
    const code = edit.kind === 'whole' ? (textOf(change[side]) ?? '').slice(0, 100_000) : '';
    const file = (side === 'before' && change.from) || change.file;
    return { code, uses: usesIn(code), own: [], shared: movesFile ? [`/${stemOf(file)}`] : [] };
  }
  const [first, lines] = side === 'before' ? [edit.oldLine, edit.hunk.removed] : [edit.hunk.line, edit.hunk.added];
  const [topLevel, other, end] = [topLevels[side], topLevels[opposite(side)], first + lines.length];
  const code = (topLevel && other ? topLevel.code.slice(first - 1, end - 1) : lines).join('\n');
  const onlyHere = (kind: 'declared' | 'exported'): string[] =>
    [...(topLevel?.[kind] ?? [])].flatMap(([name, line]) =>
      line >= first && line < end && other && !other[kind].has(name) ? name : [],
    );
  const section = topLevel?.sections.find((one) => one.first < end && one.last >= first);
  return { code, uses: usesIn(code), own: onlyHere('declared'), shared: onlyHere('exported'), section };
}

function tierOf(edit: Edit, before: Excerpt, after: Excerpt, isScript: boolean, testFiles: Set<string>): Tier {
  const { file } = edit.change;
  if (testFiles.has(file) || isTestFile(file) || isSnapshotFile(file)) return 'test';
  if (!edit.change.before || isProseFile(file) || isLockfile(file) || edit.kind === 'endings') return 'unlikely';
  const squeezed = ({ code }: Excerpt): string =>
    code.replace(/(["'`])(?:(?!\1).)*\1|\s+/g, (text, quote) => (quote ? text : ''));
  return edit.kind === 'lines' && isScript && squeezed(before) === squeezed(after) ? 'unlikely' : 'likely';
}

function describeFile(change: FileChange, edits: Edit[], testFiles: Set<string>): DescribedEdit[] {
  const hasLines = edits.some(({ kind }) => kind === 'lines');
  const topLevel = (side: Side): TopLevel | undefined =>
    hasLines ? topLevelOf(change.file, textOf(change[side]) ?? '') : undefined;
  const topLevels = { before: topLevel('before'), after: topLevel('after') };
  const lines = linesOf(textOf(change.after) ?? '');
  const described: DescribedEdit[] = [];
  for (const [at, edit] of edits.entries()) {
    const [before, after] = [excerptOf(edit, 'before', topLevels), excerptOf(edit, 'after', topLevels)];
    const previous = described.at(-1);
    const continues = (side: Side, { section }: Excerpt): boolean =>
      section !== undefined && previous !== undefined && reaches(previous.edit, side) >= section.first;
    // An edit to a file as a whole is weighed by the file's name and content.
    const whole = { line: 1, removed: [stemOf(change.file), ...linesOf(before.code)], added: linesOf(after.code) };
    described.push({
      ...{ edit, before, after, lines, needs: [] },
      users:
        isSourceFile(change.file) && (!change.before || (edit.kind === 'lines' && !before.code.trim()))
          ? []
          : undefined,
      hunks: edit.kind === 'lines' ? hunksOf(edit) : [whole],
      group:
        previous && (continues('before', before) || continues('after', after))
          ? previous.group
          : `${change.file}#${at}`,
      tier: tierOf(edit, before, after, Boolean(topLevels.before && topLevels.after), testFiles),
    });
  }
  return described;
}

/** Returns the last line that an edit touches in one version of its file. */
function reaches(edit: Edit, side: Side): number {
  if (edit.kind !== 'lines') return 0;
  return side === 'before' ? edit.oldLine + edit.hunk.removed.length - 1 : edit.hunk.line + edit.hunk.added.length - 1;
}

/**
 * Undoing an edit restores old code, so the removed declarations that this code uses must be restored too.
 * Likewise, a new declaration can be undone only together with the new code that uses it.
 */
function linkByNames(all: DescribedEdit[], side: Side): void {
  const providers = groupBy(
    all.flatMap((one, at) => [
      ...one[side].own.map((name) => ({ at, name, change: one.edit.change })),
      ...one[side].shared.map((name) => ({ at, name, change: undefined })),
    ]),
    ({ name }) => name,
  );
  for (const [user, one] of all.entries())
    for (const name of one[side].uses)
      for (const { at, change } of providers.get(name) ?? []) {
        // If both sides of this edit use the name, it refers to something other than the added or removed export.
        if (
          at === user ||
          (change ? change !== one.edit.change : one[opposite(side)].uses.has(name) && !name.startsWith('/'))
        )
          continue;
        const provider = all[at] as DescribedEdit;
        if (side === 'before') one.needs.push(at);
        else provider.needs.push(user);
        if (side === 'after') provider.users?.push(user);
      }
}

/** Works out which edits belong together, and which are unlikely to matter. The edits of a file must be next to each other. */
export async function describeEdits(
  edits: Edit[],
  testFiles: Set<string>,
  pause?: () => Promise<void>,
): Promise<DescribedEdit[]> {
  const all: DescribedEdit[] = [];
  for (const [change, own] of groupBy(edits, ({ change }) => change)) {
    await pause?.();
    const described = describeFile(change, own, testFiles);
    const inLines = described.map(({ edit, hunks }) =>
      edit.kind === 'lines' && isSourceFile(change.file) ? hunks : [],
    );
    for (const set of unbalancedSets(inLines))
      for (const [place, at] of set.entries())
        described[at]?.needs.push(all.length + (set[(place + 1) % set.length] as number));
    for (const one of described) all.push(one);
  }
  const numbers = new Map(all.map((one, at) => [one, at]));
  for (const group of groupBy(all, (one) => one.group).values()) {
    const pairs = group.length > 1 ? linkedByVariables(group) : [];
    for (const [one, other] of pairs) one.needs.push(numbers.get(other) as number);
    for (const edits of rewritesAmong(pairs))
      for (const one of edits) one.rewrite = numbers.get(edits[0] as DescribedEdit);
  }
  linkByNames(all, 'before');
  linkByNames(all, 'after');
  // A rewrite changes many names, and each would tie it to every other function that changes the same one.
  const mayRename = ({ edit, tier, rewrite }: DescribedEdit): boolean =>
    edit.kind === 'lines' && tier !== 'unlikely' && rewrite === undefined;
  const inLines = all.map((one) => (mayRename(one) ? one : undefined));
  for (const [rename, members] of findRenames(inLines))
    for (const [place, at] of members.entries()) {
      const one = all[at] as DescribedEdit;
      one.rename = rename;
      // Each needs the next, so any of them leads to all.
      one.needs.push(members[(place + 1) % members.length] as number);
    }
  return all;
}
