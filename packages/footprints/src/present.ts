import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import type { FootprintSettings } from '@testwire/core/model';
import { attempt, foldersUp, groupBy, hash, isWithin } from '@testwire/core/util';
import type { Sighting } from './disk.ts';
import { ABSENT, Disk, joined } from './disk.ts';
import type { ParsedModule } from './fingerprint.ts';
import { parseModule } from './fingerprint.ts';
import { InstalledPackages } from './installed.ts';
import { isInstalled } from './recorder/places.ts';
import { isIncidental } from './recorder/variables.ts';
import { stemOf, Tree, walk } from './tree.ts';
import { TSCONFIG, tsconfigChain } from './tsconfig.ts';

/** Compilers and resolvers read these, often in native code or only once. */
const SETTINGS =
  /^(package\.json|[jt]sconfig.*\.json|\.babelrc.*|babel\.config\..*|\.swcrc|\.browserslistrc|\.pnp\..*)$/;
/** No compiler or resolver reads these fields of a package.json. What is really installed has inputs of its own. */
const INERT_FIELDS = ['version', 'description', 'dependencies', 'devDependencies', 'packageManager'];
const ALWAYS_READ = /^(TZ|LANG|LC_.*|NODE_.*)$/;

const kindOf = (name: string): string =>
  name === 'package.json' ? 'manifest' : TSCONFIG.test(name) ? 'tsconfig' : 'file';

/** Lists a folder, with a mark on each folder and link, as a test can see them without opening any. */
function entriesIn(folder: string): string[] {
  const entries = attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  return entries.map((entry) => entry.name + (entry.isDirectory() ? '/' : entry.isSymbolicLink() ? '/>' : ''));
}

/** Looks at what is there now, by the keys of `Inputs`. It looks at each thing once, until `refresh` is called. */
export class Present extends Disk {
  readonly #variables: Record<string, string>;
  readonly #tree: Tree;
  readonly #seen = new Map<string, Sighting>();
  readonly #stems = new Map<string, Map<string, string[]>>();
  /** These two outlive a refresh. An edit that changes a chain shows in the time of one of its files. */
  readonly #chains = new Map<string, string[]>();
  readonly #modules = new Map<string, ParsedModule | undefined>();
  readonly #installed: InstalledPackages;

  /** `variables` has a hash of each variable that the runner was started with. */
  constructor(places: FootprintSettings, variables: Record<string, string>, tree: Tree = new Tree(places.root)) {
    super(places);
    this.#variables = variables;
    this.#tree = tree;
    const members = tree.matching('/package\\.json$').map((file) => path.dirname(path.join(places.root, file)));
    this.#installed = new InstalledPackages(this, [...foldersUp(places.root), ...members]);
  }

  /** Returns a file's text, if that still has this hash. */
  textOf(name: string, content: string): string | undefined {
    const bytes = attempt(() => readFileSync(this.pathOf(name)));
    return bytes && content.includes(hash(bytes, 12)) ? new TextDecoder().decode(bytes) : undefined;
  }

  /** Parses a module once, if it still has this hash. */
  moduleOf(name: string, content: string, keepsTypes: boolean): ParsedModule | undefined {
    const key = [name, content, keepsTypes].join();
    if (!this.#modules.has(key)) {
      const text = this.textOf(name, content);
      this.#modules.set(key, text === undefined ? undefined : attempt(() => parseModule(name, text, keepsTypes)));
    }
    return this.#modules.get(key);
  }

  override refresh(): void {
    super.refresh();
    this.#seen.clear();
    this.#stems.clear();
    this.#installed.refresh();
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
    const fixed = (items: string[]): Sighting => ({ hash: hash(items.toSorted().join('\0'), 12), changed: 0 });
    const variables = (wanted: (name: string) => boolean): Sighting =>
      fixed(Object.entries(this.#variables).flatMap(([one, value]) => (wanted(one) ? `${one}=${value}` : [])));
    const place = this.pathOf(name);
    const filesIn = (folder: string, names: string[]): Sighting =>
      joined(names.map((one) => [one, this.look(`${kindOf(one)}:${this.nameOf(path.resolve(folder, one))}`)]));
    switch (kind) {
      case 'file':
        return this.file(place);
      // What the toolchain needs of a package.json.
      case 'manifest':
        return this.#manifest(name);
      case 'tsconfig':
        return this.#tsconfig(place);
      case 'folder':
        return { ...fixed(entriesIn(place)), changed: attempt(() => statSync(place).mtimeMs) ?? 0 };
      // The names of all files in a folder and its subfolders.
      case 'beneath':
        return fixed(attempt(() => walk(place)) ?? []);
      // The files that an import of this path could lead to.
      case 'near':
        return this.#near(place);
      // The settings in a folder of the project.
      case 'settings':
        return filesIn(
          place,
          this.namesIn(place).filter((one) => SETTINGS.test(one)),
        );
      // The packages in one node_modules folder, and those that can be imported from a folder.
      case 'packages':
        return joined([...this.#installed.in(place)]);
      case 'installed':
        return this.#installed.importableFrom(place);
      // The package.json of the package that a name stands for. The key says where it would lie if it were nearest.
      case 'package':
        return this.#package(place);
      // The links in the project's node_modules folders that lead to this installed package.
      case 'links':
        return fixed(this.#installed.linksTo(name));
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

  #manifest(name: string): Sighting {
    const whole = this.look(`file:${name}`);
    const fields = attempt(() => Object.entries(JSON.parse(this.textOf(name, whole.hash) ?? '')));
    return fields
      ? { ...whole, hash: hash(JSON.stringify(fields.filter(([field]) => !INERT_FIELDS.includes(field))), 12) }
      : whole;
  }

  #tsconfig(first: string): Sighting {
    const chain = this.#chains.get(first) ?? tsconfigChain(first).map((file) => this.nameOf(file));
    this.#chains.set(first, chain);
    return joined(chain.map((name) => [name, this.look(`file:${name}`)]));
  }

  #near(target: string): Sighting {
    const [folder, stem] = [path.dirname(target), stemOf(path.basename(target))];
    const beside = this.#namesByStem(folder).get(stem) ?? [];
    const inside = beside.flatMap((name) =>
      this.namesIn(path.join(folder, name)).flatMap((one) =>
        stemOf(one) === 'index' || one === 'package.json' ? `${name}/${one}` : [],
      ),
    );
    // A link on the way decides where the import leads too.
    const above = foldersUp(folder).filter((one) => isWithin(this.places.root, one) && this.entry(one).hash);
    return joined(
      [...beside, ...inside, ...above.map((one) => path.relative(folder, one))].map((name) => [
        name,
        this.entry(path.resolve(folder, name)),
      ]),
    );
  }

  #namesByStem(folder: string): Map<string, string[]> {
    const names = this.#stems.get(folder) ?? groupBy(this.namesIn(folder), stemOf);
    this.#stems.set(folder, names);
    return names;
  }

  #package(nearest: string): Sighting {
    const [, from = '', name = ''] = /^(.*)[\\/]node_modules[\\/](.*)$/s.exec(nearest) ?? [];
    const folder = this.#installed.find(from, name.replace('\\', '/'));
    if (!folder) return { hash: ABSENT, changed: 0 };
    // A workspace's own package gets a new version without changing.
    return this.look(`${isInstalled(folder) ? 'file' : 'manifest'}:${this.nameOf(path.join(folder, 'package.json'))}`);
  }
}
