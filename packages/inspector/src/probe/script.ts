import type { Debugger as Protocol } from 'node:inspector';
import path from 'node:path';
import {
  allGeneratedPositionsFor,
  decodedMappings,
  LEAST_UPPER_BOUND,
  originalPositionFor,
  TraceMap,
} from '@jridgewell/trace-mapping';
import { endOf, isFunction, startOf } from '@testwire/syntax';
import type { Binding } from '../source/bindings.ts';
import { referencesIn } from '../source/bindings.ts';
import { LINE_BREAK, lineStartsOf, type SyntaxTree } from '../source/syntax-tree.ts';
import type { CallFrame, Debugger, Location } from './debugger.ts';

export interface BreakLocation {
  location: Location & { type?: string };
  /** The offset in the source. */
  offset: number;
}

/** Matches how compiled code starts to read a variable: `name`, `module.name` or `(0, module.name)`. */
const REFERENCE = /^(?:\(0, ?)?([\p{ID_Continue}$]+)(\.[\p{ID_Continue}$]+)?/u;

const EXPORTS = 'exports.';

/** One of the project's files as V8 loaded it. It translates positions and names between the compiled code and the source. */
export class Script {
  readonly file: string;
  readonly tree: SyntaxTree;
  /** Positions can be translated, because there is a source map or the compiler moved no code. */
  readonly isMapped: boolean;
  readonly #debugger: Debugger;
  readonly #id: string;
  readonly #map: TraceMap | undefined;
  readonly #source: number;
  readonly #startLine: number;
  /** V8's columns on the first line are this much larger than the source map's. */
  readonly #shift: number;
  readonly #lines: string[];
  /** The offset of each line in the text that V8 has, and the column at which that text starts. */
  readonly #lineStarts: number[];
  readonly #startColumn: number;
  readonly #names = new Map<object, string>();

  constructor(
    session: Debugger,
    parsed: Protocol.ScriptParsedEventDataType,
    { file, tree, map, wrapper }: { file: string; tree: SyntaxTree; map?: string; wrapper?: string },
  ) {
    this.file = file;
    this.tree = tree;
    this.#debugger = session;
    this.#id = parsed.scriptId;
    const traced = map ? new TraceMap(map) : undefined;
    this.#map = traced?.sources.length ? traced : undefined;
    this.#source = Math.max(
      0,
      this.#map?.sources.findIndex((name) => path.basename(name ?? '') === path.basename(file)) ?? 0,
    );
    const text = session.post<Protocol.GetScriptSourceReturnType>('Debugger.getScriptSource', {
      scriptId: this.#id,
    }).scriptSource;
    const wrapped = (wrapper && new RegExp(wrapper).exec(text)?.[0].length) || 0;
    this.#startLine = parsed.startLine;
    this.#startColumn = parsed.startColumn;
    this.#lineStarts = lineStartsOf(text);
    this.#shift = wrapped + Math.max(0, parsed.startColumn);
    this.#lines = text.slice(wrapped - Math.min(0, parsed.startColumn)).split(LINE_BREAK);
    this.isMapped = this.#map !== undefined || this.#keepsLayout();
  }

  #keepsLayout(): boolean {
    // A runner may drop a byte-order mark or a `#!` line, and may add to the last line.
    const lines = this.tree.text.split(LINE_BREAK).slice(0, -1);
    return lines.every((text, at) => text.length === this.#lines[at]?.length || /^(\ufeff|#!)/.test(text));
  }

  /** Says whether the compiled code has generators, or has had them rewritten for an old engine. */
  keepsGenerators(): boolean {
    return this.#lines.some((text) => /\byield\b(?!["'*])/.test(text.replace(/\/\*.*?\*\//g, '')));
  }

  /** Turns an offset in the compiled code into a debugger location. */
  locationAt(offset: number): Location {
    const line = this.#lineStarts.findLastIndex((start) => start <= offset);
    const columnNumber = offset - (this.#lineStarts[line] ?? 0) + (line ? 0 : this.#startColumn);
    return { scriptId: this.#id, lineNumber: line + this.#startLine, columnNumber };
  }

  /** Returns the position in the source, or nothing for code that the compiler generated. */
  offsetOf({ lineNumber, columnNumber = 0 }: Location): number | undefined {
    const line = lineNumber - this.#startLine + 1;
    const column = columnNumber - (line === 1 ? this.#shift : 0);
    if (line < 1 || column < 0) return undefined;
    if (!this.#map) return this.tree.offsetOf(line, column);
    const before = originalPositionFor(this.#map, { line, column });
    const place = before.line ? before : originalPositionFor(this.#map, { line, column, bias: LEAST_UPPER_BOUND });
    if (!place.line || place.source !== this.#map.resolvedSources[this.#source]) return undefined;
    const offset = this.tree.offsetOf(place.line, place.column);
    // When an arrow function is compiled away, the `return` that is made for it is mapped to a position before its body.
    const arrow = this.#lines[line - 1]?.startsWith('return', column) && this.tree.functionAt(offset + 1);
    return arrow && arrow.body.type !== 'BlockStatement' ? Math.max(offset, startOf(arrow.body)) : offset;
  }

  /** A compiler's helper functions may be mapped to the top level of the source, where only the module's own function runs. */
  isHelper({ functionLocation }: CallFrame, offset: number): boolean {
    if (!functionLocation || functionLocation.lineNumber === this.#startLine) return false;
    return !this.tree.pathAt(offset).some((node) => isFunction(node) || /^(ClassBody|TSModuleBlock)$/.test(node.type));
  }

  /** Lists the possible breakpoint locations in this range of the source, in the order of the compiled code. */
  breakLocationsIn(from: number, to: number): BreakLocation[] {
    const at = (line: number): Location => ({
      scriptId: this.#id,
      lineNumber: line + this.#startLine,
      columnNumber: 0,
    });
    return this.#compiledLines(from, to)
      .flatMap((line) => this.#possible({ start: at(line), end: at(line + 1) }))
      .map((location) => ({ location, offset: this.offsetOf(location) ?? -1 }))
      .filter(({ offset }) => offset >= from && offset < to);
  }

  /** Lists the returns of the compiled function that holds `start`. */
  returnsFrom(start: Location): Location[] {
    return this.#possible({ start, restrictToFunction: true }).filter(({ type }) => type === 'return');
  }

  /** Returns the code that reads a variable. A compiler may rename one, or turn an import or export into a property. */
  compiledName({ name, node, kind }: Binding): string {
    const known = this.#names.get(node);
    if (known) return known;
    const plain = name.replace(/^_+|\d+$/g, '').replaceAll('$', '\\$');
    const renamed = new RegExp(`^[_$]*${plain}[_$]?\\d*$`, 'u');
    const uses = (): number[] =>
      referencesIn(this.tree.program).flatMap((use) =>
        use.name === name && startOf(use.node) > endOf(node) ? startOf(use.node) : [],
      );
    const found = (kind === 'import' ? uses() : [startOf(node)])
      .slice(0, 20)
      .flatMap((offset) => this.#referencesAt(offset))
      .map(([, first = '', property = '']) => {
        if (property === `.${name}`) return first + property;
        if (kind === 'import' && first !== name) return this.#isNamespace(node) ? first : first + property;
        return renamed.test(first) ? first : undefined;
      });
    const compiled = (found.includes(name) ? name : found.find(Boolean)) ?? name;
    this.#names.set(node, compiled);
    return compiled;
  }

  #isNamespace(identifier: Binding['node']): boolean {
    return this.tree.pathAt(startOf(identifier)).some(({ type }) => type === 'ImportNamespaceSpecifier');
  }

  #referencesAt(offset: number): string[][] {
    if (!this.#map) return [];
    const line = this.tree.lineAt(offset);
    const place = {
      source: this.#map.resolvedSources[this.#source] as string,
      line,
      column: offset - this.tree.offsetOf(line),
    };
    return allGeneratedPositionsFor(this.#map, place)
      .filter((position) => originalPositionFor(this.#map as TraceMap, position).column === place.column)
      .map(({ line, column }) => REFERENCE.exec(this.#codeAt(line, column)))
      .filter((match) => match !== null);
  }

  /** TypeScript maps an exported variable to the last word of `exports.name`, and Babel may write `module["name"]`. */
  #codeAt(line: number, column: number): string {
    const text = this.#lines[line - 1] ?? '';
    return text
      .slice(text.endsWith(EXPORTS, column) ? column - EXPORTS.length : column, column + 300)
      .replace(/\["(\w+)"\]/, '.$1');
  }

  #compiledLines(from: number, to: number): number[] {
    const [first, last] = [this.tree.lineAt(from) - 1, this.tree.lineAt(to - 1) - 1];
    if (!this.#map) return Array.from({ length: last - first + 1 }, (_, at) => first + at);
    return decodedMappings(this.#map).flatMap((segments, line) =>
      segments.some(([, source, at = -1]) => source === this.#source && at >= first && at <= last) ? line : [],
    );
  }

  #possible(range: object): BreakLocation['location'][] {
    return this.#debugger.post<Protocol.GetPossibleBreakpointsReturnType>('Debugger.getPossibleBreakpoints', range)
      .locations;
  }
}
