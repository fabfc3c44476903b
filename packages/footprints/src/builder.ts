import { readFileSync } from 'node:fs';
import path from 'node:path';
import { statOf } from '@testwire/core/system';
import { groupBy, isWithin, unlessEmpty } from '@testwire/core/util';
import { loadsIndirectly, urlsImportedBy } from './code/loading.ts';
import { modelOf } from './code/model.ts';
import { packOffsets } from './code/outline.ts';
import type { Footprint, Group, Inputs, Module, UnseenWorkCause } from './footprint.ts';
import type { InputHasher } from './inputs/hasher.ts';
import { describeChange, inputsOfNativeScript, inputsOfPackage } from './inputs/keys.ts';
import { stateOf } from './recorder/observations.ts';
import { isInstalled, packageFolderOf, portableHash, withoutMap } from './recorder/paths.ts';
import type { Lookup, Observed, ObservedModule, UnseenWork } from './recorder/report.ts';
import type { FootprintSink } from './store.ts';

const SCRIPT = /\.[cm]?[jt]sx?$/i;
/** The kernel generates these files on each read, so their times mean nothing. */
const VIRTUAL_FILE = /^\/(proc|sys)\//;

/** Splits a resolver's answer, which may hold several paths and other text. */
export const filesIn = (answer: string): string[] => answer.split(/[?:]+(?![\\])/);

export type BuiltInputs = Pick<Footprint, 'inputs' | 'groups' | 'uncacheableReason' | 'loadsIndirectly'>;

export interface BuilderSettings {
  /** The folder in which the runner's threads leave their reports. */
  reports: string;
  /** When the runner asked which files to run. It compiled and loaded the tests' modules after this time. */
  chosen: number;
  /** The files that the config names, such as setup files. The runner may load them without an import. */
  configuredFiles: string[];
  /** Says whether text holds no secret, and so may be stored. */
  isClean(text: string): boolean;
  /** Says whether the text of a module may be stored. If not, only hashes of it are. */
  mayStoreText(name: string, texts: string[]): boolean;
}

/** Hashes the observed inputs as they are now. If one has changed since the test used it, the pass is uncacheable. */
export class FootprintBuilder {
  readonly #hasher: InputHasher;
  readonly #settings: BuilderSettings;
  readonly #sink: FootprintSink;
  /** Caches each stored group's id, and the reason why a pass with that group cannot be reused. */
  readonly #groups = new Map<string, [id: string, reason: string | undefined]>();
  /** The inputs that are hashed only once in a run. They are checked again at its end. */
  readonly #hashedOnce: Inputs = {};

  constructor(hasher: InputHasher, settings: BuilderSettings, sink: FootprintSink) {
    [this.#hasher, this.#settings, this.#sink] = [hasher, settings, sink];
  }

  /** `compiled` are the files that are tracked as modules, so loading them adds no `file:` input. */
  build({ inputs: observed }: Pick<Observed, 'inputs'>, compiled: Set<string | undefined> = new Set()): BuiltInputs {
    const hasher = this.#hasher;
    const built: BuiltInputs = { inputs: {}, groups: [] };
    const [variables, installed, looks]: [string[], string[], Observed['inputs']] = [[], [], []];
    const whole = new Set(observed.flatMap(([kind, name]) => (kind === 'file' ? name : [])));
    const add = (kind: string, file: string): string => {
      const key = `${kind}:${hasher.nameOf(file)}`;
      built.inputs[key] = hasher.refresh(key).hash;
      return key;
    };
    for (const input of observed) {
      const [kind, name, state] = input;
      if (kind === 'variable' || kind === 'variables') variables.push(`${kind}:${name}`);
      else if (/^(near|package|missing|settings|installed)$/.test(kind))
        this.#addGroup(built, [`${kind}:${hasher.nameOf(name)}`]);
      else if (kind === 'load' && compiled.has(name) && !whole.has(name)) continue;
      else if (kind === 'load' && isInstalled(name)) installed.push(name);
      // The project's parent folders exist in any checkout.
      else if (kind === 'exists' && isWithin(name, hasher.places.root)) continue;
      else if (kind === 'exists' && isInstalled(`${name}${path.sep}`)) looks.push(input);
      else if (kind === 'appended') {
        const key = `appended:${statOf(name)?.size ?? -1}:${hasher.nameOf(name)}`;
        built.inputs[key] = hasher.refresh(key).hash;
      } else {
        const key = add(kind === 'load' ? 'file' : kind, name);
        const hasChanged = state !== undefined && state !== stateOf(kind, name) && !VIRTUAL_FILE.test(name);
        // An empty hash matches nothing, so the file runs again if anything may read this output.
        if (hasChanged && kind === 'output') built.inputs[key] = '';
        else if (hasChanged) built.uncacheableReason ??= `${describeChange(key)} during its run`;
        const text =
          kind === 'load' && SCRIPT.test(name) && hasher.textOf(hasher.nameOf(name), built.inputs[key] as string);
        if (text) this.#addGroup(built, inputsOfNativeScript(hasher, name, text));
      }
    }
    // Node checks that each file it loads exists, and its parent folders too. The load already covers those checks.
    const implied = new Set(looks.length ? installed : []);
    for (const file of implied) implied.add(path.dirname(file));
    for (const [kind, name] of looks) if (!implied.has(name)) add(kind, name);
    if (variables.length) this.#addGroup(built, variables.sort());
    for (const [folder, files] of groupBy(installed, packageFolderOf))
      this.#addGroup(built, () => inputsOfPackage(hasher, folder, files), files.sort().join());
    return built;
  }

  addModule(built: BuiltInputs, { file, question, code: compiled, ran }: ObservedModule, isPlain: boolean): void {
    const hasher = this.#hasher;
    const keys = (): string[] => {
      if (!file) return [];
      return isInstalled(file)
        ? inputsOfPackage(hasher, packageFolderOf(file), [])
        : [`settings:${hasher.nameOf(path.dirname(file))}`];
    };
    const more = (): [Pick<Group, 'module' | 'imports'>, string | undefined] => {
      const code = readFileSync(path.join(this.#settings.reports, compiled), 'utf8');
      const bare = withoutMap(code);
      const module: Module = { question, compiled, isPlain: (file && isPlain) || undefined };
      module.loadsIndirectly = loadsIndirectly(bare) || undefined;
      const targets = urlsImportedBy(bare).map((url): [string, string] => [url, url.replace(/\?.*/s, '')]);
      if (file && this.#settings.configuredFiles.includes(file)) targets.push(['', hasher.nameOf(file)]);
      const imports = this.#importsOf(targets);
      if (!file) return [{ module, imports }, undefined];
      const [name, key] = [hasher.nameOf(file), `file:${hasher.nameOf(file)}`];
      const { hash: content, changed } = hasher.refresh(key);
      const source = hasher.textOf(name, content);
      const detail = ran && source !== undefined ? this.#detailOf(name, source, code) : undefined;
      return [
        { module: { ...module, file: name, content, ...detail }, imports },
        changed > this.#settings.chosen || source === undefined ? key : undefined,
      ];
    };
    this.#addGroup(built, keys, [question, compiled, isPlain, Boolean(ran)].join(), more);
    if (ran) built.groups.at(-1)?.push(packOffsets(ran));
  }

  /** `lookups` are those of the imports of one file. */
  addLookups(built: BuiltInputs, importer: string, lookups: Lookup[]): void {
    const hasher = this.#hasher;
    this.#addGroup(built, [], `${importer} ${lookups}`, () => {
      const inputs = lookups.map(([question, answer]) => [`ask:${question}`, portableHash(hasher.places, answer)]);
      const targets = lookups.flatMap(([, answer, specifier]) =>
        filesIn(answer).flatMap((file): [string, string][] =>
          typeof specifier === 'string' && path.isAbsolute(file) ? [[specifier, hasher.nameOf(file)]] : [],
        ),
      );
      const imports = this.#importsOf(targets);
      return [
        { inputs: Object.fromEntries(inputs), importer: importer ? hasher.nameOf(importer) : undefined, imports },
        undefined,
      ];
    });
  }

  /** Unseen work will recur while its callers are unchanged, so this hashes them. `files` are hashed too, in case the callers are unknown. */
  causeOf({ callers }: UnseenWork, files: string[]): UnseenWorkCause {
    const hasher = this.#hasher;
    const keys = [...files, ...callers].map((file) => `file:${hasher.nameOf(file)}`);
    const [caller] = callers;
    const by =
      caller &&
      (isInstalled(caller) ? packageFolderOf(caller).replace(/.*node_modules[\\/]/, '') : hasher.nameOf(caller));
    return { inputs: Object.fromEntries(keys.map((key) => [key, hasher.get(key).hash])), by };
  }

  /** Describes an installed file or a settings file that has changed since it was hashed, if there is one. */
  lateChange(): string | undefined {
    const key = Object.keys(this.#hashedOnce).find((one) => this.#hasher.refresh(one).hash !== this.#hashedOnce[one]);
    return key && `${describeChange(key)} during its run`;
  }

  #detailOf(name: string, source: string, code: string): Pick<Module, 'text' | 'outline'> {
    const { places } = this.#hasher;
    if (!this.#settings.mayStoreText(name, [source, withoutMap(code)]))
      return { outline: modelOf(code, places)?.outline };
    return { text: this.#sink.saveText({ source, code, places }) };
  }

  /** Takes pairs of a specifier and a path or a URL, and keeps those that lead into the project, once each. */
  #importsOf(pairs: [string, string][]): Group['imports'] {
    const nameOf = (target: string): string =>
      target.startsWith('/@fs/') ? this.#hasher.nameOf(target.slice('/@fs'.length)) : target.replace(/^\//, '');
    const own = pairs.filter(([, target]) => !isInstalled(`/${target}`));
    const once = new Map(own.map((pair) => [pair.join('\0'), pair]));
    return unlessEmpty([...once.values()].map(([specifier, target]) => [specifier, nameOf(target)]));
  }

  #addGroup(
    built: BuiltInputs,
    keys: string[] | (() => string[]),
    memoKey: string = String(keys),
    more?: () => [Partial<Group>, changed: string | undefined],
  ): void {
    let known = this.#groups.get(memoKey);
    if (!known) {
      const [fields, changedOfMore] = more?.() ?? [];
      const hashed = (typeof keys === 'function' ? keys() : keys).map((key) => ({ key, ...this.#hasher.get(key) }));
      const group = { inputs: Object.fromEntries(hashed.map(({ key, hash }) => [key, hash])), ...fields };
      for (const { key, hash } of hashed) if (/^(file|settings):/.test(key)) this.#hashedOnce[key] = hash;
      const names = [...Object.keys(group.inputs), group.module?.question, ...(group.imports?.flat() ?? [])].join('\n');
      const changed = changedOfMore ?? hashed.find((one) => one.changed > this.#settings.chosen)?.key;
      const isClean = this.#settings.isClean(names);
      const reason = isClean ? changed && `${describeChange(changed)} during its run` : SECRET_NAME;
      known = [this.#sink.saveGroup(isClean ? group : { inputs: {} }), reason];
      this.#groups.set(memoKey, known);
    }
    built.groups.push([known[0]]);
    built.uncacheableReason ??= known[1];
  }
}

export const SECRET_NAME = 'the name of a file or a test holds a secret';
