import { parse } from '@babel/parser';
import type { ClassDeclaration, Node, Program, VariableDeclarator } from '@babel/types';
import type { Places } from '@testwire/core/model';
import { attempt } from '@testwire/core/util';
import { keyOf, namesDeclaredBy } from '@testwire/syntax';
import { withoutMap } from '../recorder/paths.ts';
import type { Getter, Load } from './linking.ts';
import { exportAllAt, gettersAt, isHelper, isModuleMark, isViteExport, loadAt, NUMBERED_IMPORT } from './linking.ts';
import { EXPORTS, exportAt, pathOf } from './names.ts';
import type { Digest, Outline } from './outline.ts';
import { Outliner } from './outline.ts';
import { Purity } from './purity.ts';

/** A piece of a module's top level. It is either a declaration without any effect, or else a step. */
export interface Item extends Digest {
  /** What a declaration declares. An export is declared as `exports.<name>`. */
  name?: string;
  /** A function declaration has its value from the start, wherever it stands. */
  isHoisted?: boolean;
  /** An export that runs a function whenever it is read. */
  isGetter?: boolean;
  /** The specifier of a step that loads a module and does nothing else. */
  loads?: string;
}

/** A module that is imported at the top level. */
export interface Import {
  specifier: string;
  /** The name under which the code has its exports. */
  name: string;
  /** This is set if all its exports are exported again. */
  exportsAll?: { refusesDouble: boolean };
}

/** What compiled code declares, imports and does, and what each piece of it mentions. */
export interface ModuleModel {
  outline: Outline;
  /** The digest of each part of the outline. */
  digests: Digest[];
  /** In the order in which they are evaluated. */
  items: Item[];
  imports: Import[];
  /** It was written with `export`, so its default export is not the object that holds all. */
  isEsModule: boolean;
}

/** Parsing takes about a second for each megabyte. */
const LONGEST_CODE = 2_000_000;
/** Declaring one of these is an effect, since it may clash with a parameter of the function in which the runner wraps the module. */
const isReserved = (name: string): boolean =>
  /^(module|exports|require|arguments|__dirname|__filename)$/.test(name) || name in globalThis;

/** Sorts the statements of one module into declarations and steps. What it does not know is a step. */
class ModelBuilder {
  readonly #code: string;
  readonly #outliner: Outliner;
  readonly #purity: Purity;
  readonly #items: Item[] = [];
  readonly #imports: Import[] = [];
  #isEsModule = false;

  constructor(code: string, program: Program, places: Places) {
    this.#code = code;
    this.#outliner = new Outliner(program, places);
    this.#purity = new Purity(new Set(program.body.flatMap(namesDeclaredBy)));
    for (const statement of program.body) {
      if (statement.type === 'FunctionDeclaration') this.#purity.known.set(statement.id?.name as string, 'value');
      for (const { id, init } of statement.type === 'VariableDeclaration' ? statement.declarations : []) {
        const load = id.type === 'Identifier' && NUMBERED_IMPORT.test(id.name) && loadAt(init);
        if (load) this.#outliner.aliases.set(id.name, this.#nameFor(load));
      }
    }
    this.#addStep(program.directives);
    for (const statement of program.body) this.#addStatement(statement);
  }

  get model(): ModuleModel {
    const { outline, digests } = this.#outliner;
    const whole = this.#outliner.hash(this.#items.map(({ name, hash }) => `${name} ${hash}`).join());
    (outline[0] as Outline[number])[0] = whole;
    return { outline, digests, items: this.#items, imports: this.#imports, isEsModule: this.#isEsModule };
  }

  #addStatement(node: Node): void {
    if (node.type === 'EmptyStatement') return;
    if (node.type === 'ExpressionStatement') this.#addExpression(node.expression);
    else if (namesDeclaredBy(node).some(isReserved)) this.#addStep(node);
    else if (node.type === 'ClassDeclaration') this.#addClass(node);
    else if (node.type === 'FunctionDeclaration')
      this.#items.push({ ...this.#outliner.digest(node), name: node.id?.name, isHoisted: true });
    else if (node.type === 'VariableDeclaration' && !node.kind.endsWith('using'))
      for (const declarator of node.declarations) this.#addVariable(node.kind, declarator);
    else this.#addStep(node);
  }

  /** Finding the parent may throw, so it is a step of its own. */
  #addClass(node: ClassDeclaration): void {
    const name = node.id?.name as string;
    const isSplit = !this.#purity.hasPureParent(node);
    if (!this.#purity.hasPureMembers(node)) this.#addStep(node);
    else {
      if (isSplit) this.#addStep([name, node.superClass]);
      this.#items.push({ ...this.#outliner.digest(isSplit ? { ...node, superClass: true } : node), name });
    }
    this.#purity.known.set(name, 'value');
  }

  #addVariable(kind: string, node: VariableDeclarator): void {
    const { id, init } = node;
    const load = loadAt(init);
    if (id.type !== 'Identifier') {
      if (!load || !this.#addNamedImports(kind, id, load)) this.#addStep([kind, node]);
      return;
    }
    if (load) this.#addImport(load, this.#outliner.aliases.get(id.name) ?? id.name, kind);
    else if (isHelper(id.name, init)) this.#addOpaque(node);
    else if (!this.#addValue(init, [id.name], kind)) this.#addStep([kind, node]);
    this.#purity.known.set(id.name, kind === 'const' && init && this.#purity.isPrimitive(init) ? 'primitive' : 'value');
  }

  #addExpression(node: Node): void {
    this.#isEsModule ||= isModuleMark(node) || isViteExport(node);
    // A getter that a person has written may do anything when an import reads it.
    const getters = this.#isEsModule ? gettersAt(node) : undefined;
    const [load, all] = [loadAt(node), exportAllAt(node, this.#code)];
    if (node.type === 'SequenceExpression') for (const inner of node.expressions) this.#addExpression(inner);
    else if (load) this.#addImport(load, this.#nameFor(load), 'const');
    else if (getters) for (const getter of getters) this.#addGetter(getter);
    else if (all) {
      const { from, refusesDouble } = all;
      const name = typeof from === 'string' ? (this.#outliner.aliases.get(from) ?? from) : this.#nameFor(from);
      const source = typeof from === 'string' ? this.#imports.find((one) => one.name === name) : from;
      if (source) this.#imports.push({ specifier: source.specifier, name, exportsAll: { refusesDouble } });
      if (source) this.#addOpaque(node);
      else this.#addStep(node);
    } else if (isModuleMark(node)) this.#addOpaque(node);
    else if (!this.#addExportsObject(node) && !this.#addValue(node, [], '')) this.#addStep(node);
  }

  /** SWC writes a module's only getter in another way than one of several, so the hash leaves the form out. */
  #addGetter({ name, get, flags }: Getter): void {
    const hash = [get.async, get.generator, ...flags].join();
    this.#items.push({ ...this.#outliner.digest(get), hash, name, isGetter: true });
  }

  /** Adds a pure value under the given names, and under those of the exports that it is assigned to on the way. */
  #addValue(node: Node | null | undefined, names: string[], kind: string): boolean {
    const exported = node?.type === 'AssignmentExpression' && node.operator === '=' && exportAt(node.left);
    if (exported) return this.#addValue(node.right, [...names, exported], kind);
    if (!names.length || !this.#purity.isPure(node)) return false;
    const digest = this.#outliner.digest(node ?? null);
    // A function or a class takes the name of a variable, unless an assignment stands between them.
    const takesName = /Function|Class/.test(node?.type ?? '') && names.length === 1;
    for (const name of names) this.#items.push({ ...digest, hash: `${kind} ${takesName} ${digest.hash}`, name });
    return true;
  }

  /** Reads `module.exports = { … }`. */
  #addExportsObject(node: Node): boolean {
    if (node.type !== 'AssignmentExpression' || node.operator !== '=' || pathOf(node.left)?.text !== 'module.exports')
      return false;
    const { right } = node;
    const isNamed = (property: Node): boolean => !((keyOf(property) ?? '__proto__') in Object.prototype);
    if (right.type !== 'ObjectExpression' || !right.properties.every(isNamed) || !this.#purity.isPure(right))
      return false;
    this.#addOpaque(node.left);
    for (const one of right.properties)
      this.#items.push({ ...this.#outliner.digest(one), name: `${EXPORTS}.${keyOf(one)}` });
    return true;
  }

  #addImport({ specifier, helper }: Load, name: string, kind: string): void {
    // A second import can load the module anew, after a reset, so it is an ordinary step.
    const isFirst = !this.#imports.some((one) => one.specifier === specifier);
    this.#items.push({ ...this.#outliner.digest(specifier), loads: isFirst ? specifier : undefined });
    if (this.#imports.some((one) => one.name === name && one.specifier === specifier)) return;
    const digest = this.#outliner.digest([kind, specifier, helper ?? null]);
    this.#items.push({ ...digest, mentions: new Set(helper ? [helper.split('.')[0] as string] : []), name });
    this.#imports.push({ specifier, name });
  }

  /** Reads `const { a, b } = require(…)`. That may call a getter, so the whole statement is a step too. */
  #addNamedImports(kind: string, pattern: Node, load: Load): boolean {
    const pairs = (pattern.type === 'ObjectPattern' ? pattern.properties : [pattern]).map((one) => [
      keyOf(one),
      one.type === 'ObjectProperty' && one.value.type === 'Identifier' ? one.value.name : undefined,
    ]);
    if (!pairs.every(([key, local]) => key && local && !(key in Object.prototype))) return false;
    const from = this.#nameFor(load);
    this.#addOpaque([kind, pairs, load]);
    this.#imports.push({ specifier: load.specifier, name: from });
    for (const [key, local] of pairs) {
      this.#items.push({ hash: '', mentions: new Set([`${from}.${key}`]), parts: [], name: local });
      this.#purity.known.set(local as string, 'value');
    }
    return true;
  }

  #addStep(code: unknown): void {
    this.#items.push(this.#outliner.digest(code));
  }

  /** Adds a step that is understood, so that what it mentions does not count. */
  #addOpaque(code: unknown): void {
    const { digests } = this.#outliner;
    const first = digests.length;
    this.#items.push({ ...this.#outliner.digest(code), mentions: new Set() });
    for (const { mentions } of digests.slice(first)) mentions.clear();
  }

  /** Makes a name for an import that has none which lasts. No identifier has a space. */
  #nameFor({ specifier }: Load): string {
    return `import ${this.#outliner.hash(specifier)}`;
  }
}

/** Returns undefined for code that is too long or has a syntax error. `places` says where it was compiled. */
export function modelOf(code: string, places: Places): ModuleModel | undefined {
  const bare = withoutMap(code);
  const options = { allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true, attachComment: false };
  if (bare.length > LONGEST_CODE) return undefined;
  return attempt(
    () => new ModelBuilder(bare, parse(bare, { ...options, sourceType: 'unambiguous' }).program, places).model,
  );
}
