import type { PackageChange } from '@testwire/core/model';
import { compareText } from '@testwire/core/util';
import type { Hunk } from '../edits/hunks.ts';
import { linesOf } from '../edits/hunks.ts';
import { isOurPackage, packageChanges } from '../edits/packages.ts';
import type { FileEdit } from '../model/runs.ts';
import { type Clues, RELATIONS } from './suspect-ranking.ts';
import { wordSimilarities } from './word-similarity.ts';

/** Footprints do not say who used a package, so one that the failing tests import gets a middling score. */
const PACKAGE_SCORE = 0.5;
/** Word overlap breaks near-ties: Ochiai scores whose ratio is at least this. */
const NEAR_TIE = 0.72;

export interface RankedFile {
  /** The path from the repository's root, and the path that the output shows. */
  name: string;
  file: string;
  relation: (typeof RELATIONS)[number];
  /** The primary sort key. Its numbers are compared in order, and lower is better. */
  group: number[];
  /** The Ochiai score from the footprints, with bonuses. It is the next sort key, before `relation`, `distance` and `score`. */
  ochiai: number;
  distance: number;
  score: number;
}

export interface ExaminedFile extends RankedFile {
  edit: FileEdit;
  /** The hunks that the failing tests may have reached, and all of them. */
  hunks: Hunk[];
  allHunks: Hunk[];
  /** The hunks with the highest Ochiai scores. */
  topHunks: Hunk[];
  /** The lines of the file as it is now. */
  lines: string[];
  /** The edit changes only comments, layout or version numbers. */
  cosmetic: boolean;
  packages?: PackageChange[];
}

export function byRank(a: RankedFile, b: RankedFile): number {
  const [first, second] = [a, b].map(({ group, ochiai, relation, distance, score }) => [
    ...group,
    relation === 'test' ? 0 : -ochiai,
    RELATIONS.indexOf(relation),
    relation === 'stack' ? 0 : distance,
    -score,
  ]) as [number[], number[]];
  return first.map((value, at) => value - (second[at] as number)).find(Boolean) ?? compareText(a.file, b.file);
}

/** A lockfile takes the import distance of its nearest changed package. */
export function examineLockfile(
  ranked: RankedFile,
  edit: FileEdit,
  clues: Clues,
  hasFootprints: boolean,
): ExaminedFile {
  const imported = clues.importedPackages();
  const distanceOf = ({ name }: PackageChange): number => (imported.get(name) ?? Number.MAX_SAFE_INTEGER) + 1;
  const packages = packageChanges(edit)
    .filter(({ name }) => !isOurPackage(name))
    .sort((a, b) => distanceOf(a) - distanceOf(b) || Number(!a.from) - Number(!b.from));
  const [first] = packages;
  const cosmetic = !first && edit.before !== undefined && edit.after !== undefined;
  const examined = { ...ranked, edit, hunks: [], allHunks: [], topHunks: [], lines: [], cosmetic, packages };
  if (first?.from === undefined || !imported.has(first.name)) return examined;
  return { ...examined, relation: 'imported', distance: distanceOf(first), ochiai: hasFootprints ? PACKAGE_SCORE : 0 };
}

/** `scores` come from the footprints. If those are certain, the hunks that score 0 are left out. */
export function examineHunks(
  file: RankedFile & Pick<ExaminedFile, 'edit' | 'allHunks' | 'cosmetic'>,
  clues: Clues,
  { scores = [], isCertain }: { scores?: number[]; isCertain: boolean },
): ExaminedFile {
  const hunks = file.allHunks.filter((_, at) => !isCertain || scores[at]);
  const ochiai = scores.reduce((most, one) => Math.max(most, one), 0);
  const topHunks = file.allHunks.filter((_, at) => (scores[at] ?? 0) >= NEAR_TIE * ochiai);
  const ofEdit = clues.scoreOfEdit(file.file, hunks);
  const lines = linesOf(file.edit.after ?? '');
  // That clue is as good as a perfect footprint, and a file that does not load has no footprint.
  const bonus = Number(clues.leavesUndefined(hunks));
  return { ...file, hunks, topHunks, lines, ochiai: bonus + ochiai * (1 + ofEdit / 40), score: file.score + ofEdit };
}

/** Moves up the files whose edits share words with the failures. */
export function withWordSimilarity(files: ExaminedFile[], words: Map<string, number>): ExaminedFile[] {
  const edits = files.map(({ topHunks, lines }) => ({ hunks: topHunks, lines }));
  return wordSimilarities(edits, words).map((similarity, at) => {
    const file = files[at] as ExaminedFile;
    return { ...file, score: file.score + 5 * similarity, ochiai: file.ochiai / (1 - (1 - NEAR_TIE) * similarity) };
  });
}
