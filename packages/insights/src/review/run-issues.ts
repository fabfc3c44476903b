import { isOk } from '@testwire/core/model';
import { counter, groupBy, listSome, oneLine } from '@testwire/core/util';
import type { Agent } from './agents.ts';
import { describeFailure, describeTest, highest, type Issue, longestFirst, severityOf } from './finding.ts';
import { GENERAL } from './line.ts';
import type { SeenFailure } from './run-evidence.ts';
import { isTruncationOf, RunEvidence } from './run-evidence.ts';

type Group = [SeenFailure, ...SeenFailure[]];

const agentsOf = (runs: RunEvidence[]): string[] => [...new Set(runs.map(({ agent }) => agent))];

export function evidenceOf(agents: Agent[]): RunEvidence[] {
  const folders = new Set(agents.flatMap(({ runs }) => runs.map(({ metadata }) => metadata.cwd)));
  // Paths stay as they are when every run started in the same folder.
  return agents.flatMap(({ name, runs }) =>
    runs.map((run) => new RunEvidence(name, run, folders.size > 1 ? (run.metadata.cwd ?? '') : '')),
  );
}

/** Groups one file's failures by name. A truncated name joins a longer name from another run. */
function byName(inFile: SeenFailure[]): Group[] {
  const named = new Map<string, Group>();
  const isTruncated = ({ name }: SeenFailure): number => Number(name.includes('…'));
  for (const seen of inFile.toSorted((a, b) => isTruncated(a) - isTruncated(b) || b.name.length - a.name.length)) {
    const longer = (isTruncated(seen) ? [...named.values()] : []).filter(
      (same) => isTruncationOf(seen.name, same[0].name) && same.every(({ evidence }) => evidence !== seen.evidence),
    );
    const same = longer.find(([{ line }]) => line === seen.line) ?? named.get(seen.name) ?? longer[0];
    if (same) same.push(seen);
    else named.set(seen.name, [seen]);
  }
  return [...named.values()];
}

/** Separates tests with the same name: by project and kind where every run gives them, and by line where a run has several. */
function byTest(same: Group, runs: RunEvidence[]): Group[] {
  const [{ file, name }] = same;
  const detailed = same.every(({ failure }) => failure);
  const variant = ({ failure }: SeenFailure): string =>
    detailed && failure ? [failure.project, failure.kind, failure.kind === 'unhandled' && failure.errorId].join() : '';
  return [...groupBy(same, variant).values()].flatMap((alike) => {
    const several =
      new Set(alike.map(({ evidence }) => evidence)).size < alike.length ||
      runs.some((evidence) => evidence.countTests(file, name) > 1);
    if (!several) return [alike];
    const turn = counter();
    const key = ({ evidence, line }: SeenFailure): string => `${line} ${turn(`${runs.indexOf(evidence)} ${line}`)}`;
    return [...groupBy(alike, key).values()];
  });
}

function describe({ failure, entry, name }: SeenFailure): string {
  if (failure) return describeFailure(failure);
  return entry ? describeFailure({ ...entry, suiteName: '', testName: name }) : describeTest(name);
}

function failureIssue(same: Group, runs: RunEvidence[]): Issue {
  const [{ file, name }] = same;
  const detail = ({ failure, entry }: SeenFailure): number => (failure?.rerun ? 3 : failure ? 2 : entry ? 1 : 0);
  const [{ seen, description }] = same
    .map((one) => ({ seen: one, description: describe(one) }))
    .sort((a, b) => detail(b.seen) - detail(a.seen) || longestFirst(a.description, b.description)) as [
    { seen: SeenFailure; description: string },
  ];
  const saw = runs.filter((one) => same.some(({ evidence }) => evidence === one) || one.claim(seen));
  const foundBy = agentsOf(saw);
  const passedOn = agentsOf(
    runs.filter((one) => !foundBy.includes(one.agent) && one.ranWithoutFailing({ ...seen, name })),
  );

  const known = same.flatMap(({ failure, entry }) => failure ?? entry ?? []);
  const guess = !name && seen.evidence.result.summary.brokenFiles ? 'critical' : 'high';
  const { errorId, source, kind = 'test' } = seen.failure ?? seen.entry ?? {};
  const { project, rerun } = seen.failure ?? {};
  const goal =
    name && kind === 'test'
      ? `"${oneLine(name, 200)}" passes`
      : `${file || 'The suite'} ${kind === 'load' ? 'loads' : 'runs without this error'}`;
  const elsewhere = passedOn.length ? `, as on ${listSome(passedOn, 3)}` : '';
  return {
    consensus: { found: foundBy.length, of: foundBy.length + passedOn.length },
    severity: known.length ? highest(known.map((one) => ({ severity: severityOf(one.kind) }))) : guess,
    description: description + (project ? ` (project ${project})` : ''),
    file: file || null,
    task: GENERAL,
    foundBy,
    cause: errorId ?? `${file}\0${name}`,
    startFile: source?.file ?? (file || null),
    criteria: [`${goal} on ${listSome(foundBy, 5)}${elsewhere}${rerun ? `: \`${rerun}\`` : ''}`],
  };
}

/** Makes an issue for each error of the runs. A failed run with neither errors nor failures gives its headline. */
function errorIssues(runs: RunEvidence[]): Issue[] {
  const errors = runs.flatMap((evidence) => {
    const { status, errors, headline } = evidence.result;
    const bare = !isOk(status) && !errors.length && !evidence.seenFailures.length;
    return (bare ? [{ code: '', message: headline }] : errors).map((error) => ({ ...error, evidence }));
  });
  return [...groupBy(errors, ({ code, message }) => code || message)].map(([cause, same]) => {
    const foundBy = agentsOf(same.map(({ evidence }) => evidence));
    const [{ code, message }] = same.sort((a, b) => longestFirst(a.message, b.message));
    return {
      consensus: { found: foundBy.length, of: agentsOf(runs).length },
      severity: 'high',
      description: oneLine(code ? `${code}: ${message}` : message, 300),
      file: null,
      task: GENERAL,
      foundBy,
      cause,
      startFile: null,
      criteria: [`The run is ok on ${listSome(foundBy, 5)}${code ? `, without ${code}` : ''}`],
    };
  });
}

/** Makes an issue for each test that failed in any run, and for each other reason that a run failed. */
export function runIssues(runs: RunEvidence[]): Issue[] {
  const seenFailures = runs.flatMap(({ seenFailures }) => seenFailures);
  const tests = [...groupBy(seenFailures, ({ file }) => file).values()]
    .flatMap(byName)
    .flatMap((same) => byTest(same, runs));
  return [...tests.map((same) => failureIssue(same, runs)), ...errorIssues(runs)];
}
