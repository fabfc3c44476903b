import { listSome, visible } from '@testwire/core/util';
import type { Review } from '@testwire/core/wire';
import type { Finding } from './finding.ts';
import { GENERAL, MARKS } from './line.ts';

const ENTITIES: Record<string, string> = { '<': '&lt;', '&': '&amp;' };
/** Matches a code span that is safe inside a table, or else one character that Markdown could read as markup. */
const MARKUP = /(?<!`)`[^`|<]+`(?!`)|[\\`*[\]|~$<]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;

/** Escapes users' text for one line of Markdown. Only code spans stay active. */
export function inline(text: string): string {
  return visible(text.replace(/[\n\r\t]+/g, ' '))
    .trim()
    .replace(MARKUP, (found) => (found.length > 1 ? found : (ENTITIES[found] ?? `\\${found}`)))
    .replace(/^(\d*)([#>+=.)-])/, (start, digits: string, sign: string) =>
      Boolean(digits) === '.)'.includes(sign) ? `${digits}\\${sign}` : start,
    );
}

const score = ({ consensus }: Finding): string => `[${consensus.found}/${consensus.of}]`;
const level = ({ severity }: Pick<Finding, 'severity'>): string => `${MARKS[severity]} ${severity}`;
const list = (names: string[]): string => names.map(inline).join(', ');

const HEADINGS = ['Full consensus', 'Majority', 'Minority', 'Single agent'] as const;

function headingOf({ consensus: { found, of } }: Finding): (typeof HEADINGS)[number] {
  if (found === of) return 'Full consensus';
  return found === 1 ? 'Single agent' : found * 2 > of ? 'Majority' : 'Minority';
}

function table(findings: Finding[]): string {
  const rows = findings.map((finding) => [
    score(finding),
    level(finding),
    inline(finding.description),
    inline(finding.file ?? 'N/A'),
    list(finding.foundBy),
  ]);
  return [['Consensus', 'Severity', 'Issue', 'File', 'Found by'], Array(5).fill('---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

function details(finding: Finding, prd: string | undefined): string {
  return [
    `- ${score(finding)} ${level(finding)}: ${inline(finding.description)}`,
    `  - File: ${inline(finding.file ?? 'N/A')}`,
    `  - Task: ${inline(finding.task)}`,
    ...(prd ? [`  - PRD: ${inline(prd)}`] : []),
    `  - Found by: ${list(finding.foundBy)}`,
  ].join('\n');
}

function taskBlocks(task: Review['data']['tasks'][number], index: number): string[] {
  return [
    `### ${index + 1}. ${inline(task.title).replace(/(?<= )#+$/, '\\$&')}`,
    `Size ${task.size}, ${level(task)}, found by ${list(task.foundBy)}.`,
    task.issues.map((issue) => `- ${inline(issue)}`).join('\n'),
    'Done when:',
    task.acceptanceCriteria.map((criterion) => `- [ ] ${inline(criterion)}`).join('\n'),
  ];
}

function section(title: string, blocks: string[]): string[] {
  return blocks.some(Boolean) ? [`## ${title}`, ...blocks] : [];
}

/** Reviewers name a task only beside a finding, so the tasks in which they found nothing cannot be counted. */
function scope(findings: Finding[], prd: string | undefined): string {
  const named = [...new Set(findings.map(({ task }) => task))].filter((task) => task !== GENERAL);
  return [
    `- Tasks reviewed: ${named.length} named in the findings${named.length ? ` (${inline(listSome(named, 10))})` : ''}`,
    `- Requirement documents checked: ${prd ? inline(prd) : 'none'}`,
  ].join('\n');
}

/** Writes a review for people. `prd` is the path of the requirements document, and `name` is the one that it is saved under. */
export function reviewView({ headline, data, warnings }: Review, prd?: string, name?: string): string {
  const { agents, findings, tasks } = data;
  const statuses = agents.map(
    ({ name, status, reason }) => `- ${inline(name)}: ${status}${reason ? `. ${inline(reason)}` : ''}`,
  );
  const notes = warnings
    .filter(({ code }) => code !== 'AGENT_UNAVAILABLE')
    .map(({ message, details }) => `- ${inline(message)}${details ? `\n  - ${inline(details)}` : ''}`);
  const under = (heading: string): string =>
    findings.flatMap((finding) => (headingOf(finding) === heading ? details(finding, prd) : [])).join('\n');
  return [
    ...(name ? [`# Review: ${inline(name)}`, scope(findings, prd)] : ['# Review']),
    inline(headline),
    ...section('Agents', [statuses.join('\n')]),
    ...section('Warnings', [notes.join('\n')]),
    ...section('Findings', findings.length ? [table(findings)] : []),
    ...HEADINGS.flatMap((heading) => section(heading, [under(heading)])),
    ...section('Tasks', tasks.flatMap(taskBlocks)),
  ].join('\n\n');
}
