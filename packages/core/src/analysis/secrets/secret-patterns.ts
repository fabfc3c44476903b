// Finds secrets whose values are not known: by the name that they are assigned to, or by their shape. These are heuristics.
// Every pattern takes linear time, because its repeats are bounded or a scan ends where the next one would begin.

/** Returns the replacement for a secret. */
export type Mask = (secret: string) => string;

export const REDACTED = '[redacted]';
export const SHORTEST_SECRET = 8;
/** Placeholder passwords that are also ordinary words in messages. They are never treated as secrets. */
export const COMMON_WORD =
  /^(password|postgres(ql)?|database|changeme|development|production|localhost|required|optional|disabled|undefined|anonymous|placeholder|rabbitmq|keycloak|minioadmin)$/i;

/** A number before a path or a query is a port. */
const URL_PASSWORD =
  /(:\/\/[^\s:@/?#['"]{0,256}:)(?!(?:\d{1,5}|\$\{[^}]{1,80}\}|undefined)[/?#])([^\s/'"]{1,256}|[^\s@'"]{1,256})@/g;
const BEARER = /\b(bearer[ \t]{1,8})([\w.~+/=-]{6,8192})/gi;

/** The prefix and the rest of each well-known token. */
const TOKENS = [
  ['gh[pousr]_', '[A-Za-z0-9]{20,255}'],
  ['github_pat_', String.raw`\w{22,255}`],
  ['glpat-', String.raw`[\w-]{20,255}`],
  ['npm_', '[A-Za-z0-9]{30,255}'],
  ['A[KS]IA', '[A-Z0-9]{16}(?![A-Za-z0-9])'],
  ['x(?:ox[abeprs]|app)-', String.raw`\d[A-Za-z0-9-]{10,255}`],
  [String.raw`hooks\.slack\.com/services/`, '[A-Za-z0-9/]{20,255}'],
  ['(?:[sr]k_(?:live|test)|whsec)_', '[A-Za-z0-9]{16,255}'],
  // OpenAI and Anthropic. A class name such as `sk-folding-cube-wrapper` has no capital or long run.
  ['sk-', String.raw`(?:(?:proj|svcacct|admin|ant)-(?=[\w-]{0,40}[A-Z\d])[\w-]{20,255}|[A-Za-z0-9]{32,255})`],
  ['AIza', String.raw`[\w-]{30,255}`],
  ['eyJ', String.raw`[\w-]{8,4096}\.eyJ[\w-]{4,8192}(?:\.[\w-]{0,2048})?`],
];
const TOKEN_PREFIX = TOKENS.map(([prefix]) => prefix).join('|');
/** A token starts a word. In printed or encoded text it may follow an escape, such as `\n` or `%20`. */
const TOKEN = new RegExp(
  String.raw`(?=${TOKEN_PREFIX})(?<=^|[^\w-]|(?:^|\s)-|\\[nrt]|%[\dA-F]{2})(?:${TOKENS.map((parts) => parts.join('')).join('|')})`,
  'g',
);
const HAS_TOKEN_PREFIX = new RegExp(TOKEN_PREFIX);

/** The lines of a key may be quoted, escaped, numbered or marked as those of a diff. */
const PRIVATE_KEY =
  /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----)((?:[\w\s+/=\\"'`,:|>[\]]|-(?!----)){1,16384})(?=(-----END)?)/g;
const PART_OF_KEY = /\[redacted[ \d]{0,8}\]|\\[nrt]|([A-Za-z0-9+/=]{4,})/g;

const CREDENTIAL_WORD = 'pass|pwd|secret|token|credential|key|auth|_pat';
/** A fast check: text without any of these skips the other patterns. */
const MAY_HOLD_SECRET = new RegExp(`${CREDENTIAL_WORD}|://|bearer|${TOKEN_PREFIX}`, 'i');
/** The end of a name, and then `=`, `:`, `: string =`, a default after `??` or `||`, or the space after a flag. */
const ASSIGNMENT = new RegExp(
  String.raw`((?:${CREDENTIAL_WORD})[\w-]{0,40})(?:\\?["']\]?)?` +
    String.raw`((?:: ?string)?[ \t]{0,40}(?:(?:\?\?|\|\|)=?|:=|=(?![=>~]))| ?:(?!:)|(?= ))([ \t]{0,40}(?:\r?\n[-+ \t]{1,40}(?=["'\x60]))?)`,
  'gi',
);
const NAME_BEFORE = /(?<=(?:\\[nrt]|^|[^\w-])([\w-]{0,60}?))/y;
/** Text that was cut ends in an ellipsis, or just ends. */
const QUOTED = /(\\?["'`])((?:(?!\1)(?:\\.|[^\\\n…])){1,8192})(?=\1|…|$)/y;
const SHELL_WORD = /(?:[^\s"'`\\;&|<>…]|&(?![&\s]|\w{1,40}=)){1,8192}/y;
const BARE_WORD = /[^\s"'`\\;&|<>…,)}]{1,8192}/y;

/** Any literal under such a name is a secret. The name is tested in lower case, with `_` between its words. */
const CERTAIN_NAME =
  /(pass(word|wd|phrase)|secret|_pwd|(api|access|auth|refresh|session|bearer|bot)_?token|(api|access|secret|private|signing|encryption|master)_?key)$/;
/** These names are ambiguous (a parser's `token`), so the value must also look like a secret. */
const LIKELY_NAME = /(token|credentials?|(^|_)(pass|pwd|auth))$/;
const CERTAIN_VARIABLE = /_(token|pass|pat)$/;
const LIKELY_VARIABLE = /(^|_)(keys?|password|secret|token)(_|$)/;
/** Such a variable says something about a credential, and does not hold one. */
const ABOUT_CREDENTIAL =
  /_(file|path|dir|ur[il]|endpoint|name|id|type|header|prefix|pattern|regexp?|algorithm|error)$|(^|_)(public|cache|storage)_key$/;

/** A variable, a template, a placeholder, a path, a URL, a pattern, a mask, or what is redacted already. */
const NOT_A_LITERAL =
  /^\$[A-Za-z_]\w*$|^\$[A-Z_]|\$[{(]|\{\{|^%\w+%$|^[<{[]|^(\.{0,2}|~)\/[\w.-]{1,15}(\/|$)|^\/[a-z/-]+$|^\w+:\/\/|^\^|^(.)\3*$|\[redacted/;
const EXPRESSION = /^[!+-]*[A-Za-z_$][\w$]*(!?\??\.#?[A-Za-z_$]|\??\.?[([])|^[!(/*&@-]/;
const VARIABLE = /^[A-Za-z_$][\w$]*$/;
/** A variable in camel case or in capitals, such as `base64Secret` or `S3_SECRET`. */
const IDENTIFIER = /^[_$]?[A-Za-z][a-z]*\d{0,3}([A-Z][a-z]{2,}\d{0,3})+$|^[A-Z][A-Z\d]*(_[A-Z\d]+)+$/;

interface Assignment {
  name: string;
  value: string;
  /** `shell` is `NAME=value` or a flag, where a bare word is a literal. `line` is a bare value that ends its line. */
  form: 'quoted' | 'shell' | 'line' | 'bare';
}

const wordsOf = (name: string): string =>
  name
    .replace(/(?<=[a-z\d])(?=[A-Z])|-/g, '_')
    .replace(/^_+|_?\d{1,2}$/g, '')
    .toLowerCase();
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');
const isInCapitals = (name: string): boolean => name === name.toUpperCase();

function certaintyOf(name: string): 'certain' | 'likely' | undefined {
  const words = wordsOf(name);
  if (CERTAIN_NAME.test(words) || /^--token$/.test(name)) return 'certain';
  if (isInCapitals(name) && CERTAIN_VARIABLE.test(words)) return 'certain';
  if (LIKELY_NAME.test(words)) return 'likely';
  return isInCapitals(name) && LIKELY_VARIABLE.test(words) && !ABOUT_CREDENTIAL.test(words) ? 'likely' : undefined;
}

/** Tells `abc12345x` and `qZxVbNmKwErT` from `user-name`, `StringLiteral` and `settings-v2`. */
function looksGenerated(value: string): boolean {
  if (!/[A-Za-z]/.test(value) || /^0(b[01_]+|x[\dA-Fa-f_]{1,16})$/.test(value)) return false;
  if (/\d{3}|\d[A-Za-z]{1,8}\d/.test(value)) return true;
  return (value.match(/[a-z][A-Z\d]/g)?.length ?? 0) * 4 > value.length;
}

function isSecret({ name, value, form }: Assignment, certainty: 'certain' | 'likely'): boolean {
  if (value.length < SHORTEST_SECRET || COMMON_WORD.test(value) || NOT_A_LITERAL.test(value)) return false;
  // A value that repeats its name is a label or a constant: `RESET_PASSWORD = 'auth/reset-password'`.
  const [ofName, ofValue] = [lettersOf(name), lettersOf(value)];
  if (ofName.includes(ofValue) || (ofValue.endsWith(ofName) && !/\d/.test(value))) return false;
  if (form === 'shell') {
    if (/^process\.env|^[\w$.]+\(|^-/.test(value)) return false;
    return certainty === 'certain' || looksGenerated(value);
  }
  if (/\s/.test(value) || !/[!-~]{4}/.test(value)) return false;
  if (form === 'quoted') return certainty === 'certain' || looksGenerated(value);
  if (EXPRESSION.test(value) || IDENTIFIER.test(value)) return false;
  if (form === 'line' && certainty === 'certain') return true;
  return looksGenerated(value) && !(form === 'bare' && VARIABLE.test(value) && /^\D+\d{1,3}$/.test(value));
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Reads the value that starts at `at`. It gives the place where the value itself starts, after any quote. */
function valueAt(text: string, at: number, isShell: boolean): Omit<Assignment, 'name'> & { start: number } {
  const [, quote, quoted] = matchAt(QUOTED, text, at) ?? [];
  if (quote && quoted) return { start: at + quote.length, value: quoted, form: isShell ? 'shell' : 'quoted' };
  const word = matchAt(isShell ? SHELL_WORD : BARE_WORD, text, at)?.[0] ?? '';
  // Brackets and commas at the end belong to the text around the value.
  const value = word.replace(/[,)}\]]{1,4}$/, '');
  const endsLine = /^(\r?\n|\\[rn]|$| +#)/.test(text.slice(at + value.length, at + value.length + 8));
  return { start: at, value, form: isShell ? 'shell' : endsLine ? 'line' : 'bare' };
}

/** Masks each literal that is assigned to a name like a credential, in shell text, code, JSON, YAML or an env file. */
function maskAssignments(text: string, mask: Mask): string {
  let result = '';
  let copied = 0;
  for (let match = matchAt(ASSIGNMENT, text, 0), next = 0; match; match = matchAt(ASSIGNMENT, text, next)) {
    const [whole, end = '', operator, space] = match;
    next = match.index + whole.length;
    const before = matchAt(NAME_BEFORE, text, match.index)?.[1] ?? '';
    const name = before + end;
    const isFlag = name.startsWith('--');
    const certainty = (operator || isFlag) && certaintyOf(name);
    if (!certainty) continue;
    const isShell = operator === '=' && !space && (isFlag || isInCapitals(name));
    const { start, value, form } = valueAt(text, next, isShell);
    // In a sentence, a word after a colon or a flag is only a word: "wrong password: rejected".
    const lead = text.slice(Math.max(0, match.index - before.length - 40), match.index - before.length);
    const isProse = form === 'line' && !(operator && /(^|\n|\\n)[-+ \t]*[\w.]*$/.test(lead));
    // A colon after a space may be that of a conditional: `hidden ? 'password' : 'plain-text'`.
    if (isSecret({ name, value, form: isProse ? 'bare' : form }, operator === ' :' ? 'likely' : certainty)) {
      result += text.slice(copied, start) + mask(value);
      copied = next = start + value.length;
    } else if (start === next) {
      // A quoted value may hold an assignment of its own. A bare one is passed over, so that none is read twice.
      next += value.length;
    }
  }
  return result + text.slice(copied);
}

/** Masks a key line by line, so that a diff keeps its shape. Code that only mentions the header stays as it is. */
function maskPrivateKeys(text: string, mask: Mask): string {
  return text.replace(PRIVATE_KEY, (_, header: string, body: string, footer?: string) => {
    const shortest = footer ? 0 : 32;
    return (
      header + body.replace(PART_OF_KEY, (part, line?: string) => (line && line.length > shortest ? mask(line) : part))
    );
  });
}

/** Masks the passwords of URLs, bearer tokens, well-known tokens, private keys, and literals assigned to a credential. */
export function maskByPattern(text: string, mask: Mask): string {
  if (!MAY_HOLD_SECRET.test(text)) return text;
  let result = text;
  if (result.includes('PRIVATE KEY')) result = maskPrivateKeys(result, mask);
  if (result.includes('://'))
    result = result.replace(URL_PASSWORD, (_, start: string, password: string) => `${start}${mask(password)}@`);
  // An ordinary word ("bearer tokens expire") is not a token.
  result = result.replace(BEARER, (whole, word: string, token: string) =>
    /^[A-Z]?[a-z]{1,15}\.?$/.test(token) ? whole : word + mask(token),
  );
  if (/[=:|?]|--/.test(result)) result = maskAssignments(result, mask);
  return HAS_TOKEN_PREFIX.test(result) ? result.replace(TOKEN, (token) => mask(token)) : result;
}

/** Returns the secrets that a shell command spells out. */
export function secretsInScript(script: string): string[] {
  const found: string[] = [];
  maskByPattern(script, (secret) => {
    if (!COMMON_WORD.test(secret) && !NOT_A_LITERAL.test(secret)) found.push(secret);
    return REDACTED;
  });
  return found;
}
