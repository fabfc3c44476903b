import type { Node, ObjectExpression, Program } from '@babel/types';
import { reporterNames } from '@testwire/driver/project';
import { endOf, isTypeScript, nodesIn, startOf } from '@testwire/syntax';
import MagicString from 'magic-string';
import { addItem, type List, lineEndOf, type Span } from '../edit/layout.ts';
import { Refusal } from '../edit/refusal.ts';
import type { ConfigurableRunner } from './configurable.ts';
import { ConfigResolver, type Literal } from './locate.ts';
import { bindingOf, exportsOf, nameOf, parseConfig } from './module.ts';

/** A config's text with the reporter added, and what must still be checked before it is written. */
export interface ConfigPlan {
  text: string;
  /** Part of the config comes from elsewhere, and may list the reporter already. */
  inherits: boolean;
  /** The edit adds a list of reporters, which would replace or give way to an inherited one. */
  addsList: boolean;
  /** Another version of the text, for when the object that the config spreads has reporters. Its new list starts with those. */
  extended?: string;
}

const spanOf = (node: Node): Span => ({ start: startOf(node), end: endOf(node) });
const listOf = (node: Node, items: (Node | null)[]): List => ({
  ...spanOf(node),
  items: items.flatMap((item) => (item ? spanOf(item) : [])),
});

function propertyOf({ properties }: ObjectExpression, key: string): Node | undefined {
  return properties.findLast(
    (one) =>
      one.type !== 'SpreadElement' && nameOf(one.key) === key && (!one.computed || one.key.type !== 'Identifier'),
  );
}

/** Adds the reporter to a config in JavaScript or TypeScript. It only ever inserts text, so comments and layout stay. */
class ScriptConfig {
  inherits = false;
  addsList = false;
  readonly source: MagicString;
  readonly #program: Program;
  readonly #resolver: ConfigResolver;
  readonly #definition: ConfigurableRunner;
  readonly #reporter: string;
  readonly #typescript: boolean;
  readonly #extend: boolean;
  readonly #edited = new Set<Node>();

  constructor(
    text: string,
    program: Program,
    definition: ConfigurableRunner,
    reporter: string,
    { typescript, extend }: { typescript: boolean; extend: boolean },
  ) {
    this.source = new MagicString(text);
    this.#program = program;
    this.#resolver = new ConfigResolver(program, definition.setup);
    this.#definition = definition;
    const firstString = nodesIn(program).find(({ type }) => type === 'StringLiteral' || type === 'DirectiveLiteral');
    this.#reporter = text[firstString?.start ?? -1] === '"' ? `"${reporter}"` : `'${reporter}'`;
    this.#typescript = typescript;
    this.#extend = extend;
  }

  /** Follows the path `keys` from an expression, and adds the reporter to the list at its end. */
  addUnder(expression: Node | undefined, keys: string[], outer?: Literal): void {
    for (const found of this.#resolver.literals(expression, outer?.typed)) {
      const literal = { ...found, merged: found.merged || outer?.merged };
      const { node } = literal;
      if (this.#edited.has(node)) continue;
      this.#edited.add(node);
      const [key = '', ...rest] = keys;
      const spreads = node.properties.flatMap((one) => (one.type === 'SpreadElement' ? one.argument : []));
      this.inherits ||= Boolean(
        spreads.length || literal.merged || this.#definition.setup.inheritKeys.some((name) => propertyOf(node, name)),
      );
      const property = propertyOf(node, key);
      if (!property) this.#addProperty(literal, keys, spreads);
      else if (property.type !== 'ObjectProperty') throw new Refusal(`its "${key}" is a method`);
      else if (rest.length) this.addUnder(property.value, rest, literal);
      else this.#addToList(property.value, literal.typed, property.shorthand ? `${key}: ` : '');
    }
  }

  /** Where TypeScript has no contextual type, it infers an array and not a tuple, which the runner's types reject. */
  #entry(typed: boolean): string {
    const entry = `[${this.#reporter}, { brief: true }]`;
    return this.#typescript && !typed ? `${entry} as [string, { brief: boolean }]` : entry;
  }

  #addProperty({ node, typed, merged }: Literal, [key, ...rest]: string[], spreads: Node[]): void {
    const text = this.source.original;
    if (spreads.length && rest.length)
      throw new Refusal(`its "${key}" settings may come from the object that it spreads`);
    // Copying any expression other than an identifier would evaluate it twice.
    const [base, second] = this.#extend ? spreads.filter(({ type }) => type === 'Identifier') : [];
    const inherited = base && !second ? `...(${nameOf(base)}.${key} ?? []), ` : '';
    const value = rest.reduceRight((inner, name) => `{ ${name}: ${inner} }`, `[${inherited}${this.#entry(typed)}]`);
    // The new list goes before a spread, so a conditional list in the spread overrides it and no reporter is lost.
    addItem(this.source, listOf(node, node.properties), () => `${key}: ${value}`, {
      first: spreads.length > 0 && !inherited,
      trailingComma: true,
    });
    this.addsList ||= !merged;
    const { typesLine } = this.#definition.setup;
    if (
      this.#typescript &&
      rest.length &&
      typesLine &&
      !this.source.toString().includes(`${this.#definition.name}/config`)
    )
      this.source.appendLeft(text.startsWith('#!') ? text.indexOf('\n') + 1 : 0, typesLine + lineEndOf(text));
  }

  #addToList(value: Node, typed: boolean, label = ''): void {
    const entry = this.#entry(typed);
    const { start, end } = spanOf(value);
    const wrap = (opening: string): void => void this.source.appendRight(start, opening).appendLeft(end, `, ${entry}]`);
    const binding = value.type === 'Identifier' ? bindingOf(value.name, this.#program) : undefined;
    if (value.type === 'ArrayExpression') {
      this.inherits ||= value.elements.some(
        (item) => item?.type !== 'StringLiteral' && item?.type !== 'ArrayExpression',
      );
      addItem(this.source, listOf(value, value.elements), () => entry, { trailingComma: true });
    } else if (value.type === 'ConditionalExpression') {
      for (const branch of [value.consequent, value.alternate]) this.#addToList(branch, typed);
    } else if (
      ['ParenthesizedExpression', 'TSAsExpression', 'TSSatisfiesExpression'].includes(value.type) &&
      'expression' in value
    ) {
      this.#addToList(value.expression as Node, typed);
    } else if (value.type === 'StringLiteral' || value.type === 'NewExpression') wrap('[');
    else if (value.type === 'Identifier' && value.name === 'undefined') this.source.overwrite(start, end, `[${entry}]`);
    else if (binding && 'value' in binding && binding.value.type === 'ArrayExpression' && !this.#usedAfter(value))
      wrap(`${label}[...`);
    else throw new Refusal('its list of reporters is known only when it runs');
  }

  /** A copy of a list would miss what the config adds to that list later. */
  #usedAfter(list: Node): boolean {
    return nodesIn(this.#program).some(
      (node) => node.type === 'Identifier' && node.name === nameOf(list) && startOf(node) > startOf(list),
    );
  }
}

/** Returns the plan for a config in JavaScript or TypeScript, or undefined if it names the reporter already. */
export function planScriptConfig(
  text: string,
  file: string,
  definition: ConfigurableRunner,
  reporter: string,
): ConfigPlan | undefined {
  const program = parseConfig(text, file);
  const nodes = nodesIn(program);
  // The bare name of the command's package is left out, since it may stand in a config for other reasons.
  const names = reporterNames(definition).filter((name) => name.includes('/'));
  if (nodes.some((node) => names.includes(nameOf(node) ?? ''))) return undefined;
  const keys = definition.setup.reportersPath;
  const assigned = nodes.some(
    (node) =>
      node.type === 'AssignmentExpression' &&
      node.left.type === 'MemberExpression' &&
      keys.includes(nameOf(node.left.property) ?? ''),
  );
  if (assigned) throw new Refusal('it sets its reporters in a statement of their own');
  const exported = exportsOf(program);
  if (!exported.length) throw new Refusal('it has no default export that is written out in it');
  const plan = (extend: boolean): ConfigPlan => {
    const config = new ScriptConfig(text, program, definition, reporter, { typescript: isTypeScript(file), extend });
    for (const expression of exported) config.addUnder(expression, keys);
    const edited = config.source.toString();
    // No edit is written that would leave the config unable to parse.
    parseConfig(edited, file);
    return { text: edited, inherits: config.inherits, addsList: config.addsList };
  };
  const plain = plan(false);
  const extended = definition.setup.reportersAreArray && plain.addsList ? plan(true).text : plain.text;
  return extended === plain.text ? plain : { ...plain, extended };
}
