import type { Class, Node } from '@babel/types';
import { pathOf } from './names.ts';

// Decides whether an expression is free of side effects. A bundler drops unused code, but tests evaluate it, so an
// expression that may throw is not pure here, even with a `#__PURE__` comment.

/** The kind of value of each name that is initialised by now. */
export type Known = Map<string, 'primitive' | 'value'>;

const LITERAL = /^(String|Numeric|Boolean|Null)Literal$/;
const CONSTANT =
  /^(undefined|NaN|Infinity|Math\.(PI|E)|Number\.(EPSILON|(MAX|MIN)_(VALUE|SAFE_INTEGER)|(POSITIVE|NEGATIVE)_INFINITY))$/;
const WELL_KNOWN_SYMBOL = /^Symbol\.(iterator|asyncIterator|hasInstance|toPrimitive|toStringTag)$/;
const BUILT_IN_CLASS = /^(Object|Array|Map|Set|(Type|Range|Syntax)?Error)$/;

export class Purity {
  /** The caller adds each declaration after it has processed it. */
  readonly known: Known = new Map();
  readonly #declared: Set<string>;

  /** `declared` has all of the module's top-level names, which shadow globals. */
  constructor(declared: Set<string>) {
    this.#declared = declared;
  }

  /** Says whether an expression is pure, and gives a value that every operator takes. A symbol or a bigint is not one. */
  isPrimitive(node: Node): boolean {
    switch (node.type) {
      case 'TemplateLiteral':
        return node.expressions.every((inner) => this.isPrimitive(inner));
      case 'UnaryExpression':
        return node.operator !== 'delete' && this.isPrimitive(node.argument);
      case 'BinaryExpression':
      case 'LogicalExpression':
        return !node.operator.startsWith('in') && this.isPrimitive(node.left) && this.isPrimitive(node.right);
      case 'ConditionalExpression':
        return [node.test, node.consequent, node.alternate].every((inner) => this.isPrimitive(inner));
      default:
        return (
          LITERAL.test(node.type) ||
          CONSTANT.test(this.#globalAt(node)) ||
          (node.type === 'Identifier' && this.known.get(node.name) === 'primitive')
        );
    }
  }

  isPure(node: Node | null | undefined): boolean {
    switch (node?.type) {
      case undefined:
      case 'RegExpLiteral':
      case 'BigIntLiteral':
      case 'FunctionDeclaration':
      case 'FunctionExpression':
      case 'ArrowFunctionExpression':
        return true;
      case 'Identifier':
        return this.known.has(node.name) || this.isPrimitive(node);
      case 'ArrayExpression':
        return node.elements.every((inner) => this.isPure(inner));
      case 'ObjectExpression':
        return node.properties.every(
          (one) =>
            one.type !== 'SpreadElement' &&
            (!one.computed || this.isPrimitive(one.key) || WELL_KNOWN_SYMBOL.test(this.#globalAt(one.key))) &&
            (one.type === 'ObjectMethod' || this.isPure(one.value)),
        );
      case 'ClassDeclaration':
      case 'ClassExpression':
        return this.hasPureParent(node) && this.hasPureMembers(node);
      case 'NewExpression':
      case 'CallExpression': {
        const callee = this.#globalAt(node.callee);
        return this.#isPureCall(node.type === 'NewExpression' ? `new ${callee}` : callee, node.arguments);
      }
      default:
        return this.isPrimitive(node as Node);
    }
  }

  hasPureParent({ superClass }: Class): boolean {
    return !superClass || BUILT_IN_CLASS.test(this.#globalAt(superClass));
  }

  /** The fields of an instance are not evaluated until code uses the class. */
  hasPureMembers({ body }: Class): boolean {
    return body.body.every((member) => {
      if (!('key' in member)) return false;
      if ('computed' in member && member.computed && !WELL_KNOWN_SYMBOL.test(this.#globalAt(member.key))) return false;
      return !member.static || !('value' in member) || this.isPure(member.value);
    });
  }

  #isPureCall(callee: string, [first, ...others]: Node[]): boolean {
    if (others.length) return false;
    const entries = first?.type === 'ArrayExpression' && this.isPure(first) ? first.elements : undefined;
    switch (callee) {
      case 'Symbol':
      case 'Symbol.for':
        return !first || this.isPrimitive(first);
      case 'new WeakMap':
      case 'new WeakSet':
        return !first;
      case 'new Set':
        return !first || entries !== undefined;
      case 'new Map':
        return !first || Boolean(entries?.every((entry) => entry?.type === 'ArrayExpression'));
      case 'Object.create':
        return first?.type === 'NullLiteral';
      // Freezing an object that exists already would change it.
      case 'Object.freeze':
        return /^(Object|Array)Expression$/.test(first?.type ?? '') && this.isPure(first);
      default:
        return false;
    }
  }

  /** Gives the text of a name or a property, such as `Symbol.for`, unless the module declares that name itself. */
  #globalAt(node: Node): string {
    const text = pathOf(node)?.text ?? '';
    return this.#declared.has(text.split('.')[0] as string) ? '' : text;
  }
}
