import { parse } from '@babel/parser';
import type { ClassDeclaration, Node, Program, VariableDeclarator } from '@babel/types';
import type { Places } from '@testwire/core/model';
import { attempt } from '@testwire/core/util';
import { keyOf, namesDeclaredBy } from '@testwire/syntax';
import { withoutMap } from '../recorder/paths.ts';
import type { Getter, Load } from './linking.ts';
import { exportAllAt, gettersAt, isHelper, isViteExport, loadAt, NUMBERED_IMPORT, setsEsModule } from './linking.ts';
import { EXPORTS, exportAt, pathOf } from './names.ts';
import type { Digest, Outline } from './outline.ts';
import { OutlineBuilder } from './outline.ts';
import { Purity } from './purity.ts';

/** A piece of a module's top level: either a pure declaration, which has a name, or a side effect. */
export interface TopLevelItem extends Digest {
  /** What a declaration declares. An export is declared as `exports.<name>`. */
  name?: string;
  /** A function declaration is initialised before any statement runs. */
  isHoisted?: boolean;
  /** An export that runs a function whenever it is read. */
  isGetter?: boolean;
  /** The specifier, if the item's only side effect is to load a module. */
  loads?: string;
}

/** A module that is imported at the top level. */
export interface Import {
  specifier: string;
  /** The local name of its exports object. */
  name: string;
  /** Set if the module is re-exported with `export *`. */
  exportsAll?: { throwsOnDuplicate: boolean };
}

/** What compiled code declares, imports and executes, and which names each piece refers to. */
export interface ModuleModel {
  outline: Outline;
  /** The digest of each part of the outline. */
  digests: Digest[];
  /** In the order in which they are evaluated. */
  items: TopLevelItem[];
  imports: Import[];
  /** The source is an ES module, so its default export is not the whole exports object. */
  isEsModule: boolean;
}

/** Parsing takes about a second for each megabyte. */
const LONGEST_CODE = 2_000_000;
/** Declaring one of these is a side effect, since it may clash with a global or a parameter of the runner's module wrapper. */
const isReserved = (name: string): boolean =>
  /^(module|exports|require|arguments|__dirname|__filename)$/.test(name) || name in globalThis;

/** Classifies a module's statements as declarations or side effects. Anything unknown is a side effect. */
class ModelBuilder {
  readonly #code: string;
  readonly #outliner: OutlineBuilder;
  readonly #purity: Purity;
  readonly #items: TopLevelItem[] = [];
  readonly #imports: Import[] = [];
  #isEsModule = false;

  constructor(code: string, program: Program, places: Places) {
    this.#code = code;
    this.#outliner = new OutlineBuilder(program, places);
    this.#purity = new Purity(new Set(program.body.flatMap(namesDeclaredBy)));
    for (const statement of program.body) {
      if (statement.type === 'FunctionDeclaration') this.#purity.known.set(statement.id?.name as string, 'value');
      for (const { id, init } of statement.type === 'VariableDeclaration' ? statement.declarations : []) {
        const load = id.type === 'Identifier' && NUMBERED_IMPORT.test(id.name) && loadAt(init);
        if (load) this.#outliner.aliases.set(id.name, this.#nameFor(load));
      }
    }
    this.#addEffect(program.directives);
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
    else if (namesDeclaredBy(node).some(isReserved)) this.#addEffect(node);
    else if (node.type === 'ClassDeclaration') this.#addClass(node);
    else if (node.type === 'FunctionDeclaration')
      this.#items.push({ ...this.#outliner.digest(node), name: node.id?.name, isHoisted: true });
    else if (node.type === 'VariableDeclaration' && !node.kind.endsWith('using'))
      for (const declarator of node.declarations) this.#addVariable(node.kind, declarator);
    else this.#addEffect(node);
  }

  /** Evaluating the superclass may throw, so that is a separate side effect. */
  #addClass(node: ClassDeclaration): void {
    const name = node.id?.name as string;
    const isSplit = !this.#purity.hasPureParent(node);
    if (!this.#purity.hasPureMembers(node)) this.#addEffect(node);
    else {
      if (isSplit) this.#addEffect([name, node.superClass]);
      this.#items.push({ ...this.#outliner.digest(isSplit ? { ...node, superClass: true } : node), name });
    }
    this.#purity.known.set(name, 'value');
  }

  #addVariable(kind: string, node: VariableDeclarator): void {
    const { id, init } = node;
    const load = loadAt(init);
    if (id.type !== 'Identifier') {
      if (!load || !this.#addNamedImports(kind, id, load)) this.#addEffect([kind, node]);
      return;
    }
    if (load) this.#addImport(load, this.#outliner.aliases.get(id.name) ?? id.name, kind);
    else if (isHelper(id.name, init)) this.#addKnownEffect(node);
    else if (!this.#addValue(init, [id.name], kind)) this.#addEffect([kind, node]);
    this.#purity.known.set(id.name, kind === 'const' && init && this.#purity.isPrimitive(init) ? 'primitive' : 'value');
  }

  #addExpression(node: Node): void {
    this.#isEsModule ||= setsEsModule(node) || isViteExport(node);
    // A hand-written getter may have side effects, so only those of compiled ES modules are recognised.
    const getters = this.#isEsModule ? gettersAt(node) : undefined;
    const [load, all] = [loadAt(node), exportAllAt(node, this.#code)];
    if (node.type === 'SequenceExpression') for (const inner of node.expressions) this.#addExpression(inner);
    else if (load) this.#addImport(load, this.#nameFor(load), 'const');
    else if (getters) for (const getter of getters) this.#addGetter(getter);
    else if (all) {
      const { from, throwsOnDuplicate } = all;
      const name = typeof from === 'string' ? (this.#outliner.aliases.get(from) ?? from) : this.#nameFor(from);
      const source = typeof from === 'string' ? this.#imports.find((one) => one.name === name) : from;
      if (source) this.#imports.push({ specifier: source.specifier, name, exportsAll: { throwsOnDuplicate } });
      if (source) this.#addKnownEffect(node);
      else this.#addEffect(node);
    } else if (setsEsModule(node)) this.#addKnownEffect(node);
    else if (!this.#addExportsObject(node) && !this.#addValue(node, [], '')) this.#addEffect(node);
  }

  /** SWC writes a single getter differently from several, so the hash ignores that syntax. */
  #addGetter({ name, get, flags }: Getter): void {
    const hash = [get.async, get.generator, ...flags].join();
    this.#items.push({ ...this.#outliner.digest(get), hash, name, isGetter: true });
  }

  /** Declares a pure value under the given names, and under each export in a chain such as `a = exports.a = …`. */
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
    this.#addKnownEffect(node.left);
    for (const one of right.properties)
      this.#items.push({ ...this.#outliner.digest(one), name: `${EXPORTS}.${keyOf(one)}` });
    return true;
  }

  #addImport({ specifier, helper }: Load, name: string, kind: string): void {
    // After a module reset, a second import loads the module again, so it is an ordinary side effect.
    const isFirst = !this.#imports.some((one) => one.specifier === specifier);
    this.#items.push({ ...this.#outliner.digest(specifier), loads: isFirst ? specifier : undefined });
    if (this.#imports.some((one) => one.name === name && one.specifier === specifier)) return;
    const digest = this.#outliner.digest([kind, specifier, helper ?? null]);
    this.#items.push({ ...digest, mentions: new Set(helper ? [helper.split('.')[0] as string] : []), name });
    this.#imports.push({ specifier, name });
  }

  /** Recognises `const { a, b } = require(…)`. That may call a getter, so the statement is a side effect too. */
  #addNamedImports(kind: string, pattern: Node, load: Load): boolean {
    const pairs = (pattern.type === 'ObjectPattern' ? pattern.properties : [pattern]).map((one) => [
      keyOf(one),
      one.type === 'ObjectProperty' && one.value.type === 'Identifier' ? one.value.name : undefined,
    ]);
    if (!pairs.every(([key, local]) => key && local && !(key in Object.prototype))) return false;
    const from = this.#nameFor(load);
    this.#addKnownEffect([kind, pairs, load]);
    this.#imports.push({ specifier: load.specifier, name: from });
    for (const [key, local] of pairs) {
      this.#items.push({ hash: '', mentions: new Set([`${from}.${key}`]), parts: [], name: local });
      this.#purity.known.set(local as string, 'value');
    }
    return true;
  }

  #addEffect(code: unknown): void {
    this.#items.push(this.#outliner.digest(code));
  }

  /** Adds a side effect whose meaning is known, so the names in it do not count as references. */
  #addKnownEffect(code: unknown): void {
    const { digests } = this.#outliner;
    const first = digests.length;
    this.#items.push({ ...this.#outliner.digest(code), mentions: new Set() });
    for (const { mentions } of digests.slice(first)) mentions.clear();
  }

  /** Makes a stable name for an import that has none. Its space keeps it apart from every identifier. */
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
