import type { Class, Function as FunctionNode, Node } from '@babel/types';
import { counter } from '@testwire/core/util';
import { hunksBetween, stemOf } from '@testwire/history';
import {
  childrenOf,
  describeFunction,
  endOf,
  fingerprint,
  isFunction,
  keyOf,
  startOf,
  uncast,
  walk,
} from '@testwire/syntax';
import type { FileChange } from '../edits/baseline.ts';
import { usesIn } from '../edits/candidates.ts';
import type { Binding, Script } from './code.ts';
import { defaultExportKey, sourceOf } from './code.ts';
import type { Member } from './members.ts';
import { importMover, membersOf } from './members.ts';
import type { Splice, Unit } from './unit.ts';
import { bodyOf, codeOf, emptyFunctionUnits } from './unit.ts';

interface NestedFunction {
  node: FunctionNode;
  name?: string;
  /** Matches the function to its other version. */
  key: string;
  /** The property or statement that declares it and nothing else. */
  holder: Node;
}

const DECLARES_ONLY_VALUE = /^(ObjectProperty|ClassProperty|VariableDeclarator|VariableDeclaration)$/;

const replace = (node: Node, text: string): Splice => ({ start: startOf(node), end: endOf(node), text });

/** Lists the outermost functions inside a node. Inside a function, an anonymous one counts as part of it. */
function functionsIn(script: Script, root: Node, itself = false): NestedFunction[] {
  const [found, before] = [[] as NestedFunction[], counter()];
  walk(root, (node, path) => {
    if (!isFunction(node) || (node === root && !itself)) return true;
    const { name: own, wrappedAs } = describeFunction(node, path, script.text);
    const isLocal = !itself && isFunction(root);
    if (isLocal && !own) return true;
    const name = own ?? wrappedAs;
    const holder = path[path.findLastIndex(({ type }) => !DECLARES_ONLY_VALUE.test(type)) + 1] ?? node;
    found.push({ node, name, key: `${name}#${before(name ?? '')}`, holder });
    return false;
  });
  return found;
}

function classIn(node: Node): Class | undefined {
  const [only, other] = childrenOf(node).filter(({ type }) => type !== 'Identifier' && type !== 'MemberExpression');
  if (node.type === 'ClassDeclaration' || node.type === 'ClassExpression') return node;
  return only && !other && !isFunction(node) ? classIn(only) : undefined;
}

/** Pairs the members of two versions of a list. The result has the earlier member for each that is there now. */
function pairMembers(old: Member[], now: Member[]): Map<Member, Member> {
  const isEffect = ({ kind }: Member): boolean => kind === 'effect';
  const byKey = new Map(old.map((member) => [member.key, member]));
  const pairs = new Map<Member, Member>();
  for (const member of now) {
    const earlier = isEffect(member) ? undefined : byKey.get(member.key);
    if (earlier) pairs.set(member, earlier);
  }
  const [before, after] = [old.filter(isEffect), now.filter(isEffect)];
  const keys = (members: Member[]): string => members.map(({ key }) => key).join('\n');
  const hunks = [...hunksBetween(keys(before), keys(after)), { line: after.length + 1, removed: [], added: [] }];
  let [from, to] = [0, 0];
  for (const { line, removed, added } of hunks) {
    const shared = line - 1 - to;
    for (let at = 0; at < shared + Math.min(removed.length, added.length); at++)
      pairs.set(after[to + at] as Member, before[from + at] as Member);
    [from, to] = [from + shared + removed.length, to + shared + added.length];
  }
  return pairs;
}

/** Splits the change of one script into units, by comparing its syntax trees. So types, comments and layout make none. */
export class ScriptDiff {
  readonly units: Unit[] = [];
  /** The names of added values that contain no function. Removing one would only make its importers fail to load. */
  readonly values: string[] = [];
  /** The fingerprints of the functions that the change removed. */
  readonly removed: string[] = [];
  readonly #change: FileChange;
  readonly #old: Script;
  readonly #now: Script;
  readonly #renames: FileChange[];

  /** A version that does not exist is an empty script. `renames` are those of the whole change. */
  constructor(change: FileChange, old: Script, now: Script, renames: FileChange[]) {
    [this.#change, this.#old, this.#now, this.#renames] = [change, old, now, renames];
    this.#compareLists(old.program, now.program);
  }

  #add(how: Unit['how'], splices: Splice[], more: Partial<Unit> = {}): void {
    this.units.push({ change: this.#change, how, splices, names: [], isReported: how === 'undo', ...more });
  }

  #compareLists(oldList: Node, list: Node): void {
    const { file, from = file } = this.#change;
    const [old, now] = [membersOf(this.#old, oldList, importMover(from, file)), membersOf(this.#now, list)];
    const pairs = pairMembers(old, now);
    for (const member of now) {
      const earlier = pairs.get(member);
      if (earlier) this.#compareMembers(earlier, member);
      else this.#added(member);
    }
    const later = new Map([...pairs].map(([member, earlier]) => [earlier, member]));
    let at = now[0] ? startOf(now[0].statement) : list.type === 'ClassBody' ? startOf(list) + 1 : this.#now.text.length;
    for (const member of old) {
      const kept = later.get(member);
      if (kept) at = endOf(kept.statement);
      else this.#removed(member, { start: at, end: at, text: `\n;${member.text};\n` });
    }
  }

  #noteRemoved(root: Node): void {
    walk(root, (node) => void (isFunction(node) && this.removed.push(codeOf(node))));
  }

  #removed({ kind, names, node }: Member, insertion: Splice): void {
    this.#noteRemoved(node);
    this.#add(kind === 'effect' ? 'undo' : kind === 'import' ? 'import' : 'restore', [insertion], { names });
  }

  /** Adds a unit that empties a function, and one for each named function inside it. */
  #empty({ node, name }: NestedFunction, removal?: Splice): void {
    this.units.push(...emptyFunctionUnits(this.#change, this.#now, node, name).map((unit) => ({ ...unit, removal })));
    for (const inner of functionsIn(this.#now, node)) this.#empty(inner);
  }

  #added({ kind, names, node }: Member): void {
    if (kind === 'import' || kind === 'export') return;
    const functions = functionsIn(this.#now, node, true);
    const removal = replace(node, ';');
    const isOwn = kind === 'effect' || (kind === 'property' && !functions.length && !names[0]?.startsWith('#'));
    const isConstructor = 'kind' in node && node.kind === 'constructor';
    if (this.#change.before && (isOwn || isConstructor)) {
      this.#add('undo', [removal], { names, isReported: kind === 'effect' || isConstructor });
      return;
    }
    for (const inner of functions) this.#empty(inner, kind === 'property' && this.#change.before ? removal : undefined);
    if (kind !== 'declaration' || functions.length || classIn(node) || this.#onlyExports(node)) return;
    this.values.push(...names.map((name) => (name === 'default' ? defaultExportKey(this.#change.file) : name)));
  }

  /** Says whether a statement only exports names that are declared elsewhere, as `module.exports = { a, b }` does. */
  #onlyExports(node: Node): boolean {
    return /^(export default|(module\.)?exports[\w.$]*\s*=)\s*([\w$]+|\{[\w$\s,]*\});?$/.test(
      sourceOf(this.#now, node),
    );
  }

  /** An import is unchanged if its path differs only because a file moved. */
  #isSameImport(old: Binding, now: Binding): boolean {
    const [before, after] = [stemOf(old.source), stemOf(now.source)];
    const moved = this.#renames.some(({ file, from = '' }) => stemOf(from) === before && stemOf(file) === after);
    const followsOwnMove = this.#change.from !== undefined && before === after;
    return old.imported === now.imported && (old.source === now.source || moved || followsOwnMove);
  }

  #compareMembers(old: Member, now: Member): void {
    if (old.binding && now.binding && this.#isSameImport(old.binding, now.binding)) return;
    if (now.binding) {
      // The new import is renamed and not removed, since its statement may import other names too.
      const { node, local, imported } = now.binding;
      const lead = {
        ImportSpecifier: `${imported} as `,
        ImportNamespaceSpecifier: '* as ',
        ObjectProperty: `${imported}: `,
      };
      const renamed = replace(node, `${lead[node.type as keyof typeof lead] ?? ''}${local}$now`);
      const end = endOf(now.statement);
      // The name may now be exported by a list.
      const isListed = new RegExp(`export\\s*\\{[^}]*\\b${local.replaceAll('$', '\\$')}\\b`).test(this.#now.text);
      const text = isListed && !old.binding ? sourceOf(this.#old, old.node) : old.text;
      this.#noteRemoved(old.node);
      this.#add('undo', [renamed, { start: end, end, text: `\n;${text};\n` }], { isReported: false });
    } else if (old.binding) {
      const exported = now.node === now.statement ? '' : `;export { ${old.binding.local} }`;
      this.#add('undo', [replace(now.statement, `${old.text}${exported};`)]);
    } else if (now.kind !== 'export') this.#compareDeclarations(old.node, now.node, now.names[0]);
  }

  #compareDeclarations(old: Node, now: Node, name: string | undefined): void {
    if (sourceOf(this.#old, old) === sourceOf(this.#now, now)) return;
    const [oldClass, nowClass] = [classIn(old), classIn(now)];
    const shell = (node: Node): string => fingerprint(node, ({ type }) => (type === 'ClassBody' ? type : undefined));
    if (!oldClass || !nowClass) this.#compareCode(old, now, isFunction(now) && isFunction(old), name);
    else {
      this.#compareLists(oldClass.body, nowClass.body);
      if (shell(old) === shell(now)) return;
      const head = { start: startOf(now), end: startOf(nowClass.body) };
      this.#add('undo', [{ ...head, text: this.#old.text.slice(startOf(old), startOf(oldClass.body)) }]);
    }
  }

  /** Compares two versions of a function or a statement, and then the functions inside them. */
  #compareCode(old: Node, now: Node, areFunctions: boolean, name: string | undefined): void {
    if (sourceOf(this.#old, old) === sourceOf(this.#now, now) || fingerprint(old) === fingerprint(now)) return;
    const [before, after] = [functionsIn(this.#old, old, !areFunctions), functionsIn(this.#now, now, !areFunctions)];
    const earlier = new Map(before.map((inner) => [inner.key, inner]));
    const added = after.filter(({ key, name }) => name && !earlier.has(key));
    const isSame = this.#shape(old, before, []) === this.#shape(now, after, added, usesIn(sourceOf(this.#old, old)));
    if (!isSame) {
      // The text of a statement may lack the semicolon that the next one needs.
      const text = sourceOf(this.#old, old) + (/Statement$|^Variable/.test(old.type) ? ';' : '');
      this.#add('undo', [replace(now, text)], { name, body: isFunction(now) ? bodyOf(now) : undefined });
    }
    for (const inner of after) {
      const { node } = earlier.get(inner.key) ?? {};
      if (added.includes(inner)) this.#empty(inner, this.#removalOf(inner));
      else if (node?.type === inner.node.type && (isSame || inner.name))
        this.#compareCode(node, inner.node, true, inner.name ?? name);
    }
    for (const { key, node } of before) if (!after.some((inner) => inner.key === key)) this.#noteRemoved(node);
  }

  #removalOf({ holder }: NestedFunction): Splice | undefined {
    return holder.type.startsWith('Object') ? replace(holder, '...{}') : undefined;
  }

  /** Gives the fingerprint of code without the functions in it, and without what only declares or exports an added name. */
  #shape(root: Node, functions: NestedFunction[], added: NestedFunction[], oldWords?: Set<string>): string {
    const standIns = new Map<Node, string>(functions.map(({ node, key }) => [node, `${node.type} ${key}`]));
    for (const { holder } of added) standIns.set(holder, '');
    const exports = oldWords?.has('module') && oldWords.has('exports') && !isFunction(root);
    const isNew = (name: string): boolean => added.some((inner) => inner.name === name) || Boolean(exports);
    return fingerprint(root, (node) => {
      const value = node.type === 'ObjectProperty' ? uncast(node.value) : undefined;
      const lists = value?.type === 'Identifier' && isNew(value.name) && !oldWords?.has(keyOf(node) ?? '');
      return lists ? '' : standIns.get(node);
    });
  }
}
