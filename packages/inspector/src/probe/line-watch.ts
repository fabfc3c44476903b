import { AsyncLocalStorage } from 'node:async_hooks';
import { endOf, functionsOf, isFunction, lineOf, startOf } from '@testwire/syntax';
import type { WatchTarget } from '../protocol.ts';
import { LIMITS } from '../protocol.ts';
import { entryOf, loopBodyOn } from '../source/functions.ts';
import type { SyntaxTree } from '../source/syntax-tree.ts';
import type { Listener } from './breakpoints.ts';
import type { CallFrame } from './debugger.ts';
import type { BreakLocation, Script } from './script.ts';
import type { ProbeContext } from './watch.ts';
import { Watch } from './watch.ts';

type LineTarget = Extract<WatchTarget, { line: number }>;

/** Lists the possible breakpoints in a part of the source, without those in nested functions. */
function outermostLocations(script: Script, from: number, to: number): BreakLocation[] {
  const depthOf = ({ offset }: BreakLocation): number => script.tree.pathAt(offset).filter(isFunction).length;
  const locations = script.breakLocationsIn(from, to).map((found) => ({ ...found, depth: depthOf(found) }));
  const least = Math.min(...locations.map(({ depth }) => depth));
  return locations.filter(({ depth }) => depth === least);
}

function statementLocations(script: Script, offset: number): BreakLocation[] {
  const statement = script.tree.statementAt(offset);
  const isWhole = statement && statement.type !== 'BlockStatement';
  return statement ? outermostLocations(script, isWhole ? startOf(statement) : offset, endOf(statement)) : [];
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

/** Says whether a position is in a branch of `&&`, `||`, `??` or `?:` whose condition starts at `from` or later. */
function isConditional(tree: SyntaxTree, offset: number, from: number): boolean {
  return tree.pathAt(offset).some((node) => {
    const condition =
      node.type === 'LogicalExpression' ? node.left : node.type === 'ConditionalExpression' && node.test;
    return condition && startOf(condition) >= from && offset >= endOf(condition);
  });
}

/** Lists the candidate breakpoints for a line, the best first. A line in the middle of a statement may have none of its own. */
function lineLocations(script: Script, line: number): BreakLocation[] {
  const { tree } = script;
  const body = loopBodyOn(tree, line);
  if (body) return outermostLocations(script, startOf(body), endOf(body));
  const [from, to] = [tree.offsetOf(line), tree.offsetOf(line + 1)];
  const inside = definedOn(tree, line);
  const locations = outermostLocations(script, ...(inside ?? [from, to])).filter(
    ({ offset }) => inside || !isConditional(tree, offset, from),
  );
  return locations.length ? locations : statementLocations(script, from + tree.text.slice(from, to).search(/[^\s}]|$/));
}

/** Reads the variables just before a line runs. */
export class LineWatch extends Watch implements Listener {
  readonly #target: LineTarget;
  /** Several calls may be suspended at one `await`. This carries the number of a hit into the async work that it starts. */
  readonly #hitContext = new AsyncLocalStorage<number>();

  constructor(context: ProbeContext, index: number, target: LineTarget) {
    super(context, index);
    this.#target = target;
    if (target.kind === 'stack') this.limit = LIMITS.readHits;
  }

  place(script: Script): number | undefined {
    const target = this.#target;
    const locations =
      target.kind === 'line'
        ? lineLocations(script, target.line)
        : statementLocations(script, script.tree.offsetOf(target.line, target.column - 1));
    const chosen = locations.find(({ location }) => this.context.breakpoints.add(location, this));
    return chosen && script.tree.lineAt(chosen.offset);
  }

  shouldPause(): boolean {
    if (this.#target.kind === 'stack') this.#hitContext.enterWith(this.count + 1);
    return this.countHit();
  }

  override waitingHit(): number | undefined {
    return this.#hitContext.getStore();
  }

  onPause(stack: CallFrame[]): void {
    const { breakpoints, scripts, reader, plan } = this.context;
    if (this.count > this.limit) {
      breakpoints.remove(this);
      this.flush();
      return;
    }
    const [frame] = scripts.framesOf(stack, 1);
    const isAsked = this.#target.kind === 'line';
    const expressions = isAsked || !plan.targets.some(({ kind }) => kind === 'line');
    if (frame)
      this.writeSample(reader.read(frame, isAsked ? plan.budget.sample : plan.budget.firstFrame, { expressions }));
  }
}
