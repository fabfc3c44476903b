import type { Failure, TestError } from '@testwire/core/model';

/** What a failure in a trial shows. `none` means that the code did not compile or link, and so never ran. */
export type Evidence = 'assertion' | 'crash' | 'none';

const NEVER_RAN =
  /Cannot find (module|package)|Failed to (resolve import|load url)|does not provide an export|\bTS\d{4,5}\b|No "[^"]*" export is defined|(Cannot spy on|property) .*(does not exist|is not defined on)/;
/** V8's message for a missing name. Bundlers write an imported one as `(0, module.name)`. */
const MISSING_NAME = /([\w$]+)\)?(?:\(\.\.\.\))? is not (?:a function|a constructor|defined)/;
/** V8's own errors for a value that is missing. */
const CRASH =
  /Cannot (read|set|destructure|convert|use 'in')|is not (a function|a constructor|iterable|async iterable|defined)/;
/** Some assertion libraries throw plain errors. */
const ASSERTION = /Assert|^TestingLibraryElementError$/;
const ASSERTING_CODE = /\b(expect|assert)\w*[.(]|^\s*\)?\.(to[A-Z]|not\.|resolves|rejects)/;

function neverRan(error: TestError, missing: Set<string>): boolean {
  const text = `${error.message}\n${error.actual ?? ''}`;
  const name = MISSING_NAME.exec(text)?.[1];
  if (error.type === 'TypeCheckError' || NEVER_RAN.test(text) || (name && missing.has(name))) return true;
  return error.cause !== undefined && neverRan(error.cause, missing);
}

/** Classifies a failure in a trial. `missing` has the names that the trial may have removed. */
export function evidenceOf({ kind, error, source, file }: Failure, missing: Set<string>): Evidence {
  if (neverRan(error, missing) || (kind === 'load' && /^(Syntax|Reference)Error$/.test(error.type))) return 'none';
  if (CRASH.test(error.message) || kind === 'load') return 'crash';
  if (ASSERTION.test(error.type)) return 'assertion';
  // A matcher may throw a TypeError when it is given nothing. Then the innermost frame of the project is that assertion.
  const line = source?.file === file ? /^\d+> (.*)/m.exec(source.code)?.[1] : undefined;
  const isMatcher = /^expected |^promise (resolved|rejected)|\.to[A-Z]\w+\(|expect\(\)|actual value|Target cannot/;
  return line && ASSERTING_CODE.test(line) && isMatcher.test(error.message) ? 'assertion' : 'crash';
}
