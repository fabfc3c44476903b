import path from 'node:path';
import type { TextCleaner } from '@testwire/core/analysis';
import type { Failure, ImportsByFile, SourceFiles, Suspect } from '@testwire/core/model';
import { groupBy, sum, unlessEmpty } from '@testwire/core/util';
import type { Parser } from '@testwire/syntax';
import { isSourceFile } from '../edits/file-kinds.ts';
import { editedFunctions } from '../edits/functions.ts';
import { rangesOf } from '../edits/hunks.ts';
import { isEditOfInit, isVersionBump } from '../edits/inert-edits.ts';
import { isLockfile } from '../edits/packages.ts';
import { hunksOf, shownDiff } from '../edits/shown-edit.ts';
import type { CheckoutChanges } from '../git/checkout-changes.ts';
import { stateOfCommit } from '../git/checkout-changes.ts';
import type { CodeState } from '../model/runs.ts';
import { ImportDistances } from './imports.ts';
import type { RunReaches } from './run-reaches.ts';
import type { ExaminedFile, RankedFile } from './suspect-files.ts';
import { byRank, examineHunks, examineLockfile, withWordSimilarity } from './suspect-files.ts';
import { Clues } from './suspect-ranking.ts';
import { wordsOfFailures } from './word-similarity.ts';

const MAX_SUSPECTS = 5;
/** At most this many files with only a weak relation to the failures are listed. */
const MAX_WEAK = 2;
const MAX_FUNCTIONS = 5;
const MAX_PACKAGES = 5;
/** Each baseline costs several git commands. */
const MAX_BASELINES = 3;
/** This many files are read for each baseline, and this many of those are compared line by line. */
const [MAX_FILES_READ, MAX_FILES_COMPARED] = [200, 30];
/** A diff is shown when it is this short. All the diffs together take a tenth of the default budget. */
const DIFF = { lines: 10, characters: 400, together: 600 };

/** Failures whose tests last passed on the same code. */
export interface FailureGroup {
  failures: Failure[];
  /** The code on which they last passed. It is undefined for tests that have no pass in the history. */
  baseline: CodeState | undefined;
  /** The code on which the last of them began to fail, if that was before this run. */
  firstRed?: CodeState;
}

export interface SuspectContext {
  checkout: CheckoutChanges;
  sources: SourceFiles;
  cleaner: TextCleaner;
  graph: ImportsByFile;
  parser: Parser;
  /** The test files of this run in which nothing failed. */
  greenFiles: string[];
  reaches: RunReaches;
}

/** Says whether a file was still untouched when the tests began to fail. Its edit then did not start the failure. */
function cameLater(name: string, { baseline, firstRed }: FailureGroup): boolean {
  if (!baseline || !firstRed || baseline.commit !== firstRed.commit || baseline.id === firstRed.id) return false;
  return baseline.dirty[name] === firstRed.dirty[name];
}

/** Ranks the files edited since one baseline. Returns the best of them, and the names of all. */
function examine(
  failureGroup: FailureGroup,
  baseline: CodeState,
  { checkout, sources, greenFiles, reaches, parser }: SuspectContext,
  distances: () => ImportDistances,
): { best: ExaminedFile[]; edited: string[] } {
  const names = checkout.filesEditedSince(baseline) ?? [];
  if (!names.length) return { best: [], edited: [] };
  const spectrum = reaches.spectrumOf(failureGroup.failures, greenFiles);
  const clues = new Clues(failureGroup.failures, distances(), greenFiles, sources, spectrum);
  const isCertain = reaches.areCurrent && clues.hasCompleteFootprints;
  const isOld = !failureGroup.failures.some(({ state }) => state === 'new');
  // Before the first commit every file is an uncommitted edit, so only the failure's own files mean anything.
  const hasNoBaseline = !failureGroup.baseline && !baseline.commit;
  const candidates = names
    .filter((name) => !isCertain || spectrum?.uses(path.join(checkout.root, name)))
    .map((name): RankedFile => {
      const file = sources.relative(path.join(checkout.root, name));
      const { relation, distance } = clues.relationOf(file);
      const group = [relation === 'unreached' || relation === 'prose', isOld, cameLater(name, failureGroup)].map(
        Number,
      );
      const score =
        clues.scoreOfFile(file) - (relation === 'stack' ? Math.min(distance, 5) : Number(file.startsWith('../')));
      return { name, file, relation, group, ochiai: 0, distance, score };
    })
    .filter(({ relation }) => !hasNoBaseline || relation === 'stack' || relation === 'test')
    .sort(byRank);

  const read = candidates.slice(0, MAX_FILES_READ).map(({ name }) => name);
  const edits = new Map(checkout.readEdits(baseline, read).map((edit) => [edit.file, edit]));
  const best: ExaminedFile[] = [];
  const editsOfInit = new Set<string>();
  const compared = { real: 0, cosmetic: 0 };
  for (const candidate of candidates.slice(0, MAX_FILES_READ)) {
    const edit = edits.get(candidate.name);
    if (edit && isLockfile(edit.file)) best.push(examineLockfile(candidate, edit, clues, spectrum !== undefined));
    if (!edit || isLockfile(edit.file) || compared.real >= MAX_FILES_COMPARED) continue;
    const { before, after, fromCommit } = edit;
    const isBump = candidate.relation !== 'imported' && isVersionBump(edit);
    const cosmetic = isBump || Boolean(before && after && !fromCommit && parser.isCosmetic(edit.file, before, after));
    if (cosmetic && compared.cosmetic >= MAX_SUSPECTS) continue;
    const allHunks = hunksOf(edit);
    const scores = clues.footprintScores({ ...edit, path: path.join(checkout.root, edit.file), hunks: allHunks });
    if (isEditOfInit(edit.file, allHunks)) editsOfInit.add(edit.file);
    else if (!isCertain || scores?.some(Boolean)) {
      compared[cosmetic ? 'cosmetic' : 'real']++;
      best.push(examineHunks({ ...candidate, edit, allHunks, cosmetic }, clues, { scores, isCertain }));
    }
  }
  const unedited = new Set(read.filter((name) => !edits.has(name) || editsOfInit.has(name)));
  return {
    best: withWordSimilarity(best, wordsOfFailures(failureGroup.failures, sources)),
    edited: (hasNoBaseline ? candidates.map(({ name }) => name) : names).filter((name) => !unedited.has(name)),
  };
}

/** Drops unlikely suspects if a better one exists, and limits the number of weak ones. */
function withoutUnlikely(ranked: ExaminedFile[]): ExaminedFile[] {
  const real = ranked.filter(({ cosmetic, relation }) => !cosmetic && relation !== 'prose');
  const likely = real.filter(({ relation }) => relation !== 'unreached');
  if (!likely.length) return real.length ? real : ranked.slice(0, MAX_WEAK);
  const weak = likely.filter(({ relation, packages }) => (relation === 'config' || relation === 'data') && !packages);
  const filler = new Set(weak.length < likely.length ? weak.slice(MAX_WEAK) : []);
  return likely.filter((one) => !filler.has(one));
}

function describe(chosen: ExaminedFile[], { cleaner, parser }: SuspectContext): Suspect[] {
  let room = DIFF.together;
  return chosen.map(({ file, relation, edit, hunks, allHunks, packages }, index) => {
    const isShort = sum(hunks, ({ added, removed }) => added.length + removed.length) <= DIFF.lines;
    const text = isShort && (!index || relation !== 'prose') ? shownDiff(edit, hunks, cleaner) : undefined;
    const diff = text && text.length <= Math.min(DIFF.characters, room) ? text : undefined;
    room -= diff?.length ?? 0;
    return {
      file,
      ranges: edit.after ? rangesOf(hunks) : '',
      reason: relation === 'stack' ? 'on_stack' : 'edited',
      diff,
      functions:
        edit.after && hunks.length && isSourceFile(file)
          ? unlessEmpty(editedFunctions(edit, allHunks, parser.outlineOf, hunks).slice(0, MAX_FUNCTIONS))
          : undefined,
      packages: unlessEmpty(packages?.slice(0, MAX_PACKAGES))?.map(({ name, from, to }) => ({
        name,
        from: from && cleaner.redact(from),
        to: to && cleaner.redact(to),
      })),
    };
  });
}

/**
 * Names the files that were edited since the failing tests last passed, the likeliest first, and counts the other edited files.
 * For tests that never passed, the edits are the uncommitted ones. The most important group of failures must come first.
 */
export function findSuspects(
  failureGroups: FailureGroup[],
  context: SuspectContext,
): { suspects: Suspect[]; omitted: number } {
  const { code } = context.checkout;
  if (!code) return { suspects: [], omitted: 0 };
  const lastCommit = stateOfCommit(code.commit);
  let distances: ImportDistances | undefined;
  const measure = (): ImportDistances => (distances ??= new ImportDistances(context.graph, context.sources));
  // A new test and an old one that begin to fail together, after the same edits, probably share their cause.
  const together = groupBy(failureGroups, (group) => {
    const { commit, dirty } = group.baseline ?? lastCommit;
    return group.firstRed ? group : JSON.stringify([commit, dirty]);
  });
  const found = [...together.values()]
    .map((groups) => ({ ...groups[0], failures: groups.flatMap(({ failures }) => failures) }))
    .slice(0, MAX_BASELINES)
    .map((failureGroup) => examine(failureGroup, failureGroup.baseline ?? lastCommit, context, measure));
  const ranked = found.flatMap(({ best }) => best).sort(byRank);
  const distinct = [...groupBy(ranked, ({ name }) => name).values()].map(([first]) => first);
  const chosen = withoutUnlikely(distinct).slice(0, MAX_SUSPECTS);
  const edited = new Set(found.flatMap(({ edited }) => edited));
  return { suspects: describe(chosen, context), omitted: edited.size - chosen.length };
}
