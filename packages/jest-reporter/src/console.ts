import { isFrame } from '@testwire/core/analysis';
import { plain } from '@testwire/core/util';

const HEADING = /^ {2}console\.\w+\n/m;

/**
 * In verbose mode Jest 29 prints console output and does not pass it to reporters. This extracts such blocks from printed text:
 * a heading, the indented message, and where it was called from.
 */
export function extractConsoleLogs(text: string): { logs: { message: string; origin: string }[]; rest: string } {
  const [rest = '', ...blocks] = text.includes('console.') ? plain(text).split(HEADING) : [text];
  const logs = blocks.map((block) => {
    const lines = block.trimEnd().split('\n');
    const isOrigin = (line: string): boolean => !line.trim() || isFrame(line) || /^ +>? *\d* \|/.test(line);
    const end = lines.findLastIndex((line) => !isOrigin(line)) + 1;
    return {
      message: lines
        .slice(0, end)
        .map((line) => line.replace(/^ {4}/, ''))
        .join('\n'),
      origin: lines.slice(end).join('\n'),
    };
  });
  return { logs, rest };
}

/** Jest says only on stderr that it could not instrument a file. */
export const NOT_INSTRUMENTED = /^Failed to collect coverage from (.+)$/gm;
