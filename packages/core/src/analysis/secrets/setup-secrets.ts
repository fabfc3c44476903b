import { attempt } from '../../util/errors.ts';
import { secretsIn } from './redact.ts';
import { secretsInScript } from './secret-patterns.ts';

// A setup file sets variables inside a worker or a sandbox, where no reporter can see them. So their values are looked
// for where they come from. These are heuristics, and a value that is found but never loaded does no harm.

/** Node's own parser for these files is missing before 20.12. */
const ENV_LINE = /^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*[=:][ \t]*(?:(["'`])((?:\\.|(?!\2)[^\\]){0,16384})\2|(.*))/gm;
/** Matches `process.env.NAME = 'value'`, `NAME: 'value'`, `"NAME": "value"` and `stubEnv('NAME', 'value')`. */
const ASSIGNMENT =
  /\b([A-Z][A-Z\d_]{2,80})['"]?\]?\s{0,8}(?:(?:\?\?|\|\|)?=|[:,])\s{0,40}(["'`])((?:(?!\2).){1,4096})\2/g;
const FILE_NAME = /["'`]([\w./-]{0,200}(?:\.env[\w.-]{0,40}|\.json))["'`]/g;

export function isEnvFile(name: string): boolean {
  return /^\.env($|[.-])|\.env$/.test(name) && !/\.(example|sample|template|dist)$/.test(name);
}

/** Returns the secrets in the text of a `.env` file. */
export function secretsInEnvFile(text: string): string[] {
  return [...text.matchAll(ENV_LINE)].flatMap(([, name = '', , quoted, bare = '']) => {
    // Loaders disagree on where a comment starts, and on what `\n` means, so each reading counts.
    const readings =
      quoted === undefined ? [bare.split('#')[0], bare.split(/\s#/)[0]] : [quoted, quoted.replaceAll('\\n', '\n')];
    return [...new Set(readings)].flatMap((value) => secretsIn({ [name]: value?.trim() }));
  });
}

/** Returns the secrets that code or JSON spells out under the name of a variable. */
export function secretsInCode(text: string): string[] {
  return [...text.matchAll(ASSIGNMENT)].flatMap(([, name = '', , value = '']) =>
    // In a list of names, what follows one name is only the next.
    /^[A-Z]+(_[A-Z]+)+$/.test(value) ? [] : secretsIn({ [name]: value }),
  );
}

/** Returns the secrets that the scripts of a package.json spell out. */
export function secretsInManifest(text: string): string[] {
  // If the file is missing or malformed, whoever runs its scripts reports that.
  const scripts = attempt(() => JSON.parse(text).scripts) ?? {};
  return Object.values(scripts).flatMap((script) => secretsInScript(String(script)));
}

/** Returns the `.env` and JSON files that a setup file names. */
export function filesNamedIn(code: string): string[] {
  return [...code.matchAll(FILE_NAME)].map(([, name = '']) => name);
}
