import { readFileSync } from 'node:fs';
import { attempt } from '@testwire/core/util';
import type { ScriptRun } from './coverage.ts';
import { Observations } from './observations.ts';
import { isInstalled } from './paths.ts';
import type { ObservedModule } from './report.ts';
import { differsBetweenShells } from './shell-variables.ts';

// Tests may spy on this function later, so it is taken now.
const read = readFileSync;

const VARIABLE_NAME = /(?<![\w+/])([A-Z][A-Z\d_]{2,}|npm_\w+)(?![\w+/])/g;

/** A module as the runner has compiled it. */
export interface CompiledModule {
  /** The name of its script, which may have a query. */
  id: string;
  file: string | undefined;
  code: string;
  question: string;
}

/** A module's code, and where it starts in the script that V8 got. */
export interface PlacedCode {
  code: string;
  offset: number;
}

interface TrackedModule extends CompiledModule {
  /** Where the code starts in the script that V8 got, and that script's length. */
  script?: { offset: number; length: number };
  starts: Set<number>;
  /** V8 has reported its top level, so coverage was on from the module's start. */
  isCounted: boolean;
  /** The whole module counts, because coverage does not show which of its functions ran. */
  isWhole: boolean;
}

/** The observations of one test file. In a worker without a sandbox, they cover the worker's whole life. */
export class TestObservations extends Observations {
  readonly functionTexts = new Set<string>();
  /** The text of each of its scripts, by name. */
  readonly scripts = new Map<string, string>();
  readonly importers = new Set<string>();
  /** It evaluated a module twice, or shared its modules with an earlier file. */
  reloads: true | undefined;
  /** One name can stand for several modules, as when a file is both imported and required. */
  readonly #modules = new Map<string, TrackedModule[]>();

  addModule(added: CompiledModule): void {
    const known = this.#modules.get(added.id) ?? [];
    if (known.some(({ code, question }) => code === added.code && question === added.question)) return;
    if (added.file && this.hasMade(added.file)) return;
    known.push({ ...added, starts: new Set(), isCounted: false, isWhole: isInstalled(added.id) });
    this.#modules.set(added.id, known);
  }

  /** Notes that V8 is about to get a script, with `suffix` added. Returns undefined if its functions are not followed. */
  addScript(name: string, text: string, suffix: string): PlacedCode | undefined {
    const [module, ...others] = this.#modules.get(name) ?? [];
    if (!module || module.isWhole) return undefined;
    const script = { offset: text.indexOf(module.code), length: text.length + suffix.length };
    module.isWhole = others.length > 0 || script.offset < 0 || (module.script ?? script).offset !== script.offset;
    if (module.script) this.reloads = true;
    module.script = script;
    return { code: module.code, offset: script.offset };
  }

  /** Returns false if the runner has compiled no module of this name. With `matchesLength`, other files' scripts are left out. */
  addRun({ name, length, starts }: ScriptRun, matchesLength: boolean): boolean {
    const [module] = this.#modules.get(name) ?? [];
    if (!module?.script || (matchesLength && length !== undefined && length !== module.script.length))
      return module !== undefined;
    module.isCounted ||= length !== undefined;
    for (const start of starts) if (start >= module.script.offset) module.starts.add(start - module.script.offset);
    return true;
  }

  /** Reads from a copy of `process.env` cannot be seen. So if the code has enumerated it, every variable named in the project's code counts. */
  addNamedVariables(): void {
    if (!this.has('variables', 'all')) return;
    for (const file of new Set([...this.scripts.keys(), ...this.namesOf('load')])) {
      const text = isInstalled(file) ? '' : (this.scripts.get(file) ?? attempt(() => read(file, 'utf8')));
      for (const name of new Set(text?.match(VARIABLE_NAME)))
        if (differsBetweenShells(name)) this.add('variable', name);
    }
  }

  /** `keep` stores a module's code, and returns its hash. */
  modules(keep: (module: CompiledModule) => string): ObservedModule[] {
    const texts = [...this.functionTexts];
    return [...this.#modules.values()].flatMap((sameName) =>
      sameName.map((module) => {
        const { file, question, code, starts, isCounted, isWhole } = module;
        const isFollowed = isCounted && !isWhole && sameName.length === 1 && !texts.some((text) => code.includes(text));
        return { file, question, code: keep(module), ran: isFollowed ? [...starts] : undefined };
      }),
    );
  }
}
