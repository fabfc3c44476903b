import { realpathSync } from 'node:fs';
import type { RunResult, Warning } from '@testwire/core/model';
import { warning } from '@testwire/core/model';
import { inputLabel, readRuns } from '@testwire/core/streams';
import { attempt, groupBy, oneLine, plain, plural } from '@testwire/core/util';
import { type LineFinding, type ParsedLine, readLine } from './line.ts';
import { nameFiles } from './names.ts';

/** One source of results: a file of test runs, or a reviewer's name in finding lines. */
export interface Agent {
  name: string;
  /** Why the agent gave no usable result. */
  reason?: string;
  /** The agent is unavailable, but its partial output shows that tests failed. */
  sawFailures?: boolean;
  runs: RunResult[];
  findings: LineFinding[];
}

interface Input {
  file: string;
  runs: RunResult[];
  parsedLines: (ParsedLine & { number: number; text: string })[];
  /** Why the file gave no usable result. It is then listed as an unavailable agent. */
  reason?: string;
  sawFailures: boolean;
}

/** Matches a line that has a JSON key before any finding. */
const IN_JSON = /^[^🔴🟠🟡⚪✅]*?(?:[{,]|\s)"\w+": ?["[{]/u;

function whyUnavailable(runs: RunResult[]): string | undefined {
  // A run that finished red is a result, even if other runs in the same log are incomplete.
  if (runs.some(({ status }) => status === 'failure')) return undefined;
  const broken = runs.find(({ status }) => status === 'error');
  if (broken) {
    const { problems } = broken.summary;
    const cause = broken.errors[0] ? `${broken.errors[0].code}: ${broken.errors[0].message}` : broken.headline;
    return oneLine(cause, 200) + (problems ? ` (after ${plural(problems, 'failure')})` : '');
  }
  const ranNoTest = ({ summary, warnings, uncounted }: RunResult): boolean =>
    uncounted ? warnings.some(({ code }) => code === 'NO_TESTS_RAN') : !summary.passed;
  return runs.every(ranNoTest) ? 'No test ran' : undefined;
}

async function readInput(file: string, cwd: string, stateDir: string | false): Promise<Input> {
  const all: Input['parsedLines'] = [];
  let first: string | undefined;
  const other = (text: string, number: number): void => {
    if (text.trim()) first ??= `line ${number} is ${JSON.stringify(oneLine(plain(text), 60))}`;
    for (const parsed of readLine(text, cwd)) all.push({ ...parsed, number, text: oneLine(plain(text), 300) });
  };
  const { runs, damaged, damagedRed } = await readRuns(file, { stateDir, other });
  // An indented or cut message may quote a finding line, in a test's name or output.
  const parsedLines = all.flatMap(({ number, text, ...parsed }) => {
    if (!IN_JSON.test(` ${text}`)) return [{ number, text, ...parsed }];
    return runs.length || damaged ? [] : [{ number, text, fault: 'inside JSON; give the text that it holds' }];
  });
  const input = { file, runs, parsedLines, sawFailures: damagedRed || runs.some(({ summary }) => summary.problems) };
  if (runs.length) return { ...input, reason: whyUnavailable(runs) };
  if (damaged && !parsedLines.some(({ number }) => number === damaged))
    return { ...input, reason: `Line ${damaged} is a cut or damaged message` };
  if (parsedLines.some(({ agent }) => agent)) return input;
  if (parsedLines.length) return { ...input, reason: 'None of its finding lines can be read' };
  return { ...input, reason: first ? `No stream and no finding line: ${first}` : 'It is empty' };
}

/** A file that cannot be resolved keeps its name. The error is reported when it is read. */
const realPathOf = (file: string): string => (file !== '-' && attempt(() => realpathSync(file))) || file;

function malformedLineWarnings({ file, parsedLines }: Input): Warning[] {
  return parsedLines.flatMap(({ fault, finding, number, text }) => {
    if (!fault) return [];
    const where = `${inputLabel(file)}, line ${number}`;
    return finding
      ? warning('INCOMPLETE_FINDING', `${where} is taken as a finding without a file: ${fault}`, text)
      : warning('UNREADABLE_FINDING', `${where} looks like a finding but cannot be read: ${fault}`, text);
  });
}

/** Reads the agents in these files, in the order given, with a warning for each malformed finding line. */
export async function readAgents(
  files: string[],
  cwd: string,
  stateDir: string | false,
): Promise<{ agents: Agent[]; warnings: Warning[] }> {
  const inputs: Input[] = [];
  for (const [file] of groupBy(files, realPathOf).values()) inputs.push(await readInput(file, cwd, stateDir));

  const attributed = inputs.flatMap((input) =>
    input.parsedLines.flatMap(({ agent, finding }) => (agent ? { input, name: agent, finding } : [])),
  );
  const reviewers = [...groupBy(attributed, ({ name }) => name.toLowerCase()).values()].map((lines) => ({
    input: lines[0].input,
    agent: { name: lines[0].name, runs: [], findings: lines.flatMap(({ finding }) => finding ?? []) },
  }));
  const own = inputs.filter(({ runs, reason }) => runs.length || reason);
  const names = nameFiles(
    own.map(({ file }) => file),
    reviewers.map(({ agent }) => agent.name),
  );
  const named = own.map((input, at) => ({
    input,
    agent: {
      name: names[at] as string,
      reason: input.reason,
      sawFailures: input.sawFailures,
      runs: input.runs,
      findings: [],
    },
  }));
  const agents = [...named, ...reviewers].sort((a, b) => inputs.indexOf(a.input) - inputs.indexOf(b.input));
  return { agents: agents.map(({ agent }) => agent), warnings: inputs.flatMap(malformedLineWarnings) };
}
