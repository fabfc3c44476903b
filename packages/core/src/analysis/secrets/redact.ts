import { commonPrefix, cutMark, plain, sliceWhole } from '../../util/text.ts';
import { COMMON_WORD, type Mask, maskByPattern, REDACTED, SHORTEST_SECRET } from './secret-patterns.ts';

const SECRET_NAME = /token|secret|passw|passphrase|credential|key$|(^|_)(keys?|pass|pat)(_|$)|_pwd?$|(^|_)auth$/i;
/** A secret of this shape may be an ordinary word, so it is not looked for inside other words or in names. */
const WORD = /^[A-Za-z][a-z]{7,11}$/;
/** The properties of an error that hold a credential. `key` and `token` alone are too often something else. */
const CREDENTIAL_KEY = String.raw`[\w-]{0,40}(?:authorization|cookie|password|passwd|secret|api[-_]?key|[a-z_-]token)`;
const CREDENTIAL_FIELD = new RegExp(`^${CREDENTIAL_KEY}$`, 'i');
const CREDENTIAL_ENTRY = new RegExp(String.raw`("${CREDENTIAL_KEY}\\?": ?\\?")([^"\\]{1,8192})`, 'gi');
/** Text is read this far past a limit, so that a secret which straddles the limit is still recognised. */
const OVERLAP = 16_384;

function isSecret(name: string, value: string): boolean {
  if (value.length < SHORTEST_SECRET || !SECRET_NAME.test(name)) return false;
  // Some shells and tools keep a working directory in such a variable.
  if (/_pwd$/i.test(name) && /^(\/[\w.-]+\/|\w:\\)/.test(value)) return false;
  return !COMMON_WORD.test(value) && !(WORD.test(value) && name.toLowerCase().includes(value.toLowerCase()));
}

/** Returns the values of the variables that are named like a secret. */
export function secretsIn(env: Record<string, unknown>): string[] {
  return Object.entries(env).flatMap(([name, value]) =>
    typeof value === 'string' && isSecret(name, value) ? [value] : [],
  );
}

/** A validation error says `"password": "is too short"`, which is no credential. */
function isProse(value: string): boolean {
  return COMMON_WORD.test(value) || /^(?!Basic |Digest )[A-Za-z]+( [\w.,'-]+)+$|^(Bearer )?\[redacted\]$/.test(value);
}

/** An assertion's message abbreviates long values, which leaves the start of a secret before an ellipsis. */
function maskAbbreviated(text: string, secret: string, mask: Mask): string {
  const start = secret.slice(0, SHORTEST_SECRET);
  const [before = '', ...parts] = text.split(start);
  const masked = parts.map((part) => {
    const length = commonPrefix(part, secret.slice(SHORTEST_SECRET));
    return part[length] === '…' ? mask(secret) + part.slice(length) : start + part;
  });
  return before + masked.join('');
}

/**
 * Makes users' text safe to print and store. It removes colour codes, lone surrogates and secrets, and limits the size.
 * Get one from `createTextCleaner`, which tells it the project's secrets.
 */
export class TextCleaner {
  readonly #redact: boolean;
  #secrets: string[] = [];
  #words: RegExp | undefined;
  readonly #known = new Set<string>();

  constructor(redact: boolean) {
    this.#redact = redact;
  }

  addSecrets(values: string[]): void {
    // A secret also shows up escaped in a printed value, encoded in a URL, or line by line in a diff.
    const forms = values.flatMap((value) => [
      value,
      JSON.stringify(value).slice(1, -1),
      encodeURIComponent(value.toWellFormed()),
      ...value.split('\n').map((line) => line.trim()),
    ]);
    for (const form of forms) if (form.length >= SHORTEST_SECRET) this.#known.add(form);
    const all = [...this.#known].sort((a, b) => b.length - a.length);
    const words = all.filter((secret) => WORD.test(secret));
    this.#secrets = all.filter((secret) => !WORD.test(secret));
    this.#words = words.length
      ? new RegExp(`(?<![a-z])(?:${words.join('|')})(?![a-z])|(?<=\\\\[nrt])(?:${words.join('|')})`, 'g')
      : undefined;
  }

  redact(text: string, mask: Mask = () => REDACTED): string {
    const result = this.redactName(text, mask);
    return this.#redact && this.#words ? result.replace(this.#words, mask) : result;
  }

  /** Redacts the name of a test or suite, in which a word is far likelier to be a word than a password. */
  redactName(text: string, mask: Mask = () => REDACTED): string {
    if (!this.#redact || text.length < SHORTEST_SECRET) return text;
    let result = text;
    for (const secret of this.#secrets) if (result.includes(secret)) result = result.replaceAll(secret, mask);
    if (result.includes('…')) for (const secret of this.#secrets) result = maskAbbreviated(result, secret, mask);
    return maskByPattern(result, mask);
  }

  clean(text: string, limit: number = Number.POSITIVE_INFINITY): string {
    return cut(text, limit, (part) => this.redact(plain(part)));
  }

  cleanName(text: string, limit: number): string {
    return cut(text, limit, (part) => this.redactName(plain(part)));
  }

  /** Cleans a printed property of an error. A credential in it is also recognised by its key. */
  cleanField(name: string, value: string): string {
    const text = this.clean(value);
    if (!this.#redact) return text;
    if (CREDENTIAL_FIELD.test(name) && !isProse(text)) return REDACTED;
    return text.replace(CREDENTIAL_ENTRY, (whole, key: string, held: string) =>
      isProse(held) ? whole : key + REDACTED,
    );
  }
}

function cut(text: string, limit: number, clean: (text: string) => string): string {
  if (text.length <= limit) return clean(text);
  const read = sliceWhole(text, 0, limit + OVERLAP);
  const cleaned = clean(read);
  const kept = sliceWhole(cleaned, 0, limit);
  const missing = text.length - read.length + cleaned.length - kept.length;
  // A slice would keep the whole text in memory, so the part is copied.
  return missing ? Buffer.from(kept + cutMark(missing)).toString() : kept;
}
