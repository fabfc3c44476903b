import { groupBy } from '@testwire/core/util';
import type { Item, ModuleModel } from './model.ts';
import { EXPORTS, exportedBy } from './names.ts';
import { changedParts } from './outline.ts';

/** An import that was added or removed. */
export interface MovedImport {
  specifier: string;
  /** The imports of both versions that come before it. */
  earlier: string[];
  /** If it was added, this is the import that follows it directly. */
  next?: string;
}

/** How two versions of a module differ, apart from their steps. */
export interface Difference {
  /** The declarations that were added, changed or removed. */
  names: string[];
  /** The parts of the old version that have changed. */
  parts: number[];
  imports: MovedImport[];
}

/** Stands for the order of a module's exports, which only code that lists them can see. */
export const ORDER = `${EXPORTS}.the order of the exports`;

interface Placed extends Item {
  /** The number of steps before it. A step may use a declaration before it has its value, or change what it is made from. */
  place: number;
}

const loadsOf = ({ items }: ModuleModel): string[] => items.flatMap(({ loads }) => loads ?? []);

/** Leaves out the imports that the other version lacks, and lists them. */
function sortOut(model: ModuleModel, other: ModuleModel) {
  const shared = new Set(loadsOf(other));
  const [steps, declarations, moved, earlier]: [Item[], Placed[], (MovedImport & { place: number })[], string[]] = [
    [],
    [],
    [],
    [],
  ];
  for (const item of model.items) {
    const { name, loads, isHoisted } = item;
    if (name !== undefined) declarations.push({ ...item, place: isHoisted ? -1 : steps.length });
    else if (loads !== undefined && !shared.has(loads))
      moved.push({ specifier: loads, earlier: [...earlier], place: steps.length });
    else steps.push(item);
    if (loads !== undefined && shared.has(loads)) earlier.push(loads);
  }
  return { steps, moved, declarations: groupBy(declarations, ({ name }) => name as string) };
}

const areSame = (old: Item[], current: Item[]): boolean =>
  old.length === current.length &&
  old.every((item, at) => item.hash === current[at]?.hash && (item as Placed).place === (current[at] as Placed).place);

/** Defining or assigning an export again throws once it is a getter. */
const mayThrow = (sameName: Item[]): boolean => sameName.slice(0, -1).some(({ isGetter }) => isGetter);

/** Returns undefined if the two do different things when they are loaded. */
export function differenceOf(before: ModuleModel, after: ModuleModel): Difference | undefined {
  const [old, current] = [sortOut(before, after), sortOut(after, before)];
  if (!areSame(old.steps, current.steps)) return undefined;
  const [names, pairs]: [string[], [number, number?][]] = [[], []];
  const pair = (was: Item[], is: Item[]): void => {
    for (const [at, { parts }] of was.entries())
      for (const [nth, part] of parts.entries()) pairs.push([part, is[at]?.parts[nth]]);
  };
  pair(old.steps, current.steps);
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
  const added = current.moved.map((one) => ({ ...one, next: current.steps[one.place]?.loads }));
  return { names, parts, imports: [...old.moved, ...added] };
}
