import type { File, Function as FunctionNode } from '@babel/types';
import type { Places, ReachedFunction } from '@testwire/core/model';
import { attempt, unlessEmpty } from '@testwire/core/util';
import {
  endLineOf,
  endOf,
  isCode,
  isFunction,
  lineOf,
  namesDeclaredBy,
  startOf,
  tryParseScript,
  walk,
} from '@testwire/syntax';
import type { ModuleModel } from './model.ts';
import { modelOf } from './model.ts';
import { partsRun } from './outline.ts';
import { mappedOffsets } from './source-map.ts';

interface SourceFunction {
  node: FunctionNode;
  parent: number;
  /** The parts of the compiled code that came from its body. */
  parts: Set<number>;
}

/** For each offset of a text, gives the index of the innermost span that holds it. Spans come before those inside them. */
function ownersOf(spans: [start: number, end: number, owner: number][], length: number): Int32Array {
  const owners = new Int32Array(length).fill(-1);
  for (const [start, end, owner] of spans) owners.fill(owner, start, end);
  return owners;
}

/** A stored module, as a test file ran it. Its source is parsed and mapped on first use. */
export class StoredModule {
  readonly #file: string;
  readonly source: string;
  readonly #code: string;
  readonly model: ModuleModel | undefined;
  #parsed: [File | undefined] | undefined;
  #pairs: [number, number][] | undefined;
  #functions: SourceFunction[] | undefined;

  constructor(file: string, { source, code, places }: { source: string; code: string; places: Places }) {
    [this.#file, this.source, this.#code] = [file, source, code];
    this.model = modelOf(code, places);
  }

  /** Gives the line of the source at which a part of the compiled code starts. */
  lineOf(part: number): number | undefined {
    const [, , start = 0, , end = 0] = this.model?.outline[part] ?? [];
    const [, original] = this.#mapped().find(([compiled]) => start <= compiled && compiled < end) ?? [];
    return original === undefined ? undefined : this.source.slice(0, original).split('\n').length;
  }

  /**
   * Lists the functions of the source, which differ from those of the compiled code. A function counts as run if any part
   * of its compiled code ran. One with no compiled code counts as run if its enclosing function did.
   */
  functions(ranOffsets: string): ReachedFunction[] {
    this.#functions ??= this.#findFunctions();
    const functions = this.#functions;
    const hasRun = partsRun(this.model?.outline ?? [], ranOffsets);
    const ran = functions.map(({ parts }) => (parts.size ? [...parts].some(hasRun) : undefined));
    for (const [at, { parent }] of [...functions.entries()].reverse()) if (ran[at] && parent >= 0) ran[parent] = true;
    for (const [at, { parent }] of functions.entries()) ran[at] ??= ran[parent] ?? true;
    return functions.map(({ node: { body } }, at) => ({
      firstLine: lineOf(body),
      lastLine: endLineOf(body),
      ran: Boolean(ran[at]),
    }));
  }

  /** Gives the names that the source's top-level statement at a line declares. A type has none. For any other line it is undefined. */
  namesAt(line: number): string[] | undefined {
    const [statement, other] =
      this.#parse()?.program.body.filter((node) => lineOf(node) <= line && line <= endLineOf(node)) ?? [];
    if (!statement || other || statement.type === 'ImportDeclaration') return undefined;
    const inner = ('declaration' in statement && statement.declaration) || statement;
    return isCode(inner) ? unlessEmpty(namesDeclaredBy(statement)) : [];
  }

  #parse(): File | undefined {
    this.#parsed ??= [tryParseScript(this.#file, this.source)];
    return this.#parsed[0];
  }

  #mapped(): [number, number][] {
    this.#pairs ??= attempt(() => mappedOffsets(this.source, this.#code)) ?? [];
    return this.#pairs;
  }

  #findFunctions(): SourceFunction[] {
    const functions: SourceFunction[] = [];
    const parsed = this.#parse();
    if (parsed)
      walk(parsed.program, (node, around) => {
        const outer = isFunction(node) ? around.findLast(isFunction) : undefined;
        const parent = outer ? functions.findLastIndex((one) => one.node === outer) : -1;
        if (isFunction(node)) functions.push({ node, parent, parts: new Set() });
      });
    // A function's signature and braces belong to no function.
    const inSource = ownersOf(
      functions.flatMap(({ node, node: { body } }, at): [number, number, number][] => {
        const brace = body.type === 'BlockStatement' ? 1 : 0;
        return [
          [startOf(node), endOf(node), -1],
          [startOf(body) + brace, endOf(body) - brace, at],
        ];
      }),
      this.source.length,
    );
    const inCode = ownersOf(
      (this.model?.outline ?? []).map(([, , start, , end], at) => [start, end, at]),
      this.#code.length,
    );
    for (const [compiled, original] of this.model ? this.#mapped() : [])
      functions[inSource[original] ?? -1]?.parts.add(Math.max(0, inCode[compiled] ?? 0));
    return functions;
  }
}
