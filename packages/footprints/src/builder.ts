import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Candidates } from '@testwire/core/model';
import { attempt, groupBy } from '@testwire/core/util';
import { CompiledModule } from './compiled.ts';
import { ABSENT } from './disk.ts';
import { packFlags } from './fingerprint.ts';
import type { Footprint, Group, Inputs } from './footprint.ts';
import { describeChange, EVERY_PATH, inputsAround, inputsOfPackage, packageFolderOf } from './inputs.ts';
import type { Present } from './present.ts';
import type { Observed, ObservedScript } from './recorder/observed.ts';
import { compiledHash, isInstalled } from './recorder/places.ts';

const SCRIPT = /\.([cm]?[jt]sx?|vue|svelte|astro|mdx)$/i;

export type Built = Pick<Footprint, 'inputs' | 'groups' | 'doubt'>;

export interface BuilderSettings extends Pick<Candidates, 'wrapped'> {
  /** The folder in which the runner's threads leave their reports. */
  reports: string;
}

/** A module of the project, as one run has compiled it. */
interface KnownModule {
  keys: string[];
  module: NonNullable<Group['module']>;
  compiled: CompiledModule | undefined;
}

/** Turns what was observed into inputs with the hashes of what is there now, which must be what the test saw. */
export class FootprintBuilder {
  readonly #present: Present;
  readonly #reports: string;
  readonly #wrapped: RegExp | undefined;
  readonly #keep: (group: Group) => string;
  readonly #modules = new Map<string, KnownModule>();
  /** The id of each group, by a key for its content. */
  readonly #ids = new Map<string, string>();

  /** `keep` stores a group and returns its id. */
  constructor(present: Present, { reports, wrapped }: BuilderSettings, keep: (group: Group) => string) {
    this.#present = present;
    this.#reports = reports;
    this.#wrapped = wrapped ? new RegExp(wrapped, 's') : undefined;
    this.#keep = keep;
  }

  /** The code read its files after `readSince`. Its modules may have been compiled for another test file, after `compiledSince`. */
  build(
    seen: Observed,
    scripts: ObservedScript[],
    [compiledSince, readSince]: [number, number],
    keepsTypes: boolean,
    more: string[] = [],
  ): Built {
    const present = this.#present;
    const built: Built = { inputs: {}, groups: [], doubt: seen.doubts[0] && `it ${seen.doubts[0]}` };
    const lookAt = (keys: string[], since: number): Inputs => {
      const inputs: Inputs = {};
      for (const key of keys) {
        const { hash, changed } = present.look(key);
        if (changed > since) built.doubt ??= `${describeChange(key)} during its run`;
        inputs[key] = hash;
      }
      return inputs;
    };
    const fileKey = (file: string): string => `file:${present.nameOf(file)}`;
    const expect = (file: string, existed: boolean): void => {
      const exists = present.look(fileKey(file)).hash !== ABSENT;
      if (exists !== existed) built.doubt ??= `${describeChange(fileKey(file))} during its run`;
    };
    const compiled = new Set(scripts.map(({ file }) => file));
    const whole = seen.loaded.filter((file) => !isInstalled(file) && !compiled.has(file));
    for (const [file, existed] of Object.entries(seen.read)) expect(file, existed);
    for (const file of [...compiled, ...whole]) file in seen.read || expect(file, true);

    const folders = seen.listed.map((folder) => `folder:${present.nameOf(folder)}`);
    const variables = seen.variables.map((name) => `variable:${name}`);
    built.inputs = {
      ...lookAt([...Object.keys(seen.read).map(fileKey), ...folders], readSince),
      ...lookAt(
        [...(seen.listsVariables ? ['variables:all'] : []), ...(seen.hasVirtualModule ? [EVERY_PATH] : []), ...more],
        compiledSince,
      ),
    };
    built.groups.push([this.#idOf({ inputs: lookAt(variables.sort(), readSince) })]);
    for (const [folder, files] of groupBy(seen.loaded.filter(isInstalled), packageFolderOf))
      built.groups.push([
        this.#idOf({ inputs: lookAt(inputsOfPackage(present, folder, files.sort()), compiledSince) }),
      ]);
    for (const file of whole) {
      const text = SCRIPT.test(file) ? present.textOf(present.nameOf(file), present.look(fileKey(file)).hash) : '';
      built.groups.push([
        this.#idOf({ inputs: lookAt([fileKey(file), ...inputsAround(present, file, text ?? '')], compiledSince) }),
      ]);
    }
    for (const script of scripts) {
      const key = fileKey(script.file);
      const known = this.#moduleOf(script, lookAt([key], compiledSince)[key] as string, keepsTypes);
      const id = this.#idOf(
        { inputs: lookAt(known.keys, compiledSince), module: known.module },
        `${key}${known.module.content}${script.code}${keepsTypes}`,
      );
      const ran = script.ranges && known.compiled?.partsRun(script.ranges);
      built.groups.push(ran ? [id, packFlags(ran)] : [id]);
    }
    return built;
  }

  #idOf(group: Group, moduleKey = ''): string {
    const key = moduleKey + JSON.stringify(group.inputs);
    const id = this.#ids.get(key) ?? this.#keep(group);
    this.#ids.set(key, id);
    return id;
  }

  #moduleOf({ file, code: name, isEsm }: ObservedScript, content: string, keepsTypes: boolean): KnownModule {
    const key = [file, content, name, keepsTypes].join();
    let known = this.#modules.get(key);
    if (!known) {
      const present = this.#present;
      const code = readFileSync(path.join(this.#reports, name), 'utf8');
      const text = SCRIPT.test(file) ? present.textOf(present.nameOf(file), content) : undefined;
      const parsed = text === undefined ? undefined : present.moduleOf(present.nameOf(file), content, keepsTypes);
      const compiled = compiledHash(present.places, this.#wrapped?.exec(code)?.[1] ?? code);
      known = {
        keys: [...new Set(inputsAround(present, file, text ?? '', parsed?.computesImport))],
        module: { file: present.nameOf(file), content, compiled, isEsm, fingerprint: parsed?.fingerprint },
        compiled: parsed && attempt(() => new CompiledModule(parsed, text as string, code)),
      };
      this.#modules.set(key, known);
    }
    return known;
  }
}
