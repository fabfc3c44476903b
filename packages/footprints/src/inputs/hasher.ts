import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Places } from '@testwire/core/model';
import { statOf } from '@testwire/core/system';
import { attempt, foldersUp, groupBy, hash, isWithin, memoize } from '@testwire/core/util';
import { listFromDisk, listProject } from '@testwire/history';
import { isInstalled } from '../recorder/paths.ts';
import { differsBetweenShells } from '../recorder/shell-variables.ts';
import type { Hashed } from './disk.ts';
import { combine, Disk } from './disk.ts';
import { InstalledPackages } from './installed.ts';
import { splitKey } from './keys.ts';
import { relevantPartOf } from './manifest.ts';
import { TSCONFIG, tsconfigChain } from './tsconfig.ts';

/** Compilers and resolvers read these, often in native code or only once. */
const SETTINGS = /^(package\.json|[jt]sconfig\.json|\.pnp\..*)$/;
const ALWAYS_READ = /^(TZ|LANG|LC_.*|NODE_.*|DEBUG_.*)$/;
/** A runner and its environment read the comment that starts a test file, and tags such as `@…-environment` anywhere in it. */
const TAGS = /^\s*\/\*(?:(?!\*\/)[^@])*@[\s\S]*?\*\/|(?<![\w'"])@\w+-[\w-]+\s+.*/g;
/** No import leads to these unless it names them in full. */
const COMPANION = /\.(test|spec|stories|bench|test-d)\.|\.(md|snap|map|orig|bak|log)$/i;

/** Returns the part of a file's name that an import gives. A resolver may add any extensions, such as `.ios.js`. */
function importNameOf(name: string): string {
  return COMPANION.test(name) ? name : name.replace(/(?<=.)\..*/s, '').toLowerCase();
}

const kindOf = (name: string): string =>
  name === 'package.json' ? 'manifest' : TSCONFIG.test(name) ? 'tsconfig' : 'file';

/** Lists a folder. Subfolders and links get a suffix, since `readdir` shows a test the type of each entry. */
function entriesIn(folder: string): string[] {
  const entries = attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  return entries.map((entry) => entry.name + (entry.isDirectory() ? '/' : entry.isSymbolicLink() ? '/>' : ''));
}

/** Hashes inputs as they are now, by the keys of `Inputs`. */
export class InputHasher extends Disk {
  readonly #runner: string;
  readonly #variables: Record<string, string>;
  readonly #known = new Map<string, Hashed>();
  readonly #namesByStem = memoize((folder: string) => groupBy(this.namesIn(folder), importNameOf));
  #files: Set<string> | undefined;
  #packages: InstalledPackages | undefined;

  /** `variables` has a hash of each variable. */
  constructor(places: Places, variables: Record<string, string>, runner: string) {
    super(places);
    this.#runner = runner;
    this.#variables = variables;
  }

  /** The names of the project's files that git does not ignore. */
  get files(): Set<string> {
    this.#files ??= new Set(listProject(this.places.root));
    return this.#files;
  }

  /** Returns a file's text, if that still has this hash. */
  textOf(name: string, content: string): string | undefined {
    const bytes = attempt(() => readFileSync(this.pathOf(name)));
    return bytes && content.includes(hash(bytes, 12)) ? new TextDecoder().decode(bytes) : undefined;
  }

  /** Returns the cached hash, which only `refresh` changes. */
  get(key: string): Hashed {
    return this.#known.get(key) ?? this.refresh(key);
  }

  refresh(key: string): Hashed {
    const hashed = this.#hash(...splitKey(key));
    this.#known.set(key, hashed);
    return hashed;
  }

  get #installed(): InstalledPackages {
    const { root } = this.places;
    const members = (): string[] =>
      [...this.files].flatMap((file) => (file.endsWith('/package.json') ? path.dirname(path.join(root, file)) : []));
    this.#packages ??= new InstalledPackages(this, [...foldersUp(root), ...members()]);
    return this.#packages;
  }

  #hash(kind: string, name: string): Hashed {
    const fixed = (items: unknown[]): Hashed => ({ hash: hash(items.toSorted().join('\0'), 12), changed: 0 });
    const variables = (wanted: (name: string) => boolean): Hashed =>
      fixed(Object.entries(this.#variables).flatMap(([one, value]) => (wanted(one) ? `${one}=${value}` : [])));
    const place = this.pathOf(name);
    const filesIn = (folder: string, names: string[]): [string, Hashed][] =>
      names.map((one) => [one, this.get(`${kindOf(one)}:${this.nameOf(path.resolve(folder, one))}`)]);
    switch (kind) {
      // An output is a file that a test has written. It has to be as the test left it, since something may read it.
      case 'file':
      case 'output':
        return this.file(place);
      case 'exists':
        return this.file(place, false);
      case 'time':
        return fixed([statOf(place)?.mtimeMs, statOf(place)?.ctimeMs]);
      // A file that a test has appended to. Its name is preceded by the size that it must still have.
      case 'appended': {
        const [size, file] = splitKey(name);
        return fixed([(statOf(this.pathOf(file))?.size ?? -1) >= Number(size)]);
      }
      // The fields of a package.json that tools act on.
      case 'manifest':
        return this.#manifest(name);
      case 'tsconfig':
        return combine(tsconfigChain(place).map((file) => [this.nameOf(file), this.get(`file:${this.nameOf(file)}`)]));
      case 'tags':
        return fixed(attempt(() => readFileSync(place, 'utf8').match(TAGS)?.join('\n').split(/\r/)) ?? []);
      case 'folder':
        return fixed([this.file(place, false).hash, ...entriesIn(place)]);
      // The names of all files in a folder and its subfolders.
      case 'beneath':
        return fixed(attempt(() => listFromDisk(place)) ?? []);
      // The files that an import of this path could lead to.
      case 'near':
        return this.#near(place);
      // The settings in a folder of the project and in those above it.
      case 'settings': {
        const own = filesIn(
          place,
          this.namesIn(place).filter((one) => SETTINGS.test(one)),
        );
        const above = path.dirname(place);
        const isTop = above === place || (place === this.places.root && own.some(([one]) => one === 'package.json'));
        return combine(isTop ? own : [...own, ['..', this.get(`settings:${this.nameOf(above)}`)]]);
      }
      // The entries that may redirect an import: of one node_modules folder, and of all those that apply to a folder.
      case 'packages':
        return this.#installed.redirectsIn(place);
      case 'installed':
        return this.#installed.redirectsFor(place);
      // The package.json that a package name resolves to. The key is the package's path in the nearest possible node_modules.
      case 'package':
        return this.#package(place, false);
      // The same for an import that failed, plus the names of the files that could make it succeed.
      case 'missing':
        return this.#package(place, true);
      // The links in the project's node_modules folders that lead to this installed package.
      case 'links':
        return fixed(this.#installed.linksTo(name));
      case 'paths':
        return fixed([...this.files]);
      // The content of each of the project's files whose path matches.
      case 'contents':
        return combine(
          filesIn(
            this.places.root,
            [...this.files].filter((file) => new RegExp(name).test(file)),
          ),
        );
      case 'variable':
        return variables(
          (one) => one === name || (process.platform === 'win32' && one.toUpperCase() === name.toUpperCase()),
        );
      // A name with a space is no variable, but a value that the runner provides to the tests.
      case 'variables':
        return variables((one) =>
          name === 'all' ? !differsBetweenShells(one) && !one.includes(' ') : ALWAYS_READ.test(one),
        );
      default:
        return { hash: '', changed: Number.POSITIVE_INFINITY };
    }
  }

  #manifest(name: string): Hashed {
    const whole = this.get(`file:${name}`);
    const relevant = attempt(() => relevantPartOf(JSON.parse(this.textOf(name, whole.hash) ?? ''), this.#runner));
    return relevant ? { ...whole, hash: hash(JSON.stringify(relevant), 12) } : whole;
  }

  #near(target: string): Hashed {
    const [folder, stem] = [path.dirname(target), importNameOf(path.basename(target))];
    const beside = this.#namesByStem(folder).get(stem) ?? [];
    const inside = beside.flatMap((name) =>
      this.namesIn(path.join(folder, name)).flatMap((one) =>
        importNameOf(one) === 'index' || one === 'package.json' ? `${name}/${one}` : [],
      ),
    );
    // A link among the parent folders also decides where the import leads.
    const above = foldersUp(folder).filter((one) => isWithin(this.places.root, one) && this.entry(one).hash);
    return combine(
      [...beside, ...inside, ...above.map((one) => path.relative(folder, one))].map((name) => [
        name,
        this.entry(path.resolve(folder, name)),
      ]),
    );
  }

  #package(nearest: string, withNames: boolean): Hashed {
    const [, from = '', name = ''] = /^(.*)[\\/]node_modules[\\/](.*)$/s.exec(nearest) ?? [];
    const found = ['', '.js', '.json', '.node'].flatMap(
      (ending) => this.#installed.find(from, name.replace('\\', '/') + ending) ?? [],
    );
    // A workspace's own package gets a new version without changing.
    const keyOf = (folder: string): string =>
      `${isInstalled(folder) ? 'file' : 'manifest'}:${this.nameOf(path.join(folder, 'package.json'))}`;
    const own =
      name.startsWith('#') && !isInstalled(`${from}${path.sep}`)
        ? [this.places.root]
        : found.filter((folder) => !isInstalled(folder));
    const keys = [...found.map(keyOf), ...(withNames ? own : []).map((folder) => `beneath:${this.nameOf(folder)}`)];
    return combine(keys.map((key) => [key, this.get(key)]));
  }
}
