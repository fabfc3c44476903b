import { attempt } from '@testwire/core/util';
import { canonical } from './canonical.ts';
import { tryParseScript } from './parse.ts';

/** A tool reads these comments, so an edit to one can change a test's result. */
const DIRECTIVE = /@(\w+-environment|jsx|ts-|flow|module-tag|vite-)|^\/\s*<|\b(istanbul|[cv]8) ignore|[#@]__\w+__/;

/** Strips comments, whitespace and punctuation for a quick check. Most edits still differ after that, and need no parse. */
const stripped = (text: string): string => text.replace(/\/\/.*|\/\*[^*]*(?:\*(?!\/)[^*]*)*(?:\*\/)?|[\s'",;()]+/g, '');

function canonicalFile(file: string, text: string): string | undefined {
  if (/\.json$/i.test(file)) return JSON.stringify(JSON.parse(text));
  const parsed = tryParseScript(file, text);
  if (!parsed || ('errors' in parsed && (parsed.errors as unknown[]).length)) return undefined;
  const directives = parsed.comments?.flatMap(({ value }) => (DIRECTIVE.test(value) ? value : []));
  return canonical([parsed.program, directives], { withTypes: true });
}

/**
 * Says whether two versions of a script or a JSON file differ only in comments and layout.
 * When in doubt it says no. In any other kind of file, every character counts.
 */
export function isCosmetic(file: string, before: string, after: string): boolean {
  if (before === after) return true;
  const [old, now] = [before, after].map((text) => text.replaceAll('\r\n', '\n')) as [string, string];
  const isSame = (): boolean =>
    stripped(old) === stripped(now) && (canonicalFile(file, old) ?? 0) === canonicalFile(file, now);
  return attempt(isSame) ?? false;
}
