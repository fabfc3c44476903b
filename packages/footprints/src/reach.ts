import path from 'node:path';
import type { Reach } from '@testwire/core/model';
import { addNew, memoize } from '@testwire/core/util';
import type { ModuleModel } from './code/model.ts';
import { EXPORTS } from './code/names.ts';
import { StoredModule } from './code/stored-module.ts';
import type { Footprint, Group, Inputs, Module, ModuleText, SharedFootprint } from './footprint.ts';
import { Impact } from './impact.ts';
import { ModuleGraph } from './module-graph.ts';
import { placesOf } from './places.ts';
import { keyOf, Store } from './store.ts';

/** Looks up the records that footprints refer to by id. */
export interface FootprintSource {
  group(id: string): Group | undefined;
  text(id: string): ModuleText | undefined;
  shared(run: string): SharedFootprint | undefined;
}

const namesIn = (inputs: Inputs, kind: string): string[] =>
  Object.keys(inputs).flatMap((key) => (key.startsWith(`${kind}:`) ? key.slice(kind.length + 1) : []));

/** Returns a function that parses each stored module once. */
export function moduleReader(textOf: FootprintSource['text']): (module: Module) => StoredModule | undefined {
  const known = new Map<string | undefined, StoredModule | undefined>();
  return ({ file = '', text: id }) => {
    const text = id === undefined || known.has(id) ? undefined : textOf(id);
    if (!known.has(id)) known.set(id, text && new StoredModule(file, text));
    return known.get(id);
  };
}

/** Returns a function that reads a footprint as the files and the lines that the test file reached. `root` is where its paths start. */
export function reachReader(root: string, source: FootprintSource): (footprint: Footprint) => Reach {
  const groupOf = memoize((id: string) => source.group(id));
  const storedModule = moduleReader((id) => source.text(id));
  const modelOf = (module: Module): ModuleModel | undefined => storedModule(module)?.model;
  const absolute = (name: string): string => path.resolve(root, name);
  const isOwn = (name: string): boolean => !name.includes('node_modules/');
  return (footprint) => {
    const shared = source.shared(footprint.run);
    const ids = [...footprint.groups, ...(shared?.groups ?? []).map((id) => [id])];
    const groups = ids.map(([id = '', ran]) => ({ group: groupOf(id), ran }));
    const inputs = [footprint.inputs, shared?.inputs ?? {}, ...groups.map(({ group }) => group?.inputs ?? {})];
    const reach: Reach = {
      file: absolute(footprint.file),
      project: footprint.project,
      passed: !footprint.uncacheableReason,
      complete: !footprint.isPartial && shared !== undefined && !shared.cause && groups.every(({ group }) => group),
      files: new Map(),
      folders: inputs.flatMap((one) => namesIn(one, 'folder')).map(absolute),
      variables: Object.fromEntries(
        inputs.flatMap((one) => namesIn(one, 'variable').map((name) => [name, one[`variable:${name}`] as string])),
      ),
    };
    // A later entry replaces an earlier one, so uses are added from the weakest dependency to the strongest.
    const addFiles = (all: Inputs[], kind: string, isIndirect?: true): void => {
      for (const one of all)
        for (const name of namesIn(one, kind).filter(isOwn))
          reach.files.set(absolute(name), { content: one[`${kind}:${name}`] as string, isIndirect });
    };
    addFiles(inputs, 'exists', true);
    addFiles([shared?.compilerReads ?? {}], 'file', true);
    const seen = new Set<string>();
    let graph: ModuleGraph | undefined;
    const follow = (module: Module, name: string): boolean => {
      graph ??= shared && new ModuleGraph(footprint, shared, { group: groupOf, modelOf });
      const loaded = graph?.find(module);
      const declared = [name, `${EXPORTS}.${name}`].filter((one) =>
        modelOf(module)?.items.some((item) => item.name === one),
      );
      if (!graph || !loaded || !declared.length) return true;
      const impact = new Impact(graph, modelOf);
      return [name, ...declared].some((one) => impact.reaches(loaded, one));
    };
    const isUsed = memoize((module: Module) => memoize((name: string) => follow(module, name)));
    for (const { group: { module } = {}, ran } of groups) {
      if (!module?.file || !isOwn(module.file)) continue;
      const isFollowed = addNew(seen, module.file) && ran !== undefined && module.text !== undefined;
      reach.files.set(absolute(module.file), {
        content: module.content as string,
        functions: isFollowed ? () => storedModule(module)?.functions(ran) ?? [] : undefined,
        usesLine: isFollowed
          ? (line) =>
              storedModule(module)
                ?.namesAt(line)
                ?.some((name) => isUsed(module)(name)) ?? true
          : undefined,
        source: () => storedModule(module)?.source,
      });
    }
    addFiles(inputs, 'file');
    return reach;
  };
}

/** Gives what each test file reached when it was last recorded, whether it passed or not. */
export function* keptReaches(cwd: string, stateDir: string): Generator<Reach> {
  const store = new Store(cwd, stateDir);
  const read = reachReader(placesOf(cwd).root, store);
  const before = (footprint: Footprint): Reach | undefined => {
    const [, earlier] = store.footprintsOf(keyOf(footprint));
    return earlier && read(earlier);
  };
  for (const footprint of store.newest()) yield { ...read(footprint), earlier: () => before(footprint) };
}
