import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

const SLIPS = [
  [/ === /, () => ' !== '],
  [/ !== /, () => ' === '],
  [/ && /, () => ' || '],
  [/ \|\| /, () => ' && '],
  [/ [<>]= /, (text) => text.replace('=', '')],
  [/ [<>] /, (text) => `${text.trimEnd()}= `],
  [/\btrue\b/, () => 'false'],
  [/\bfalse\b/, () => 'true'],
  [/if \(!/, () => 'if ('],
  [/: ["']\w+["'],/, (text) => text.replace(/.(["'],)/, '$1')],
  [/^ +[\w.]+(\(.*\)| = .*[^{([,>]);?$/, () => ''],
];

/** The order looks random, and is the same on every machine. */
export const shuffled = (items) =>
  items
    .map((item) => [createHash('sha256').update(JSON.stringify(item)).digest('hex'), item])
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, item]) => item);

/** Lists the small mistakes that are possible on the `wanted` lines of a file, in a shuffled order. */
export function slipsIn(file, content, wanted) {
  const slips = content.split('\n').flatMap((text, at) => {
    if (!wanted(at + 1) || /^\s*(\/\/|\/?\*)/.test(text)) return [];
    return SLIPS.flatMap(([pattern, spoil]) => {
      const [right] = pattern.exec(text) ?? [];
      return right ? { file, line: at + 1, right, wrong: spoil(right) } : [];
    });
  });
  return shuffled(slips);
}

/** Does `work` while a file under `root` has a mistake in it. */
export function withMistake(root, { file, line, right, wrong }, work) {
  const target = path.join(root, file);
  const original = fs.readFileSync(target, 'utf8');
  const lines = original.split('\n');
  if (!lines[line - 1].includes(right)) throw new Error(`${file}:${line} does not hold ${right}`);
  lines[line - 1] = lines[line - 1].replace(right, () => wrong);
  fs.writeFileSync(target, lines.join('\n'));
  try {
    return work();
  } finally {
    fs.writeFileSync(target, original);
  }
}

/** Says whether every cause that `why` gave holds the line of a mistake. */
export function isNamed(mistake, causes) {
  const covers = ({ file, ranges }) => {
    const spans = ranges.split(',').map((range) => range.split('-').map(Number));
    return (
      file === mistake.file && spans.some(([first, last = first]) => first <= mistake.line && mistake.line <= last)
    );
  };
  return causes.length > 0 && causes.every(({ verdict, edits }) => verdict === 'edit' && edits.some(covers));
}
