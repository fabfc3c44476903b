import { AsyncLocalStorage } from 'node:async_hooks';
import { endOf, functionsOf, isFunction, lineOf, startOf } from '@testwire/syntax';
import type { WatchTarget } from '../protocol.ts';
import { LIMITS } from '../protocol.ts';
import { entryOf, loopBodyOn } from '../source/functions.ts';
import type { SyntaxTree } from '../source/syntax-tree.ts';
import type { Listener } from './breakpoints.ts';
import type { CallFrame } from './debugger.ts';
import type { Script, Stop } from './script.ts';
import type { Tools } from './watch.ts';
import { Watch } from './watch.ts';

type LineTarget = Extract<WatchTarget, { line: number }>;

/** Lists the possible breakpoints in a part of the source, without those in nested functions. */
function outermostStops(script: Script, from: number, to: number): Stop[] {
  const depthOf = ({ offset }: Stop): number => script.tree.pathAt(offset).filter(isFunction).length;
  const stops = script.stopsIn(from, to).map((stop) => ({ ...stop, depth: depthOf(stop) }));
  const least = Math.min(...stops.map(({ depth }) => depth));
  return stops.filter(({ depth }) => depth === least);
}

function statementStops(script: Script, offset: number): Stop[] {
  const statement = script.tree.statementAt(offset);
  const isWhole = statement && statement.type !== 'BlockStatement';
  return statement ? outermostStops(script, isWhole ? startOf(statement) : offset, endOf(statement)) : [];
}

/** A line that defines a function, or starts a top-level callback, is taken to mean the function's body. */
function definedOn(tree: SyntaxTree, line: number): [from: number, to: number] | undefined {
  const found = functionsOf(tree, tree.offsetOf(line), tree.offsetOf(line + 1)).find(
    ({ node }) => lineOf(node) === line,
  );
  if (!found) return undefined;
  const statement = tree.statementAt(startOf(found.node));
  const isTopLevel = !tree.functionAt(startOf(found.node));
  const isOperand = statement && statement.type !== 'BlockStatement' && lineOf(statement) === line && !found.name;
  return isOperand && !isTopLevel ? undefined : [entryOf(found.node).from, endOf(found.node)];
}

/** Says whether a place runs only if a condition holds, and that condition starts at `from` or later. */
function isOptional(tree: SyntaxTree, offset: number, from: number): boolean {
  return tree.pathAt(offset).some((node) => {
    const condition =
      node.type === 'LogicalExpression' ? node.left : node.type === 'ConditionalExpression' && node.test;
    return condition && startOf(condition) >= from && offset >= endOf(condition);
  });
}

/** Lists the candidate breakpoints for a line, the best first. A line in the middle of a statement may have none of its own. */
function lineStops(script: Script, line: number): Stop[] {
  const { tree } = script;
  const body = loopBodyOn(tree, line);
  if (body) return outermostStops(script, startOf(body), endOf(body));
  const [from, to] = [tree.offsetOf(line), tree.offsetOf(line + 1)];
  const inside = definedOn(tree, line);
  const stops = outermostStops(script, ...(inside ?? [from, to])).filter(
    ({ offset }) => inside || !isOptional(tree, offset, from),
  );
  return stops.length ? stops : statementStops(script, from + tree.text.slice(from, to).search(/[^\s}]|$/));
}

/** Reads the variables just before a line runs. */
export class LineWatch extends Watch implements Listener {
  readonly #target: LineTarget;
  /** Several calls may wait at one place on a failure's stack. The work that each of them starts carries the number of its hit. */
  readonly #starter = new AsyncLocalStorage<number>();

  constructor(tools: Tools, index: number, target: LineTarget) {
    super(tools, index);
    this.#target = target;
    if (target.kind === 'stack') this.limit = LIMITS.readHits;
  }

  place(script: Script): number | undefined {
    const target = this.#target;
    const stops =
      target.kind === 'line'
        ? lineStops(script, target.line)
        : statementStops(script, script.tree.offsetOf(target.line, target.column - 1));
    const chosen = stops.find(({ location }) => this.tools.breakpoints.add(location, this));
    return chosen && script.tree.lineAt(chosen.offset);
  }

  wantsStop(): boolean {
    if (this.#target.kind === 'stack') this.#starter.enterWith(this.count + 1);
    return this.countHit();
  }

  override waitingHit(): number | undefined {
    return this.#starter.getStore();
  }

  onStop(stack: CallFrame[]): void {
    const { breakpoints, scripts, reader, plan } = this.tools;
    if (this.count > this.limit) {
      breakpoints.remove(this);
      this.flush();
      return;
    }
    const [frame] = scripts.framesOf(stack, 1);
    const isAsked = this.#target.kind === 'line';
    const expressions = isAsked || !plan.targets.some(({ kind }) => kind === 'line');
    if (frame) this.writeSample(reader.read(frame, isAsked ? plan.room.sample : plan.room.firstFrame, { expressions }));
  }
}
