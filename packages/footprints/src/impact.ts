import { addNew, memoize } from '@testwire/core/util';
import type { Import, ModuleModel, TopLevelItem } from './code/model.ts';
import { EXPORTS, exportedBy, LOADER } from './code/names.ts';
import { partsRun } from './code/outline.ts';
import type { Module } from './footprint.ts';
import type { ImportEdge, LoadedModule, ModuleGraph } from './module-graph.ts';

/** Code that refers to a name: a top-level item, or the index of a part in the outline. */
type Referrer = TopLevelItem | number;

/** `await import()` reads `then`, and interop helpers read `__esModule`. */
const READ_BY_LOADERS = /^(then|__esModule)$/;

const indexes = new WeakMap<ModuleModel, Map<string, Referrer[]>>();

/** Lists the code that refers to one of these names. `cart.` matches every property of `cart`. */
function referrersOf(model: ModuleModel, mentions: string[]): Referrer[] {
  let index = indexes.get(model);
  if (!index) {
    const referrers = new Map<string, Referrer[]>();
    const add = (own: Set<string>, referrer: Referrer): void => {
      for (const key of new Set([...own].flatMap((mention) => [mention, mention.replace(/\..*/s, '.')])))
        (referrers.get(key) ?? referrers.set(key, []).get(key))?.push(referrer);
    };
    for (const item of model.items) add(item.mentions, item);
    for (const [part, digest] of model.digests.entries()) add(digest.mentions, part);
    index = referrers;
    indexes.set(model, index);
  }
  return mentions.flatMap((mention) => index.get(mention) ?? []);
}

/** Follows changed declarations through the modules of one test file, to the code that ran. */
export class Impact {
  readonly #graph: ModuleGraph;
  readonly #currentModelOf: (module: Module) => ModuleModel | undefined;
  readonly #followed = memoize((_: LoadedModule) => new Set<string>());
  readonly #hasRun = memoize((loaded: LoadedModule) =>
    partsRun(this.#graph.modelOf(loaded)?.outline ?? [], loaded.ran ?? ''),
  );

  constructor(graph: ModuleGraph, currentModelOf: (module: Module) => ModuleModel | undefined) {
    [this.#graph, this.#currentModelOf] = [graph, currentModelOf];
  }

  /** Says whether code that ran may be affected by an added, changed or removed declaration. Do not call it again after a `true`. */
  reaches(loaded: LoadedModule, name: string): boolean {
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

  /** A top-level side effect always runs. A declaration passes the change on to the code that uses it. */
  #isUsed(loaded: LoadedModule, mentions: string[]): boolean {
    const model = this.#graph.modelOf(loaded);
    const sees = (referrer: Referrer): boolean =>
      typeof referrer === 'number'
        ? this.#hasRun(loaded)(referrer)
        : referrer.name === undefined || this.reaches(loaded, referrer.name);
    return !model || referrersOf(model, [...mentions, 'eval']).some(sees);
  }

  #reachesThrough({ importer, specifier }: ImportEdge, target: LoadedModule, exported: string): boolean {
    const model = this.#graph.modelOf(importer);
    const imports = model?.imports.filter((one) => one.specifier === specifier) ?? [];
    if (!importer || !model || !imports.length) return true;
    // A `require` or `import()` inside other code is not followed, so it counts as a use.
    if (
      referrersOf(model, [LOADER]).some((referrer) => typeof referrer !== 'number' || this.#hasRun(importer)(referrer))
    )
      return true;
    const holders = this.#graph.modelOf(target)?.isEsModule ? [''] : ['', '.default'];
    return imports.some(({ name, exportsAll }) => {
      if (!exportsAll) return this.#isUsed(importer, [`${name}.${exported}`, ...holders.map((end) => name + end)]);
      const others = exportsAll.throwsOnDuplicate ? model.imports.filter((one) => one.specifier !== specifier) : [];
      return this.#mayPassOn(importer, others, exported) || this.reaches(importer, `${EXPORTS}.${exported}`);
    });
  }

  /** Says whether an `export *` among these imports may now export a name. */
  #mayPassOn(importer: LoadedModule, imports: Import[], exported: string, seen = new Set<LoadedModule>()): boolean {
    const name = `${EXPORTS}.${exported}`;
    return imports.some(({ specifier, exportsAll }) => {
      const target = exportsAll && this.#graph.targetOf(importer, specifier);
      if (!exportsAll || (target && !addNew(seen, target))) return false;
      const model = target && this.#currentModelOf(target.module);
      if (!model || model.items.some((item) => item.name === name)) return true;
      return referrersOf(model, [name, EXPORTS]).length > 0 || this.#mayPassOn(target, model.imports, exported, seen);
    });
  }
}
