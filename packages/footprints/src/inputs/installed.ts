import path from 'node:path';
import { foldersUp, groupBy, memoize } from '@testwire/core/util';
import { isInstalled } from '../recorder/paths.ts';
import type { Disk, Hashed } from './disk.ts';
import { combine } from './disk.ts';

const NONE = combine([]).hash;

/** An index of the packages in each node_modules folder. */
export class InstalledPackages {
  readonly #disk: Disk;
  readonly #homes: Set<string>;
  readonly #redirects = memoize((folder: string) => this.redirectsIn(folder));
  #links: Map<string, { link: string }[]> | undefined;

  /** `homes` are the project's own folders in which a package manager installs: the root, its parents, and workspace packages. */
  constructor(disk: Disk, homes: string[]) {
    this.#disk = disk;
    this.#homes = new Set(homes);
  }

  /** Gives the entries of one node_modules folder, by the names of their packages. */
  readonly #in = memoize((folder: string): Map<string, Hashed> => {
    const disk = this.#disk;
    const inScope = (scope: string): string[] => disk.namesIn(path.join(folder, scope)).map((one) => `${scope}/${one}`);
    const names = disk.namesIn(folder).flatMap((name) => (name.startsWith('@') ? inScope(name) : name));
    return new Map(
      names.filter((name) => !name.startsWith('.')).map((name) => [name, disk.entry(path.join(folder, name))]),
    );
  });

  /**
   * Hashes the entries of a node_modules folder that can redirect an import although no loaded package has changed.
   * Inside a package or a manager's store, every entry can. Elsewhere only links to the project's own packages can, and
   * entries that shadow one further up. Any other entry matters only to code that has looked for it.
   */
  redirectsIn(folder: string): Hashed {
    const above = foldersUp(path.dirname(folder)).slice(1);
    // `linksTo` covers the links from these folders to installed packages.
    const isHome = this.#homes.has(path.dirname(folder)) || folder === this.#disk.places.installed;
    const canRedirect = ([name, { hash: target }]: [string, Hashed]): boolean =>
      isInstalled(folder) ||
      (target !== '' && !(isHome && isInstalled(this.#disk.pathOf(target)))) ||
      above.some((one) => this.#beneath(one).has(name));
    return combine([...this.#in(folder)].filter(canRedirect));
  }

  /** Does the same for every node_modules folder in which an import from this folder is looked for. */
  redirectsFor(folder: string): Hashed {
    const each = foldersUp(folder).map((one) => this.#redirects(path.join(one, 'node_modules')));
    return combine(each.flatMap((one): [string, Hashed][] => (one.hash === NONE ? [] : [['', one]])));
  }

  /** Finds the folder to which an import of this package leads from `folder`. A link there is followed. */
  find(folder: string, name: string): string | undefined {
    const holder = foldersUp(folder).find((one) => this.#beneath(one).has(name));
    if (holder === undefined) return undefined;
    const target = this.#beneath(holder).get(name)?.hash;
    return target ? this.#disk.pathOf(target) : path.join(holder, 'node_modules', name);
  }

  /** Lists the links in the project's node_modules folders that lead to a package. All paths are as they are stored. */
  linksTo(installed: string): string[] {
    const linksIn = (home: string): { link: string; target: string }[] =>
      [...this.#beneath(home)].flatMap(([name, { hash: target }]) =>
        target ? { link: this.#disk.nameOf(path.join(home, 'node_modules', name)), target } : [],
      );
    this.#links ??= groupBy([...this.#homes].flatMap(linksIn), ({ target }) => target);
    // A package that was found through NODE_PATH is shadowed if one of the same name is installed later.
    const own = this.find(this.#disk.places.root, installed.replace(/.*node_modules\//, ''));
    const hides = own !== undefined && this.#disk.nameOf(own) !== installed;
    return [...(this.#links.get(installed)?.map(({ link }) => link) ?? []), ...(hides ? ['hidden'] : [])];
  }

  #beneath(folder: string): Map<string, Hashed> {
    return this.#in(path.join(folder, 'node_modules'));
  }
}
