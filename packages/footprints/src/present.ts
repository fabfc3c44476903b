import type { Dirent, Stats } from 'node:fs';
import { lstatSync, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import path from 'node:path';
import type { FootprintSettings } from '@testwire/core/model';
import { attempt, foldersUp, hash, isWithin, relativeTo } from '@testwire/core/util';
import { isInstalled } from './recorder/places.ts';
import { isIncidental } from './recorder/variables.ts';
import { stemOf, Tree } from './tree.ts';

/** Compilers and resolvers read these, often in native code or only once. */
const SETTINGS =
  /^(package\.json|[jt]sconfig.*\.json|\.babelrc.*|babel\.config\..*|\.swcrc|\.browserslistrc|\.pnp\..*)$/;
/** No compiler or resolver reads these fields of a package.json. What is really installed has inputs of its own. */
const INERT_FIELDS = ['version', 'description', 'dependencies', 'devDependencies', 'packageManager'];
const ALWAYS_READ = /^(TZ|LANG|LC_.*|NODE_.*)$/;
/** A larger file is known by its size and time. */
const MOST_HASHED_BYTES = 50_000_000;
export const ABSENT = 'absent';

export interface Sighting {
  hash: string;
  /** When what it stands for last changed, in milliseconds since the epoch. */
  changed: number;
}

const linkStats = (file: string): Stats | undefined => attempt(() => lstatSync(file, { throwIfNoEntry: false }));

function joined(named: [string, Sighting][]): Sighting {
  return {
    hash: hash(
      named
        .map(([name, one]) => `${name}\0${one.hash}`)
        .sort()
        .join('\0'),
      12,
    ),
    changed: named.reduce((last, [, { changed }]) => Math.max(last, changed), 0),
  };
}

/** Looks at what is there now, by the keys of `Inputs`. It looks at each thing once, until `refresh` is called. */
export class Present {
  readonly places: FootprintSettings;
  readonly #variables: Record<string, string>;
  readonly #tree: Tree;
  readonly #seen = new Map<string, Sighting>();
  readonly #entries = new Map<string, Dirent[]>();
  readonly #packagesIn = new Map<string, [string, Sighting][]>();
  readonly #contents = new Map<string, { signature: string; hash: string }>();
  /** The folders in which a package manager installs for the project. */
  readonly #homes: Set<string>;
  #linksTo: Map<string, string[]> | undefined;

  /** `variables` has a hash of each variable that the runner was started with. */
  constructor(places: FootprintSettings, variables: Record<string, string>, tree: Tree = new Tree(places.root)) {
    this.places = places;
    this.#variables = variables;
    this.#tree = tree;
    const members = tree.matching('/package\\.json$').map((file) => path.dirname(path.join(places.root, file)));
    this.#homes = new Set([...foldersUp(places.root), ...members]);
  }

  /** Gives the form in which a path is stored. */
  nameOf(file: string): string {
    const { root, installed } = this.places;
    if (isWithin(installed, file)) return relativeTo(path.dirname(installed), file);
    return isWithin(root, file) ? relativeTo(root, file) : file;
  }

  pathOf(name: string): string {
    const { root, installed } = this.places;
    return path.resolve(/^node_modules(\/|$)/.test(name) ? path.dirname(installed) : root, name);
  }

  /** Returns a file's text, if that still has this hash. */
  textOf(name: string, content: string): string | undefined {
    const bytes = attempt(() => readFileSync(this.pathOf(name)));
    return bytes && content.includes(hash(bytes, 12)) ? new TextDecoder().decode(bytes) : undefined;
  }

  refresh(): void {
    this.#seen.clear();
    this.#entries.clear();
    this.#packagesIn.clear();
    this.#linksTo = undefined;
  }

  look(key: string): Sighting {
    let sighting = this.#seen.get(key);
    if (!sighting) {
      const colon = key.indexOf(':');
      sighting = this.#lookAt(key.slice(0, colon), key.slice(colon + 1));
      this.#seen.set(key, sighting);
    }
    return sighting;
  }

  #lookAt(kind: string, name: string): Sighting {
    const fixed = (items: string[]): Sighting => ({ hash: hash(items.sort().join('\0'), 12), changed: 0 });
    const variables = (wanted: (name: string) => boolean): Sighting =>
      fixed(Object.entries(this.#variables).flatMap(([one, value]) => (wanted(one) ? `${one}=${value}` : [])));
    const place = this.pathOf(name);
    const filesIn = (folder: string, names: string[]): Sighting =>
      joined(
        names.map((one) => [
          one,
          this.look(`${one === 'package.json' ? 'manifest' : 'file'}:${this.nameOf(path.resolve(folder, one))}`),
        ]),
      );
    switch (kind) {
      case 'file':
        return this.#file(place);
      // What the toolchain needs of a package.json.
      case 'manifest':
        return this.#manifest(name);
      case 'folder':
        return { ...fixed(this.#names(place)), changed: attempt(() => statSync(place).mtimeMs) ?? 0 };
      // The files that an import of this path could lead to.
      case 'near':
        return this.#near(place);
      // The settings in a folder of the project.
      case 'settings':
        return filesIn(
          place,
          this.#names(place).filter((one) => SETTINGS.test(one)),
        );
      // The packages in one node_modules folder, and those that can be imported from a folder.
      case 'packages':
        return joined(this.#packages(place));
      case 'installed':
        return this.#installed(place);
      // The links in the project's node_modules folders that lead to this installed package.
      case 'links':
        return fixed([...(this.#links().get(name) ?? [])]);
      // The project's files that an import of this name could lead to through an alias.
      case 'named':
        return fixed(this.#tree.named(name));
      case 'paths':
        return fixed(this.#tree.files.filter((file) => file.includes(name)));
      // The content of each of the project's files whose path matches.
      case 'contents':
        return filesIn(this.places.root, this.#tree.matching(name));
      case 'variable':
        return variables(
          (one) => one === name || (process.platform === 'win32' && one.toUpperCase() === name.toUpperCase()),
        );
      case 'variables':
        return variables(name === 'all' ? (one) => !isIncidental(one) : (one) => ALWAYS_READ.test(one));
      default:
        return { hash: '', changed: Number.POSITIVE_INFINITY };
    }
  }

  #file(file: string): Sighting {
    const own = linkStats(file);
    if (!own) return { hash: ABSENT, changed: 0 };
    const link = own.isSymbolicLink() ? `${this.#targetOf(file)}>` : '';
    const stats = link ? attempt(() => statSync(file)) : own;
    // A folder's ctime moves whenever a file is added to it, and an installed file's whenever pnpm links it elsewhere.
    const written = stats?.isFile() ? (isInstalled(file) ? stats.mtimeMs : stats.ctimeMs) : 0;
    const changed = Math.max(link ? own.ctimeMs : 0, written, stats?.birthtimeMs ?? 0);
    if (!stats?.isFile()) return { hash: link + (stats?.isDirectory() ? 'folder' : 'other'), changed };
    const signature = [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
    let known = this.#contents.get(file);
    if (known?.signature !== signature) {
      const isBinary = isInstalled(file) && file.endsWith('.node');
      const bytes = isBinary || stats.size > MOST_HASHED_BYTES ? undefined : attempt(() => readFileSync(file));
      known = { signature, hash: hash(bytes ?? (isBinary ? String(stats.size) : signature), 12) };
      this.#contents.set(file, known);
    }
    return { hash: link + known.hash + (stats.mode & 0o100 ? 'x' : ''), changed };
  }

  #manifest(name: string): Sighting {
    const whole = this.look(`file:${name}`);
    const fields = attempt(() => Object.entries(JSON.parse(this.textOf(name, whole.hash) ?? '')));
    return fields
      ? { ...whole, hash: hash(JSON.stringify(fields.filter(([field]) => !INERT_FIELDS.includes(field))), 12) }
      : whole;
  }

  #targetOf(link: string): string {
    return this.nameOf(path.resolve(path.dirname(link), attempt(() => readlinkSync(link)) ?? '')) || '.';
  }

  #entriesOf(folder: string): Dirent[] {
    let entries = this.#entries.get(folder);
    if (!entries) {
      entries = attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
      this.#entries.set(folder, entries);
    }
    return entries;
  }

  #names(folder: string): string[] {
    return this.#entriesOf(folder).map(({ name }) => name);
  }

  /** Notes that an entry exists, and where it leads if it is a link. */
  #presence(file: string): Sighting {
    const key = `presence:${file}`;
    const stats = this.#seen.has(key) ? undefined : linkStats(file);
    const isLink = stats?.isSymbolicLink();
    if (!this.#seen.has(key))
      this.#seen.set(key, {
        hash: isLink ? this.#targetOf(file) : '',
        changed: (isLink ? stats?.ctimeMs : stats?.birthtimeMs) ?? 0,
      });
    return this.#seen.get(key) as Sighting;
  }

  #near(target: string): Sighting {
    const [folder, stem] = [path.dirname(target), stemOf(path.basename(target))];
    const beside = this.#names(folder).filter((name) => stemOf(name) === stem);
    const inside = beside.flatMap((name) =>
      this.#names(path.join(folder, name)).flatMap((one) =>
        stemOf(one) === 'index' || one === 'package.json' ? `${name}/${one}` : [],
      ),
    );
    // A link on the way decides where the import leads too.
    const above = foldersUp(folder).filter((one) => isWithin(this.places.root, one) && this.#presence(one).hash);
    return joined(
      [...beside, ...inside, ...above.map((one) => path.relative(folder, one))].map((name) => [
        name,
        this.#presence(path.resolve(folder, name)),
      ]),
    );
  }

  #installed(folder: string): Sighting {
    const packagesIn = (one: string): [string, Sighting][] => this.#packages(path.join(one, 'node_modules'));
    const parent = path.dirname(folder);
    if (parent !== folder && !packagesIn(folder).length) return this.look(`installed:${this.nameOf(parent)}`);
    // Which version a link leads to matters only to the tests that load it, and they have it in a `links` input.
    const withoutVersions = (one: string): [string, Sighting][] =>
      packagesIn(one).map(([name, seen]) => [
        name,
        this.#homes.has(one) && isInstalled(this.pathOf(seen.hash)) ? { ...seen, hash: '' } : seen,
      ]);
    // The nearest package of a name wins.
    return joined([...new Map(foldersUp(folder).toReversed().flatMap(withoutVersions))]);
  }

  #links(): Map<string, string[]> {
    if (!this.#linksTo) {
      this.#linksTo = new Map();
      for (const home of this.#homes) {
        const folder = path.join(home, 'node_modules');
        for (const [name, { hash: target }] of this.#packages(folder))
          if (target)
            this.#linksTo.set(target, [...(this.#linksTo.get(target) ?? []), this.nameOf(path.join(folder, name))]);
      }
    }
    return this.#linksTo;
  }

  #packages(folder: string): [string, Sighting][] {
    const packages = this.#packagesIn.get(folder) ?? this.#listPackages(folder);
    this.#packagesIn.set(folder, packages);
    return packages;
  }

  #listPackages(folder: string): [string, Sighting][] {
    return this.#names(folder)
      .flatMap((name) =>
        name.startsWith('@') ? this.#names(path.join(folder, name)).map((one) => `${name}/${one}`) : name,
      )
      .filter((name) => !name.startsWith('.'))
      .map((name) => [name, this.#presence(path.join(folder, name))]);
  }
}
