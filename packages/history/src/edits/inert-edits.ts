import { counter } from '@testwire/core/util';
import type { FileEdit } from '../model/runs.ts';
import { isConfigFile, isProseFile } from './file-kinds.ts';
import type { Hunk } from './hunks.ts';
import { isManifest, objectIn } from './packages.ts';

/** No runner reads these fields of a package.json. The lockfile says what is installed. */
const INERT_FIELD =
  /^(version|description|keywords|author|contributors|license|repository|homepage|bugs|funding|publishConfig|files|\w*[dD]ependencies)$/;
/** `init` adds only these words to a config, apart from the reporter's name. Those in capitals are variables for Turborepo. */
const WORD_OF_INIT = /^(reporters|brief|true|test|default|export|defineConfig|env|[A-Z_]+)$/;

/** Says whether an edit to a package.json changes only versions, or what describes the package. */
export function isVersionBump({ file, before, after }: FileEdit): boolean {
  const [old, now] = isManifest(file) ? [objectIn(before), objectIn(after)] : [{}, {}];
  const differs = (field: string): boolean => JSON.stringify(old[field]) !== JSON.stringify(now[field]);
  const fields = [Object.keys(old), Object.keys(now)];
  return (
    fields.every(({ length }) => length) && fields.flat().every((field) => INERT_FIELD.test(field) || !differs(field))
  );
}

/** Says whether an edit only adds what `testwire init` adds: the reporter, the instructions, the hook or our variables. */
export function isEditOfInit(file: string, hunks: Hunk[]): boolean {
  const [removed, added] = [hunks.flatMap((hunk) => hunk.removed), hunks.flatMap((hunk) => hunk.added)];
  const mentions = (lines: string[]): number => lines.join().split(/testwire/i).length;
  if (mentions(added) <= mentions(removed)) return false;
  const wordsOf = (lines: string[]): string[] => {
    const code = lines.filter((line) => !/^\s*(\/[/*]|import \{ defineConfig \})/.test(line)).join('\n');
    const seen = counter();
    return (code.replace(/[\w@/-]*testwire[\w/-]*/g, '').match(/\w+/g) ?? []).map((word) => `${word} ${seen(word)}`);
  };
  const gained = new Set(wordsOf(added));
  if (!wordsOf(removed).every((word) => gained.delete(word))) return false;
  const isSetting = isConfigFile(file) || /(^|\/)turbo\.jsonc?$/.test(file);
  return (
    isProseFile(file) || (isSetting && [...gained].every((word) => WORD_OF_INIT.test(word.split(' ')[0] as string)))
  );
}
