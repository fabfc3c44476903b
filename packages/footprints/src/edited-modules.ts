import { memoize } from '@testwire/core/util';
import type { Difference } from './code/difference.ts';
import { differenceOf, ORDER } from './code/difference.ts';
import type { ModuleModel } from './code/model.ts';
import { exportedBy } from './code/names.ts';
import type { Outline } from './code/outline.ts';
import { changedParts, partsRun } from './code/outline.ts';
import type { Module } from './footprint.ts';
import { Impact } from './impact.ts';
import type { GraphSource, ModuleGraph } from './module-graph.ts';

export interface CodeSource extends GraphSource {
  /** Gives the model of the code to which a module compiles now. */
  currentModelOf(module: Module): ModuleModel | undefined;
  lineOf(module: Module, part: number): number | undefined;
}

/** Turns the name of a declaration in compiled code into words that fit the source. */
function describe(declared: string): string {
  const name = exportedBy(declared) ?? declared;
  if (/^(_|__vite_ssr_export_)?default(__)?$/.test(name)) return 'the default export';
  return declared !== ORDER && name.includes(' ') ? 'an import' : name;
}

/** Says whether the edit of a module can matter to a test file. Each module is compared once. */
export class EditedModules {
  readonly #source: CodeSource;

  constructor(source: CodeSource) {
    this.#source = source;
  }

  /** Returns the reason why the test file of this graph has to run, if it has to. */
  reasonFor(module: Module, graph: ModuleGraph): string | undefined {
    const { file } = module;
    const loaded = graph.find(module);
    const compared = loaded?.ran === undefined ? undefined : this.#compare(module);
    if (!loaded || !compared) return `${file} changed`;
    const [outline, { names, parts, imports }] = compared;
    const impact = new Impact(graph, this.#source.currentModelOf);
    const name = names.find((one) => impact.reaches(loaded, one));
    if (name !== undefined) return `${describe(name)} in ${file} changed`;
    const part = parts.find(partsRun(outline, loaded.ran as string));
    if (part === 0) return `${file} changed`;
    const line = part && this.#source.lineOf(module, part);
    if (part) return `a function ${line ? `at ${file}:${line}` : `in ${file}`} changed`;
    return imports.every((one) => graph.isRedundant(loaded, one)) ? undefined : `the imports of ${file} changed`;
  }

  readonly #compare = memoize((module: Module): [Outline, Difference] | undefined => {
    const before = this.#source.modelOf(module);
    const outline = before?.outline ?? module.outline;
    const after = outline && this.#source.currentModelOf(module);
    if (!after) return undefined;
    // Without its text, only the functions of a module can be compared one by one.
    const difference = before
      ? differenceOf(before, after)
      : { names: [], imports: [], parts: changedParts(outline, after.outline, [[0, 0]]) };
    return difference && [outline, difference];
  });
}
