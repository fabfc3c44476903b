import type { CallExpression, Node, ObjectExpression, Program } from '@babel/types';
import type { RunnerSetup } from '@testwire/core/model';
import { isFunction, nodesIn } from '@testwire/syntax';
import { Refusal } from '../edit/refusal.ts';
import { bindingOf, nameOf } from './module.ts';

/** An object literal in the config. */
export interface Literal {
  node: ObjectExpression;
  /** TypeScript checks it against the runner's types where it stands, so it infers a tuple for a pair. */
  typed: boolean;
  /** It is merged with another config, whose reporters it adds to. */
  merged?: boolean;
}

/** Deeper nesting than this means that the config's variables refer to each other in a cycle. */
const MAX_DEPTH = 30;

/** Resolves an expression in a config to the object literals that it can evaluate to. */
export class ConfigResolver {
  readonly #program: Program;
  readonly #setup: RunnerSetup;

  constructor(program: Program, setup: RunnerSetup) {
    this.#program = program;
    this.#setup = setup;
  }

  /** Throws a Refusal unless every branch of the expression is an object literal in this file. */
  literals(node: Node | null | undefined, typed = false, depth = 0): Literal[] {
    if (!node || depth > MAX_DEPTH) throw new Refusal('its config is not written out in it');
    const follow = (inner: Node | null | undefined, innerTyped = typed): Literal[] =>
      this.literals(inner, innerTyped, depth + 1);
    if (isFunction(node)) {
      const returned =
        node.body.type === 'BlockStatement'
          ? nodesIn(node.body, (inner) => !isFunction(inner)).flatMap((inner) =>
              inner.type === 'ReturnStatement' ? [inner.argument] : [],
            )
          : [node.body];
      return returned.length
        ? returned.flatMap((value) => follow(value, typed || Boolean(node.returnType)))
        : follow(undefined);
    }
    switch (node.type) {
      case 'ObjectExpression':
        return [{ node, typed }];
      case 'ParenthesizedExpression':
      case 'TSNonNullExpression':
        return follow(node.expression);
      case 'TSAsExpression':
      case 'TSSatisfiesExpression':
      case 'TSTypeAssertion':
        return follow(node.expression, true);
      case 'AwaitExpression':
        return follow(node.argument);
      case 'ConditionalExpression':
        return [...follow(node.consequent), ...follow(node.alternate)];
      case 'Identifier': {
        const binding = bindingOf(node.name, this.#program);
        if (binding && 'value' in binding) return follow(binding.value, binding.typed);
        throw new Refusal(
          binding ? `its config comes from ${binding.module}` : `the value of ${node.name} is known only when it runs`,
        );
      }
      case 'CallExpression':
        return this.#inCall(node, follow);
      default:
        return follow(undefined);
    }
  }

  #inCall(
    { callee, arguments: args }: CallExpression,
    follow: (node: Node | undefined, typed: boolean) => Literal[],
  ): Literal[] {
    const { wrappers, mergers } = this.#setup;
    const local = nameOf(callee.type === 'MemberExpression' ? callee.property : callee);
    const binding = callee.type === 'Identifier' ? bindingOf(callee.name, this.#program) : undefined;
    const name = (binding && 'exported' in binding && binding.exported !== 'default' ? binding.exported : local) ?? '';
    const own = binding && 'value' in binding ? binding.value : undefined;
    if (mergers.includes(name)) return follow(args[1], true).map((literal) => ({ ...literal, merged: true }));
    if (wrappers.includes(name) || this.#makesWrapper(own ?? callee)) return follow(args[0], true);
    // The wrapper of Next.js returns a function, which a config may call at once.
    if (!args.length && (callee.type === 'CallExpression' || (own && isFunction(own)))) return follow(callee, false);
    throw new Refusal(
      name === 'require'
        ? `its config comes from ${nameOf(args[0])}`
        : `it passes the config through ${name || 'a function'}(), whose effect is unknown`,
    );
  }

  #makesWrapper(node: Node): boolean {
    if (node.type !== 'CallExpression' || node.callee.type !== 'Identifier') return false;
    const binding = bindingOf(node.callee.name, this.#program);
    return binding !== undefined && 'module' in binding && this.#setup.wrapperFactories.includes(binding.module);
  }
}
