import path from 'node:path';
import { plain, relativeTo } from '@testwire/core/util';
import type { Severity } from '@testwire/core/wire';
import { SEVERITIES } from '@testwire/core/wire';

export const MARKS: Record<Severity, string> = { critical: '🔴', high: '🟠', medium: '🟡', low: '⚪' };
export const GENERAL = 'general';

/** What one finding line says. */
export interface LineFinding {
  severity: Severity;
  description: string;
  file: string | null;
  line?: number;
  task: string;
}

/** A "no issues" line has only `agent`. A `fault` without a `finding` means that the line cannot be parsed. */
export interface ParsedLine {
  agent?: string;
  finding?: LineFinding;
  fault?: string;
}

/** Far above any description that a reviewer writes on one line. */
const LONGEST_LINE = 20_000;
const SHORTCODES: Record<string, string> = {
  red_circle: '🔴',
  orange_circle: '🟠',
  yellow_circle: '🟡',
  white_circle: '⚪',
  white_check_mark: '✅',
};
// The lookahead skips a checkbox, a time or a date, which also stand in brackets at the start of a line.
const NAME = String.raw`\[(?![ xX]?\\?\]|\d\d:\d\d|\d{4}-\d\d)(?<name>[^[\]]{1,80}?)\\?\]`;
const GAP = String.raw`[\s*_\x60:|–—-]{0,12}`;
const MARK = '(?<mark>[🔴🟠🟡⚪])';
const HEADS = [NAME + GAP + MARK, String.raw`${MARK + GAP}\\?${NAME}`].map((source) => new RegExp(source, 'u'));
const CLEAN = new RegExp(
  String.raw`${NAME}(?:${GAP}[✅✔✓☑]${GAP}(?:$|no\b|nothing\b|looks good|lgtm|all (?:good|clear)|clean\b)|[^\p{L}[]{0,12}no issues found\W*$)`,
  'iu',
);
const HEAD_WITH_WRONG_MARK = new RegExp(`${NAME + GAP}[🔵🟢🟣🟤⚫🟥🟧🟨⬜]`, 'u');
const FIELD = /\\?[|｜][\s*_`]{0,8}(file|task)s?[\s*_`]{0,8}[:：](?:[*_`]{1,3}(?=\s))?/giu;
/** Matches the boundary between two findings that `cat` joined, because the first file had no final line break. */
const JOINED_FINDINGS = /(?=\[[^[\]]{1,80}\] ?[🔴🟠🟡⚪✅])(?<=\| Task: [^|[]{1,80}|✅ No issues found\.? ?)/u;
const NOTHING = /^(n\/?a|none|null|[-–—]?)\.?$/i;
const LINE_SUFFIX = /(?::L?|#L|,? \(?lines? |\((?=\d+,\d+\)))(\d+)(?:[:,–-] ?L?\d+){0,20}\)?$/i;

/** Strips surrounding quotes and Markdown emphasis, including a closing mark whose opening came earlier in the line. */
function unwrap(text: string): string {
  let inner = text.trim();
  for (const mark of ['**', '`', '**', '__', '*', '_', '"', "'"]) {
    const parts = inner.split(mark);
    if (parts.at(-1) !== '') continue;
    if (parts.length === 3 && parts[0] === '') inner = (parts[1] as string).trim();
    else if (parts.length % 2 === 0 && ['**', '`'].includes(mark)) inner = inner.slice(0, -mark.length).trim();
  }
  return inner;
}

function parseLocation(value: string, cwd: string): Pick<LineFinding, 'file' | 'line'> {
  const text = unwrap(unwrap(value).replace(/^\[(.+)\]\([^()]*\)$/, '$1'));
  const place = LINE_SUFFIX.exec(text);
  const written = unwrap(text.slice(0, place?.index));
  if (NOTHING.test(written)) return { file: null };
  // Among forward slashes, a backslash before punctuation is Markdown's escape.
  const slashed = (written.includes('/') ? written.replace(/\\(?=[_*[\]])/g, '') : written).replaceAll('\\', '/');
  const relative = path.isAbsolute(slashed) ? relativeTo(cwd, slashed) : slashed;
  return {
    file: path.posix.normalize(relative.startsWith('../') ? slashed : relative),
    line: place ? Number(place[1]) : undefined,
  };
}

/** The last `File:` and the last `Task:` are the fields, so a description may hold anything. */
function splitFields(body: string): { description: string; file?: string; task?: string } {
  const labels = [...body.matchAll(FIELD)];
  const [file, task] = ['file', 'task'].map((name) => labels.findLast((label) => label[1]?.toLowerCase() === name));
  const fields = [file, task].filter((label) => label !== undefined).sort((a, b) => a.index - b.index);
  const cells = (label: RegExpExecArray): string[] =>
    body.slice(label.index + label[0].length, fields[fields.indexOf(label) + 1]?.index).split('|');
  const extra = fields.flatMap((label) => cells(label).slice(1).map(unwrap)).filter(Boolean);
  return {
    description: [unwrap(body.slice(0, fields[0]?.index)), ...extra].join(' | '),
    file: file && cells(file)[0],
    task: task && cells(task)[0],
  };
}

function nameIn(match: RegExpExecArray | null | undefined): string | undefined {
  return unwrap(match?.groups?.name ?? '') || undefined;
}

function readOne(text: string, cwd: string): ParsedLine | undefined {
  const [head] = HEADS.map((pattern) => pattern.exec(text))
    .filter((match) => match !== null)
    .sort((a, b) => a.index - b.index);
  const agent = nameIn(head);
  if (!head || !agent) {
    const clean = nameIn(CLEAN.exec(text));
    const marked = /[🔴🟠🟡⚪]/u.test(text);
    const hasField = text.search(FIELD) >= 0 || (marked && /\bFile:/.test(text));
    if (clean && (!hasField || /File:\W*N\/A/i.test(text))) return { agent: clean };
    if (!hasField && !HEAD_WITH_WRONG_MARK.test(text)) return undefined;
    return { fault: marked ? 'no [NAME] before the severity' : 'no severity (🔴, 🟠, 🟡 or ⚪)' };
  }
  const severity = SEVERITIES.find((level) => MARKS[level] === head.groups?.mark) as Severity;
  const body = text
    .slice(head.index + head[0].length)
    .replace(/^[*_`]{0,3}:?\s+(?:[|:–—-]\s(?![\s*_`]*(?:file|task)))?/i, '')
    .replace(new RegExp(String.raw`^[*[(]{0,3}${severity}[*\])]{0,3}(?::\*{0,2}| [–—-]) `, 'i'), '');
  const { description, file, task = '' } = splitFields(body);
  if (!description) return { fault: 'no description' };
  const id = unwrap(task);
  return {
    agent,
    finding: {
      severity,
      description,
      ...parseLocation(file ?? '', cwd),
      task: NOTHING.test(id) || id.toLowerCase() === GENERAL ? GENERAL : id,
    },
    fault: file === undefined ? 'no "| File:" field' : undefined,
  };
}

/** Parses the findings in a line, after any list marker, log prefix or Markdown. A line of prose has none. */
export function readLine(raw: string, cwd: string): ParsedLine[] {
  const text = plain(raw)
    .normalize()
    .replace(/(?<=[🔴🟠🟡⚪✅✔☑])[\ufe0e\ufe0f]|[\u200b\ufeff]/gu, '')
    .replace(/:(?:large_)?(\w{1,20}):/g, (code, name: string) =>
      Object.hasOwn(SHORTCODES, name) ? (SHORTCODES[name] as string) : code,
    )
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (text.length <= LONGEST_LINE) return text.split(JOINED_FINDINGS).flatMap((part) => readOne(part, cwd) ?? []);
  const resembles = text.search(FIELD) >= 0 || HEADS.some((head) => head.test(text));
  return resembles ? [{ fault: `over ${LONGEST_LINE} characters` }] : [];
}
