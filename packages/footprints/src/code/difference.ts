import { groupBy } from '@testwire/core/util';
import type { ModuleModel, TopLevelItem } from './model.ts';
import { EXPORTS, exportedBy } from './names.ts';
import { changedParts } from './outline.ts';

/** An import that was added or removed. */
export interface MovedImport {
  specifier: string;
  /** The earlier imports that both versions have. */
  earlier: string[];
  /** If it was added, this is the import that follows it directly. */
  next?: string;
}

/** How two versions of a module differ, given that their side effects are the same. */
export interface Difference {
  /** The declarations that were added, changed or removed. */
  names: string[];
  /** The parts of the old version that have changed. */
  parts: number[];
  imports: MovedImport[];
}

/** A pseudo-name for the order of a module's exports, which only code that enumerates them can see. */
export const ORDER = `${EXPORTS}.the order of the exports`;

interface PlacedItem extends TopLevelItem {
  /** The number of side effects before it. One of them may use the declaration before it is initialised, or change its inputs. */
  place: number;
}

const loadsOf = ({ items }: ModuleModel): string[] => items.flatMap(({ loads }) => loads ?? []);

/** Splits a model's items into side effects, declarations, and the imports that the other version lacks. */
function partitionItems(model: ModuleModel, other: ModuleModel) {
  const shared = new Set(loadsOf(other));
  const [effects, declarations, moved, earlier]: [
    TopLevelItem[],
    PlacedItem[],
    (MovedImport & { place: number })[],
    string[],
  ] = [[], [], [], []];
  for (const item of model.items) {
    const { name, loads, isHoisted } = item;
    if (name !== undefined) declarations.push({ ...item, place: isHoisted ? -1 : effects.length });
    else if (loads !== undefined && !shared.has(loads))
      moved.push({ specifier: loads, earlier: [...earlier], place: effects.length });
    else effects.push(item);
    if (loads !== undefined && shared.has(loads)) earlier.push(loads);
  }
  return { effects, moved, declarations: groupBy(declarations, ({ name }) => name as string) };
}

const areSame = (old: TopLevelItem[], current: TopLevelItem[]): boolean =>
  old.length === current.length &&
  old.every(
    (item, at) => item.hash === current[at]?.hash && (item as PlacedItem).place === (current[at] as PlacedItem).place,
  );

/** Defining or assigning an export again throws once it is a getter. */
const mayThrow = (sameName: TopLevelItem[]): boolean => sameName.slice(0, -1).some(({ isGetter }) => isGetter);

/** Returns undefined if loading the two versions has different side effects. */
export function differenceOf(before: ModuleModel, after: ModuleModel): Difference | undefined {
  const [old, current] = [partitionItems(before, after), partitionItems(after, before)];
  if (!areSame(old.effects, current.effects)) return undefined;
  const [names, pairs]: [string[], [number, number?][]] = [[], []];
  const pair = (was: TopLevelItem[], is: TopLevelItem[]): void => {
    for (const [at, { parts }] of was.entries())
      for (const [nth, part] of parts.entries()) pairs.push([part, is[at]?.parts[nth]]);
  };
  pair(old.effects, current.effects);
  for (const name of new Set([...old.declarations.keys(), ...current.declarations.keys()])) {
    const [was = [], is = []] = [old.declarations.get(name), current.declarations.get(name)];
    const isSame = areSame(was, is);
    if (!isSame && (mayThrow(was) || mayThrow(is))) return undefined;
    if (!isSame) names.push(name);
    pair(was, isSame ? is : []);
  }
  const orderIn = ({ declarations }: typeof old): string =>
    [...declarations.keys()].filter((name) => exportedBy(name) !== undefined && !names.includes(name)).join();
  if (orderIn(old) !== orderIn(current)) names.push(ORDER);
  const parts = changedParts(before.outline, after.outline, pairs);
  const added = current.moved.map((one) => ({ ...one, next: current.effects[one.place]?.loads }));
  return { names, parts, imports: [...old.moved, ...added] };
}
