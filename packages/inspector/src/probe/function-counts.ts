import type { Profiler } from 'node:inspector';
import { endOf, functionsOf, lineOf, type NamedFunction, startOf } from '@testwire/syntax';
import type { RanFunction } from '../protocol.ts';
import type { Script } from './script.ts';
import type { ProbeContext } from './watch.ts';

/** A compiler may map the start of a function to words before it, such as `export default` or `const name =`. */
const MOST_BEFORE = 80;

/** Finds the source of a compiled function. A compiler's own helpers have none, since they do not end in a function's body. */
function sourceOf(script: Script, { startOffset, endOffset }: Profiler.CoverageRange): NamedFunction | undefined {
  const [start, end] = [startOffset, endOffset - 1].map((offset) => script.offsetOf(script.locationAt(offset)));
  if (start === undefined || end === undefined) return undefined;
  const distance = ({ node }: NamedFunction): number => Math.abs(startOf(node) - start);
  return functionsOf(script.tree, start, start + MOST_BEFORE)
    .filter(({ node }) => start <= startOf(node.body) && startOf(node.body) <= end && end <= endOf(node))
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** Counts the calls of the project's functions, with V8's coverage. */
export class FunctionCounts {
  readonly #context: ProbeContext;

  constructor(context: ProbeContext) {
    this.#context = context;
    context.session.post('Profiler.enable');
    context.session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: false });
  }

  /** Returns the call counts so far, and resets them. */
  reset(): Profiler.ScriptCoverage[] {
    return this.#context.session.post<Profiler.TakePreciseCoverageReturnType>('Profiler.takePreciseCoverage').result;
  }

  /** Writes the functions that have run since `reset`, outside the test file. A callback counts as part of the function around it. */
  report(): void {
    const { scripts, plan, write } = this.#context;
    const functions: RanFunction[] = [];
    for (const { scriptId, functions: all } of this.reset()) {
      const ranges = all.flatMap(({ ranges: [whole] }) => (whole?.count && whole.startOffset ? whole : []));
      const script = ranges.length ? scripts.get(scriptId, { quietly: true }) : undefined;
      if (!script || script.file === plan.testFile) continue;
      let outerEnd = 0;
      for (const range of ranges.sort((a, b) => a.startOffset - b.startOffset)) {
        const found = sourceOf(script, range);
        if (!found) continue;
        const name = found.fullName ?? found.wrappedAs;
        if (name || startOf(found.node) >= outerEnd)
          functions.push({
            file: script.file,
            line: lineOf(found.node),
            name: name ?? '(anonymous)',
            calls: range.count,
          });
        outerEnd = Math.max(outerEnd, endOf(found.node));
      }
    }
    write({ type: 'ran', functions });
  }
}
