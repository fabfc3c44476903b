import path from 'node:path';
import { foldersUp, groupBy } from '@testwire/core/util';
import { isInstalled } from '../recorder/paths.ts';
import type { Disk, Hashed } from './disk.ts';
import { combine } from './disk.ts';

/** Knows which packages lie in which node_modules folders. */
export class InstalledPackages {
  readonly #disk: Disk;
  readonly #homes: Set<string>;
  readonly #packages = new Map<string, Map<string, Hashed>>();
  readonly #importable = new Map<string, Hashed>();
  #links: Map<string, { link: string }[]> | undefined;

  /** `homes` are the folders in which a package manager installs for the project. */
  constructor(disk: Disk, homes: string[]) {
    this.#disk = disk;
    this.#homes = new Set(homes);
  }

  /** Gives the entries of one node_modules folder, by the names of their packages. */
  in(folder: string): Map<string, Hashed> {
    let packages = this.#packages.get(folder);
    if (!packages) {
      const disk = this.#disk;
      const inScope = (scope: string): string[] =>
        disk.namesIn(path.join(folder, scope)).map((one) => `${scope}/${one}`);
      const names = disk.namesIn(folder).flatMap((name) => (name.startsWith('@') ? inScope(name) : name));
      packages = new Map(
        names.filter((name) => !name.startsWith('.')).map((name) => [name, disk.entry(path.join(folder, name))]),
      );
      this.#packages.set(folder, packages);
    }
    return packages;
  }

  /** Hashes which packages can be imported from a folder. */
  importableFrom(folder: string): Hashed {
    const nearest = foldersUp(folder).find((one) => this.#beneath(one).size) ?? folder;
    // Which version a link leads to matters only to the code that names or loads it, which has an input for that.
    const withoutVersions = (one: string): [string, Hashed][] =>
      [...this.#beneath(one)].map(([name, seen]) => [
        name,
        this.#homes.has(one) && isInstalled(this.#disk.pathOf(seen.hash)) ? { ...seen, hash: '' } : seen,
      ]);
    // The nearest package of a name wins.
    const seen =
      this.#importable.get(nearest) ?? combine([...new Map(foldersUp(nearest).toReversed().flatMap(withoutVersions))]);
    this.#importable.set(nearest, seen);
    return seen;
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
    return this.#links.get(installed)?.map(({ link }) => link) ?? [];
  }

  #beneath(folder: string): Map<string, Hashed> {
    return this.in(path.join(folder, 'node_modules'));
  }
}
