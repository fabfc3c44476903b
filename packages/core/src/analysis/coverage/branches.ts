import type { Branch, CoverageSpan } from '../../model/coverage.ts';
import type { RawCoverage } from '../../model/events.ts';
import { oneLine } from '../../util/text.ts';

const LINES_READ = 8;
const CONDITION_LENGTH = 120;

/** Returns the source from a position up to an end position, or for a few lines when there is none. */
function textAt(lines: string[], line: number, column: number, endLine = -1, endColumn = -1): string {
  const part = lines
    .slice(line - 1, Math.min(endLine < line ? Number.POSITIVE_INFINITY : endLine, line - 1 + LINES_READ))
    .map((text) => text.slice(0, 1000));
  if (endColumn >= 0 && part.length === endLine - line + 1) part.push((part.pop() as string).slice(0, endColumn));
  return part.join('\n').slice(Math.max(0, column));
}

/** Returns the text in the parentheses that follow a keyword. */
function parenthesised(text: string, keyword: string): string | undefined {
  const start = new RegExp(`\\b${keyword}\\s*\\(`).exec(text);
  if (!start) return undefined;
  const from = start.index + start[0].length;
  let depth = 1;
  for (const token of text.slice(from).matchAll(/'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|[()]/g)) {
    depth += token[0] === '(' ? 1 : token[0] === ')' ? -1 : 0;
    if (!depth) return text.slice(from, from + token.index);
  }
  return undefined;
}

function nameArm(
  lines: string[],
  { type, line, column }: RawCoverage['forks'][number],
  arms: CoverageSpan[],
  index: number,
): Branch {
  const [armLine, armColumn, endLine, endColumn] = arms[index] as CoverageSpan;
  const own = armLine > 0 ? armLine : Math.max(0, line);
  const text = textAt(lines, own, armColumn, endLine, endColumn);
  const side = index ? 'else' : 'if';
  if (type === 'if') return { line, branch: side, condition: parenthesised(textAt(lines, line, column), 'if') };
  if (type === 'cond-expr') {
    const [firstLine, firstColumn] = arms[0] as CoverageSpan;
    return {
      line,
      branch: side,
      condition: /^(.*)\?[\s(]*$/s.exec(textAt(lines, line, column, firstLine, firstColumn))?.[1],
    };
  }
  if (type === 'binary-expr') return { line: own, branch: 'operand', condition: text };
  if (type === 'default-arg') return { line: own, branch: 'default', condition: text };
  // This is either a `case`, or one of V8's own blocks. Those have no kind, but often start with a keyword.
  const keyword = /^[\s}]*(case|default|else|catch|finally)\b([^:\n]*)/.exec(text);
  if (keyword)
    return { line: own, branch: keyword[1] as string, condition: keyword[1] === 'case' ? keyword[2] : undefined };
  const condition = text.trimStart().startsWith('{')
    ? parenthesised(textAt(lines, own, 0, own, armColumn), 'if')
    : undefined;
  return { line: own, branch: type === 'switch' ? 'case' : condition ? 'if' : 'block', condition };
}

/** Names the arms that never ran, and the `catch` blocks, which istanbul does not count as branches. */
export function labelBranches(
  { branches, forks, statements, unloaded }: RawCoverage,
  source: () => string[],
): Record<string, Branch> {
  const labels: Record<string, Branch> = {};
  if (unloaded) return labels;
  for (const [at, fork] of forks.entries()) {
    const arms = branches[at] ?? [];
    for (const [index, span] of arms.entries()) {
      if (span[4] || fork.line < 1) continue;
      const { condition, ...arm } = nameArm(source(), fork, arms, index);
      labels[`${at}.${index}`] = {
        ...arm,
        condition: (condition && oneLine(condition, CONDITION_LENGTH)) || undefined,
      };
    }
  }
  const caught = new Set(Object.values(labels).flatMap(({ branch, line }) => (branch === 'catch' ? [line] : [])));
  for (const [at, [line, column, , , hits]] of statements.entries()) {
    if (hits || line < 1) continue;
    const before = (source()[line - 1] ?? '').slice(0, Math.max(0, column)).trim();
    const opens = before ? line : line - 1;
    const opening = (before || (source()[opens - 1] ?? '')).trimEnd().slice(-200);
    if (!caught.has(opens) && /(^|[\s}])catch\s*(\([^()]*\))?\s*\{$/.test(opening))
      labels[`s${at}`] = { line: opens, branch: 'catch' };
  }
  return labels;
}
