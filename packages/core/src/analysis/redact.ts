import { cutMark, plain, sliceWhole } from '../util/text.ts';

export const REDACTED = '[redacted]';

const SECRET_NAME = /token|secret|passw|passphrase|credential|key$|(^|_)(keys?|pass)(_|$)/i;
const SHORTEST_SECRET = 8;
// Every repeat is bounded, so both patterns take linear time.
const URL_PASSWORD = /(:\/\/[^\s:@/'"]{0,256}:)[^\s/'"]{1,256}@/g;
const BEARER = /\b(bearer[ \t]{1,8})([\w.~+/=-]{6,8192})/gi;
/** Read past a limit, so that a secret which straddles it is still recognised. */
const OVERLAP = 16_384;

/** Values of the variables that are named like a secret. */
export function secretsIn(env: Record<string, unknown>): string[] {
  return Object.entries(env).flatMap(([name, value]) =>
    typeof value === 'string' && value.length >= SHORTEST_SECRET && SECRET_NAME.test(name) ? [value] : [],
  );
}

/** Makes users' text fit to store: no colour codes, no half characters, no secrets, and a bounded size. */
export class TextCleaner {
  readonly #redact: boolean;
  #secrets: string[] = [];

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
    const all = new Set([...this.#secrets, ...forms.filter((form) => form.length >= SHORTEST_SECRET)]);
    this.#secrets = [...all].sort((a, b) => b.length - a.length);
  }

  redact(text: string): string {
    if (!this.#redact || text.length < SHORTEST_SECRET) return text;
    let result = text;
    for (const secret of this.#secrets) if (result.includes(secret)) result = result.replaceAll(secret, REDACTED);
    if (result.includes('://')) result = result.replace(URL_PASSWORD, `$1${REDACTED}@`);
    // An ordinary word ("bearer tokens expire") is not a token.
    return result.replace(BEARER, (whole, word: string, token: string) =>
      /^[A-Z]?[a-z]{1,15}\.?$/.test(token) ? whole : word + REDACTED,
    );
  }

  clean(text: string, limit: number = Number.POSITIVE_INFINITY): string {
    if (text.length <= limit) return this.redact(plain(text));
    const read = sliceWhole(text, 0, limit + OVERLAP);
    const clean = this.redact(plain(read));
    const kept = sliceWhole(clean, 0, limit);
    const missing = text.length - read.length + clean.length - kept.length;
    // The copy lets go of the whole text, which a slice would keep alive.
    return missing ? Buffer.from(kept + cutMark(missing)).toString() : kept;
  }
}
