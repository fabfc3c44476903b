import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { escapeCharacter, messageOf, sliceWhole, UsageError } from '@testwire/core/util';
import type { Review } from '@testwire/core/wire';
import { reviewView } from './markdown.ts';

const FOLDER = '.local/reviews';
const LONGEST_NAME = 60;

/** Makes a name safe as a file name on any system: the branch "feature/cart" gives "feature-cart". */
export function safeName(name: string): string {
  const dashed = name.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, '-').replace(/^[.-]+/, '');
  const safe = sliceWhole(dashed, 0, LONGEST_NAME).replace(/[.-]+$/, '');
  if (!safe) throw new UsageError(`--save needs a name with a letter or digit in it, not ${JSON.stringify(name)}.`);
  return safe;
}

/** Writes a YAML string, without quotes if no parser could read it as another type. */
function scalar(text: string): string {
  if (/^[a-z][\w./-]*$/i.test(text) && !/^(y|n|yes|no|on|off|true|false|null|e[-\d]+)$/i.test(text)) return text;
  return JSON.stringify(text).replace(/[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g, escapeCharacter);
}

export function frontMatter({ timestamp, data }: Review, number: number, prd?: string): string {
  return [
    '---',
    ...(prd ? [`prd: ${scalar(prd)}`] : []),
    `review: ${number}`,
    `date: ${timestamp.slice(0, 10)}`,
    'agents:',
    ...data.agents.map(({ name, status }) => `  ${scalar(name)}: ${status}`),
    '---',
  ].join('\n');
}

function lastNumber(folder: string, name: string): number {
  const numbers = readdirSync(folder).map((file) => {
    const [, stem, number] = /^(.*)-(\d{2,9})\.md$/.exec(file) ?? [];
    return stem === name ? Number(number) : 0;
  });
  return Math.max(0, ...numbers);
}

/** Writes the review under the next number, and returns the file's path. No file is ever replaced. */
export function saveReview(review: Review, cwd: string, name: string, prd?: string): string {
  const folder = path.join(cwd, FOLDER);
  const body = reviewView(review, prd, name);
  try {
    mkdirSync(folder, { recursive: true });
    for (let number = lastNumber(folder, name) + 1; ; number++) {
      const file = `${name}-${String(number).padStart(2, '0')}.md`;
      try {
        writeFileSync(path.join(folder, file), `${frontMatter(review, number, prd)}\n\n${body}\n`, { flag: 'wx' });
        return `${FOLDER}/${file}`;
      } catch (error) {
        // Another process took this number first.
        if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      }
    }
  } catch (error) {
    throw new UsageError(`cannot save the review in ${FOLDER}: ${messageOf(error)}.`);
  }
}
