import type { PackageChange } from '@testwire/core/model';
import { compareText } from '@testwire/core/util';
import type { Hunk } from '../edits/hunks.ts';
import { linesOf } from '../edits/hunks.ts';
import { isOurPackage, packageChanges } from '../edits/packages.ts';
import type { FileEdit } from '../model/runs.ts';
import { likenesses } from './likeness.ts';
import { type Clues, TIES } from './suspect-ranking.ts';

/** Footprints do not say who used a package, so one that the failing tests import gets a middling score. */
const RARITY_OF_PACKAGE = 0.5;
/** Between rarities that are this near, the words of the edits decide. */
const NEARLY = 0.72;

export interface RankedFile {
  /** The path from the repository's root, and the path that the output shows. */
  name: string;
  file: string;
  tie: (typeof TIES)[number];
  /** These numbers decide the order, the first one first, and lower is better. */
  group: number[];
  /** How well the footprints single the edit out, from 0 up. This comes next, then the tie and the distance, and `score` last. */
  rarity: number;
  distance: number;
  score: number;
}

export interface ExaminedFile extends RankedFile {
  edit: FileEdit;
  /** The hunks that the failing tests may have reached, and all of them. */
  hunks: Hunk[];
  allHunks: Hunk[];
  /** The hunks that gave the file its rarity. */
  rarest: Hunk[];
  /** The lines of the file as it is now. */
  lines: string[];
  /** The edit changes only comments, layout or version numbers. */
  cosmetic: boolean;
  packages?: PackageChange[];
}

export function byRank(a: RankedFile, b: RankedFile): number {
  const [first, second] = [a, b].map(({ group, rarity, tie, distance, score }) => [
    ...group,
    tie === 'test' ? 0 : -rarity,
    TIES.indexOf(tie),
    tie === 'stack' ? 0 : distance,
    -score,
  ]) as [number[], number[]];
  return first.map((value, at) => value - (second[at] as number)).find(Boolean) ?? compareText(a.file, b.file);
}

/** A lockfile is as near as the nearest of its changed packages. */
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
  const examined = { ...ranked, edit, hunks: [], allHunks: [], rarest: [], lines: [], cosmetic, packages };
  if (first?.from === undefined || !imported.has(first.name)) return examined;
  return { ...examined, tie: 'imported', distance: distanceOf(first), rarity: hasFootprints ? RARITY_OF_PACKAGE : 0 };
}

/** `scores` come from the footprints. If those are certain, the hunks that score 0 are left out. */
export function examineHunks(
  file: RankedFile & Pick<ExaminedFile, 'edit' | 'allHunks' | 'cosmetic'>,
  clues: Clues,
  { scores = [], isCertain }: { scores?: number[]; isCertain: boolean },
): ExaminedFile {
  const hunks = file.allHunks.filter((_, at) => !isCertain || scores[at]);
  const rarity = scores.reduce((most, one) => Math.max(most, one), 0);
  const rarest = file.allHunks.filter((_, at) => (scores[at] ?? 0) >= NEARLY * rarity);
  const ofEdit = clues.scoreOfEdit(file.file, hunks);
  const lines = linesOf(file.edit.after ?? '');
  return { ...file, hunks, rarest, lines, rarity: rarity * (1 + ofEdit / 40), score: file.score + ofEdit };
}

/** Moves up the files whose edits share words with the failures. */
export function withLikeness(files: ExaminedFile[], words: Map<string, number>): ExaminedFile[] {
  const edits = files.map(({ rarest, lines }) => ({ hunks: rarest, lines }));
  return likenesses(edits, words).map((alike, at) => {
    const file = files[at] as ExaminedFile;
    return { ...file, score: file.score + 5 * alike, rarity: file.rarity / (1 - (1 - NEARLY) * alike) };
  });
}
