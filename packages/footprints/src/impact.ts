import { addNew, memoize } from '@testwire/core/util';
import type { Import, Item, ModuleModel } from './code/model.ts';
import { EXPORTS, exportedBy, LOADER } from './code/names.ts';
import { partsRun } from './code/outline.ts';
import type { Module } from './footprint.ts';
import type { Edge, ImportGraph, Loaded } from './import-graph.ts';

/** A piece of the top level, or the number of a part. */
type User = Item | number;

/** Awaiting a module looks for the first, and a compiler's helper for the second. */
const READ_BY_LOADERS = /^(then|__esModule)$/;

const indexes = new WeakMap<ModuleModel, Map<string, User[]>>();

/** Lists the code that has one of these mentions. `cart.` stands for every property of `cart`. */
function usersOf(model: ModuleModel, mentions: string[]): User[] {
  let index = indexes.get(model);
  if (!index) {
    const users = new Map<string, User[]>();
    const add = (own: Set<string>, user: User): void => {
      for (const key of new Set([...own].flatMap((mention) => [mention, mention.replace(/\..*/s, '.')])))
        (users.get(key) ?? users.set(key, []).get(key))?.push(user);
    };
    for (const item of model.items) add(item.mentions, item);
    for (const [part, digest] of model.digests.entries()) add(digest.mentions, part);
    index = users;
    indexes.set(model, index);
  }
  return mentions.flatMap((mention) => index.get(mention) ?? []);
}

/** Follows changed declarations through the modules of one test file, to the code that ran. */
export class Impact {
  readonly #graph: ImportGraph;
  readonly #currentModelOf: (module: Module) => ModuleModel | undefined;
  readonly #followed = memoize((_: Loaded) => new Set<string>());
  readonly #hasRun = memoize((loaded: Loaded) =>
    partsRun(this.#graph.modelOf(loaded)?.outline ?? [], loaded.ran ?? ''),
  );

  constructor(graph: ImportGraph, currentModelOf: (module: Module) => ModuleModel | undefined) {
    [this.#graph, this.#currentModelOf] = [graph, currentModelOf];
  }

  /** Says whether code that ran may see that a module's declaration was added, changed or removed. Stop at the first yes. */
  reaches(loaded: Loaded, name: string): boolean {
    if (!addNew(this.#followed(loaded), name)) return false;
    const exported = exportedBy(name);
    if (exported === undefined) return this.#isUsed(loaded, [name, `${name}.`]);
    // A function that is called as `cart.add()` has the exports as its `this`.
    const asThis = this.#graph.modelOf(loaded)?.isEsModule ? [] : ['this'];
    if (this.#isUsed(loaded, [name, EXPORTS, `this.${exported}`, ...asThis])) return true;
    const edges = this.#graph.importsOf(loaded);
    if (this.#graph.isPartial || !edges.length || READ_BY_LOADERS.test(exported)) return true;
    return edges.some((edge) => this.#reachesThrough(edge, loaded, exported));
  }

  /** A step has always run. A declaration passes the change on to the code that uses it. */
  #isUsed(loaded: Loaded, mentions: string[]): boolean {
    const model = this.#graph.modelOf(loaded);
    const sees = (user: User): boolean =>
      typeof user === 'number'
        ? this.#hasRun(loaded)(user)
        : user.name === undefined || this.reaches(loaded, user.name);
    return !model || usersOf(model, [...mentions, 'eval']).some(sees);
  }

  #reachesThrough({ importer, specifier }: Edge, target: Loaded, exported: string): boolean {
    const model = this.#graph.modelOf(importer);
    const imports = model?.imports.filter((one) => one.specifier === specifier) ?? [];
    if (!importer || !model || !imports.length) return true;
    // What a call in the middle of the code loads is not followed.
    if (usersOf(model, [LOADER]).some((user) => typeof user !== 'number' || this.#hasRun(importer)(user))) return true;
    const holders = this.#graph.modelOf(target)?.isEsModule ? [''] : ['', '.default'];
    return imports.some(({ name, exportsAll }) => {
      if (!exportsAll) return this.#isUsed(importer, [`${name}.${exported}`, ...holders.map((end) => name + end)]);
      const others = exportsAll.refusesDouble ? model.imports.filter((one) => one.specifier !== specifier) : [];
      return this.#mayPassOn(importer, others, exported) || this.reaches(importer, `${EXPORTS}.${exported}`);
    });
  }

  /** Says whether an `export *` among these imports may now export a name. */
  #mayPassOn(importer: Loaded, imports: Import[], exported: string, seen = new Set<Loaded>()): boolean {
    const name = `${EXPORTS}.${exported}`;
    return imports.some(({ specifier, exportsAll }) => {
      const target = exportsAll && this.#graph.targetOf(importer, specifier);
      if (!exportsAll || (target && !addNew(seen, target))) return false;
      const model = target && this.#currentModelOf(target.module);
      if (!model || model.items.some((item) => item.name === name)) return true;
      return usersOf(model, [name, EXPORTS]).length > 0 || this.#mayPassOn(target, model.imports, exported, seen);
    });
  }
}
