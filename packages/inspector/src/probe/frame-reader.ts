import type { Debugger as Protocol } from 'node:inspector';
import type { Function as FunctionNode } from '@babel/types';
import { messageOf } from '@testwire/core/util';
import { describeFunction, isFunction } from '@testwire/syntax';
import type { FrameReading, ProbePlan, StackReading, Values } from '../protocol.ts';
import { LIMITS } from '../protocol.ts';
import { bindingsAt, shownAt } from '../source/bindings.ts';
import type { Expression } from '../source/expression.ts';
import type { Debugger } from './debugger.ts';
import { BRIDGE } from './debugger.ts';
import type { Printer } from './printer.ts';
import { isObject } from './properties.ts';
import type { Frame } from './scripts.ts';

/** Each variable gets at least this many characters. */
const LEAST_BUDGET = 50;
/** An expression was requested explicitly, so it gets more characters and one more level of depth than a variable. */
const EXPRESSION = { share: 2, levels: 4 };
/** This many of the outermost frames of a deep stack are kept too, because the test itself is there. */
const OUTER_FRAMES = 2;

/** What the source alone says about a position. */
interface PositionInfo {
  line: number;
  function: string;
  names: { name: string; compiled: string; parameter: boolean; outer: boolean; later?: boolean }[];
}

function functionName({ script: { tree }, offset }: Frame): string {
  const path = tree.pathAt(offset);
  const at = path.findLastIndex(isFunction);
  if (at < 0) return '(top level)';
  return describeFunction(path[at] as FunctionNode, path.slice(0, at), tree.text).name ?? '(anonymous)';
}

/** Reads the variables of a paused frame, and evaluates expressions in it. */
export class FrameReader {
  readonly #debugger: Debugger;
  readonly #printer: Printer;
  readonly #plan: ProbePlan;
  readonly #positions = new Map<string, PositionInfo>();
  readonly #endless = new Set<Expression>();

  constructor(session: Debugger, printer: Printer, plan: ProbePlan) {
    this.#debugger = session;
    this.#printer = printer;
    this.#plan = plan;
  }

  read(frame: Frame, budget: number, wanted: { expressions?: boolean; parametersOnly?: boolean } = {}): FrameReading {
    const place = this.#describePosition(frame);
    const variables = this.#printVariables(this.#variables(frame, wanted.parametersOnly), budget);
    const expressions = (wanted.expressions ? this.#plan.expressions : []).map((one) => [
      one.text,
      this.#evaluate(frame, one),
    ]);
    return {
      file: frame.script.file,
      line: place.line,
      function: place.function,
      variables,
      expressions: expressions.length ? Object.fromEntries(expressions) : undefined,
    };
  }

  readStack(frames: Frame[]): StackReading {
    const { targets, budget } = this.#plan;
    const kept = frames.filter((_, at) => at < LIMITS.frames - OUTER_FRAMES || at >= frames.length - OUTER_FRAMES);
    const expressions = !targets.some(({ kind }) => kind === 'line');
    return {
      frames: kept.map((frame, at) =>
        at
          ? this.read(frame, budget.otherFrames / (kept.length - 1))
          : this.read(frame, budget.firstFrame, { expressions }),
      ),
      omitted: frames.length - kept.length,
    };
  }

  #describePosition(frame: Frame): PositionInfo {
    const { script, offset, call } = frame;
    const key = `${call.location.scriptId}:${offset}`;
    const place = this.#positions.get(key) ?? {
      line: script.tree.lineAt(offset),
      function: functionName(frame),
      names: shownAt(script.tree, offset).map(({ name, binding, later }) => ({
        name,
        compiled: binding ? script.compiledName(binding) : name,
        parameter: binding?.kind === 'parameter' && binding.local,
        outer: !binding?.local || !script.tree.functionAt(offset),
        later,
      })),
    };
    this.#positions.set(key, place);
    return place;
  }

  #variables(frame: Frame, parametersOnly = false): [string, unknown][] {
    const remotes = frame.call.scopeChain
      .filter(({ type }) => type !== 'global' && type !== 'with')
      .map(({ object }) => object);
    const [self, ...scopes] = this.#debugger.valuesOf([frame.call.this, ...remotes]) as [unknown, ...object[]];
    const { names } = this.#describePosition(frame);
    const found: [string, unknown][] = [];
    for (const { name, compiled, outer, later } of parametersOnly
      ? names.filter(({ parameter }) => parameter)
      : names) {
      const held = name === 'this' ? { value: self } : lookUp(scopes, compiled);
      if (!held || (held.value === undefined && (later || name === 'this'))) continue;
      if (!outer || typeof held.value !== 'function') found.push([name, held.value]);
    }
    return found;
  }

  /** Objects and strings share the character budget. What one leaves unused goes to the later ones. */
  #printVariables(variables: [string, unknown][], budget: number): Values {
    const isLarge = (value: unknown): boolean => isObject(value) || typeof value === 'string';
    let [left, waiting] = [budget, variables.filter(([, value]) => isLarge(value)).length];
    const entries = variables.map(([name, value]) => {
      const share = Math.min(this.#plan.budget.value, Math.max(LEAST_BUDGET, left / Math.max(1, waiting)));
      const text = this.#printer.print(value, share, name);
      left -= text.length + name.length;
      waiting -= Number(isLarge(value));
      return [name, text];
    });
    return Object.fromEntries(entries);
  }

  #evaluate(frame: Frame, expression: Expression): string {
    const endless = `<stopped after ${LIMITS.expressionMs} ms, because it did not return>`;
    if (this.#endless.has(expression)) return endless;
    const { script, offset, call } = frame;
    const aliases = bindingsAt(script.tree, offset)
      .filter(({ name }) => expression.names.includes(name))
      .map((binding) => [binding.name, script.compiledName(binding)])
      .filter(([name, compiled]) => name !== compiled);
    const [names, values] = [0, 1].map((at) => aliases.map((alias) => alias[at]).join());
    const value = `((${names}) => (${expression.code}\n))(${values})`;
    let answer: Protocol.EvaluateOnCallFrameReturnType | undefined;
    try {
      const [ending, result] = this.#debugger.collect(() => {
        answer = this.#debugger.post('Debugger.evaluateOnCallFrame', {
          callFrameId: call.callFrameId,
          expression: `try { ${BRIDGE}.give('value', ${value}) } catch (${BRIDGE}Error) { ${BRIDGE}.give('threw', ${BRIDGE}Error) }`,
          silent: true,
          timeout: LIMITS.expressionMs,
        });
      });
      if (!ending) return `<${answer?.result.description?.split('\n')[0] ?? 'no value'}>`;
      const budget = EXPRESSION.share * this.#plan.budget.value;
      const text = this.#printer.print(result, budget, /[\w$]*$/.exec(expression.code)?.[0], EXPRESSION.levels);
      return ending === 'threw' ? `<threw ${text}>` : text;
    } catch (error) {
      if (!/terminated/.test(messageOf(error))) throw error;
      this.#endless.add(expression);
      return endless;
    }
  }
}

/** V8 has no value for a variable that is not initialised yet, or an outer one that no closure captures. */
function lookUp(scopes: object[], compiled: string): { value: unknown } | undefined {
  const [name = '', property] = compiled.split('.');
  const scope = scopes.find((one) => Object.hasOwn(one, name)) as Record<string, unknown> | undefined;
  try {
    if (!scope || !property) return scope && { value: scope[name] };
    const found = Object.getOwnPropertyDescriptor(scope[name], property);
    return found && 'value' in found ? { value: found.value } : undefined;
  } catch {
    return undefined;
  }
}
