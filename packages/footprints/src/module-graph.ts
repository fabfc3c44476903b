import path from 'node:path';
import { addNew, groupBy, memoize } from '@testwire/core/util';
import type { MovedImport } from './code/difference.ts';
import type { ModuleModel } from './code/model.ts';
import { packOffsets, unpackOffsets } from './code/outline.ts';
import type { Footprint, Group, Module, SharedFootprint } from './footprint.ts';

/** A module of one test file. */
export interface LoadedModule {
  module: Module;
  /** The packed offsets of its functions that ran. This is missing if all of its code counts. */
  ran: string | undefined;
  /** A module that started earlier has a lower number. */
  order: number;
}

export interface ImportEdge {
  /** This is missing if the importer is not exactly one of the test file's modules. */
  importer: LoadedModule | undefined;
  specifier: string;
  target: string;
}

export interface GraphSource {
  group(id: string): Group | undefined;
  /** Gives the model of a stored module. */
  modelOf(module: Module): ModuleModel | undefined;
}

/** A URL is relative to Vite's root, so a target can match several files. */
function mayLeadTo(target: string, file: string | undefined): boolean {
  const [one, other] = [`/${target}`, `/${file}`];
  return file !== undefined && (one.endsWith(other) || other.endsWith(one));
}

const withLate = (ran: string | undefined, late: string | undefined): string | undefined =>
  ran === undefined || !late ? ran : packOffsets([ran, late].flatMap(unpackOffsets));

const onlyOne = <T>(items: T[] = []): T | undefined => (items.length === 1 ? items[0] : undefined);

/** The modules that one test file loaded, and which of them imports which. */
export class ModuleGraph {
  /** Some code may load a module in a way that no edge shows. */
  readonly isPartial: boolean;
  readonly #source: GraphSource;
  readonly #reloads: boolean;
  readonly #modules: LoadedModule[] = [];
  readonly #edges: ImportEdge[] = [];

  constructor({ groups: ids, reloads, loadsIndirectly }: Footprint, { late }: SharedFootprint, source: GraphSource) {
    [this.#source, this.#reloads] = [source, Boolean(reloads)];
    const groups = ids.map(([id, ran]) => ({ ...source.group(id), ran }));
    for (const [order, { module, ran }] of groups.entries())
      if (module) this.#modules.push({ module, ran: withLate(ran, late?.[module.compiled]), order });
    const byFile = groupBy(this.#modules, ({ module }) => module.file);
    for (const { module, importer: file = module?.file, imports = [] } of groups) {
      const importer = file === undefined ? undefined : onlyOne(byFile.get(file));
      for (const [specifier, target] of imports) this.#edges.push({ importer, specifier, target });
    }
    this.isPartial = loadsIndirectly ?? this.#modules.some(({ module }) => module.loadsIndirectly);
  }

  find(module: Module): LoadedModule | undefined {
    return this.#modules.find((one) => one.module === module);
  }

  /** Returns undefined unless it is known which of the module's functions ran. */
  modelOf(loaded: LoadedModule | undefined): ModuleModel | undefined {
    return loaded?.ran === undefined ? undefined : this.#source.modelOf(loaded.module);
  }

  /** Lists every import that may lead to a module. One by the runner itself has an empty specifier, or is missing. */
  readonly importsOf = memoize(({ module }: LoadedModule): ImportEdge[] =>
    this.#edges.filter(({ target }) => mayLeadTo(target, module.file)),
  );

  /** Resolves a specifier, if an import in this module or in its folder has shown where it leads. */
  targetOf({ module }: LoadedModule, specifier: string): LoadedModule | undefined {
    const folderOf = (one: Module | undefined): string | undefined => one?.file && path.posix.dirname(one.file);
    const isAlike = (edge: ImportEdge): boolean =>
      edge.specifier === specifier &&
      (specifier.startsWith('/') || folderOf(edge.importer?.module) === folderOf(module));
    const target = onlyOne([...new Set(this.#edges.filter(isAlike).map((edge) => edge.target))]);
    if (target === undefined || specifier.includes('?')) return undefined;
    return onlyOne(this.#modules.filter((one) => mayLeadTo(target, one.module.file)));
  }

  /** Says whether an import's target would have started loading by then anyway, so that the import itself runs no code. */
  isRedundant(importer: LoadedModule, { specifier, earlier, next }: MovedImport): boolean {
    const target = this.isPartial || this.#reloads ? undefined : this.targetOf(importer, specifier);
    if (!target) return false;
    const startsBy = (other: string): boolean => target.order <= (this.targetOf(importer, other)?.order ?? -1);
    const startsBefore = (other: string): boolean => startsBy(other) && this.targetOf(importer, other) !== target;
    const hasStarted = target.order < importer.order || earlier.some(startsBy) || (next && startsBefore(next));
    return Boolean(hasStarted) && this.#isStatic(target) && this.#isStatic(importer);
  }

  /** Says whether top-level imports lead to a module from the test file or a setup file. It has then loaded without an error. */
  #isStatic(loaded: LoadedModule, seen = new Set<LoadedModule>()): boolean {
    const edges = this.importsOf(loaded).filter(({ specifier }) => specifier);
    const leadsHere = ({ importer, specifier }: ImportEdge): boolean =>
      importer !== undefined &&
      Boolean(this.modelOf(importer)?.imports.some((one) => one.specifier === specifier)) &&
      this.targetOf(importer, specifier) === loaded &&
      this.#isStatic(importer, seen);
    // The importer that started first is the nearest to the top.
    const inOrder = edges.toSorted((a, b) => (a.importer?.order ?? 0) - (b.importer?.order ?? 0));
    return addNew(seen, loaded) && (!edges.length || inOrder.some(leadsHere));
  }
}
