/** Kinds of fault, each with the phrases that reviewers use for it. The first match wins. */
const FAULTS: Record<string, RegExp> = {
  xss: /xss|cross site scripting|inner ?html/,
  csrf: /[cx]srf|cross site request forgery/,
  injection:
    /injections?|injectable|(?:un)?escap\w+|(?:un)?saniti[sz]\w+|(?:un)?parameteri[sz]\w+|concatenat\w+|interpolat\w+/,
  traversal: /(?:path|directory) traversal/,
  literal: /hard ?cod\w+|magic (?:number|string|value)s?|(?:named )?constants?|committed|embedded/,
  null: /null(?:able|ish)?(?: pointer)?|undefined|nil|npe|dereferenc\w+/,
  unhandled:
    /(?:un)?handl(?:ed|ing)|(?:un)?caught|try catch|swallow\w*|(?<=errors? (?:is |are )?)ignored|ignores(?= errors?)/,
  await: /(?:un)?await\w*|floating promises?/,
  validation: /(?:un)?validat\w+|(?:un)?verif\w+/,
  access: /auth|(?:un)?authenticat\w+|(?:un)?authori[sz]\w+|permissions?|access control/,
  race: /race(?: conditions?)?|racy|concurren\w+|thread safe|atomic\w*/,
  leak: /(?:memory )?leak\w*|(?:never|not) (?:closed|released|freed|removed|cleared)|unclosed/,
  logged: /log(?:s|ged|ging)?(?! (?:in|out)\b)|print(?:s|ed)/,
  plaintext: /(?:plain|clear) ?text|(?:un)?encrypt\w+|unhashed|hash(?:ed|ing)/,
  unused: /unused|(?:never|not) (?:used|called|read)|dead code|unreachable/,
  duplicate: /duplicat\w+|copy past\w+|copied/,
  bounds: /off by one|out of (?:bounds|range)|(?:one )?past the end|one too (?:many|few|far)/,
  zero: /divi\w+ by (?:zero|0)/,
  endless: /infinite\w*|endless\w*|forever|unbounded|indefinitely/,
  slow: /slow\w*|inefficient\w*|quadratic|n 1/,
  long: /too (?:long|large|big|complex)|complexity/,
  untested:
    /untested|uncovered|(?:no|missing|lacks|without) (?:unit )?tests?(?: coverage)?|(?:not|never) (?:tested|covered)/,
  undocumented: /(?:un)?document(?:ed|ation)|jsdoc|docstrings?/,
  typo: /typos?|misspel\w+|spelling/,
  rounding: /round(?:s|ed|ing)|floating point|precision/,
};
const FAULT = new RegExp(
  String.raw`\b(?:${Object.values(FAULTS)
    .map(({ source }) => `(${source})`)
    .join('|')})\b`,
  'g',
);
const FAULT_NAMES = Object.keys(FAULTS);

const STOP_WORDS = new Set(
  `a about absent all allow allows also an and any are aren as at be because been being but by can cannot cause
  causes could did directly do does doesn don due each every for found from get gets goes has have here if in
  inserted instead into is isn issue it its lack lacking lacks lead leads makes may might miss missing must
  need needs never no not of on onto or passed possible possibly potential potentially problem put rather
  reach reaches risk s should so still t than that the their then there these this through to use used uses
  using via vulnerability vulnerable was were when where which while will with without would written`.split(/\s+/),
);

function stem(word: string): string {
  if (word.length < 4) return word;
  return word
    .replace(/ie[sd]$/, 'y')
    .replace(/(?<!s)s$/, '')
    .replace(/(?<=...)(?:ing|ed|ly|ion|ation)$/, '')
    .replace(/(?<=...)(?:ate?|e)$/, '')
    .replace(/(?<=..)([a-z])\1$/, '$1');
}

const SYNONYMS = new Map(
  [
    'sql query',
    'error exception failure rejection',
    'check guard',
    'parameter param argument arg',
    'function method',
    'wrong incorrect',
    'delete remove',
    'database db',
    'config configuration',
    'endpoint route',
    'secret credential',
    'token jwt',
    'calculate compute',
    'store save',
    'expire expiry expiration',
  ].flatMap((row) => row.split(' ').map((word, _, [first]) => [stem(word), stem(first as string)] as const)),
);

const IDENTIFIER = /`([^`]+)`|\b([a-z]+[A-Z]\w*|[A-Za-z]+_\w+|\w+(?=\(\)))/g;

/** The normalised words of a description, which are what is compared. */
export interface Terms {
  /** In the order written. A kind of fault starts with "#". */
  words: string[];
  all: Set<string>;
  faults: string[];
  subjects: string[];
  /** Names from the code. */
  identifiers: string[];
}

export function termsOf(description: string): Terms {
  const words = description
    .normalize('NFKC')
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .replace(FAULT, (...groups) => `#${FAULT_NAMES[groups.slice(1).findIndex(Boolean)]}`)
    // Writing systems without spaces between words are compared by character.
    .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, ' $& ')
    .split(' ')
    .filter((word) => word && !STOP_WORDS.has(word))
    .map((word) => (word[0] === '#' ? word : (SYNONYMS.get(stem(word)) ?? stem(word))));
  const all = new Set(words);
  return {
    words,
    all,
    faults: [...all].filter((word) => word[0] === '#'),
    subjects: [...all].filter((word) => word[0] !== '#'),
    identifiers: [...description.matchAll(IDENTIFIER)].flatMap(
      ([, quoted, bare]) => (quoted ?? bare ?? '').toLowerCase().match(/\w+/g) ?? [],
    ),
  };
}
