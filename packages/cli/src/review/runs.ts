import { counter, groupBy } from '../../../core/src/numbers.ts';
import { compareText, listSome, oneLine } from '../../../core/src/text.ts';
import type { Agent } from './agents.ts';
import { describeFailure, describeTest, highest, type Issue, severityOf } from './finding.ts';
import { GENERAL } from './line.ts';
import { isCutFrom, type Sighting, Witness } from './witness.ts';

type Same = [Sighting, ...Sighting[]];

const agentsOf = (witnesses: Witness[]): string[] => [...new Set(witnesses.map(({ agent }) => agent))];

export function witnessesOf(agents: Agent[]): Witness[] {
  const folders = new Set(agents.flatMap(({ runs }) => runs.map(({ result }) => result.metadata.cwd)));
  // Paths stay as they are when every run started in the same folder.
  return agents.flatMap(({ name, runs }) =>
    runs.map((run) => new Witness(name, run, folders.size > 1 ? (run.result.metadata.cwd ?? '') : '')),
  );
}

/** One file's failures by name. A name that a budget cut joins a longer one, which its own run has not reported. */
function byName(inFile: Sighting[]): Same[] {
  const named = new Map<string, Same>();
  const isCut = ({ name }: Sighting): number => Number(name.includes('…'));
  for (const sighting of inFile.toSorted((a, b) => isCut(a) - isCut(b) || b.name.length - a.name.length)) {
    const longer = (isCut(sighting) ? [...named.values()] : []).filter(
      (same) => isCutFrom(sighting.name, same[0].name) && same.every(({ witness }) => witness !== sighting.witness),
    );
    const same = longer.find(([{ line }]) => line === sighting.line) ?? named.get(sighting.name) ?? longer[0];
    if (same) same.push(sighting);
    else named.set(sighting.name, [sighting]);
  }
  return [...named.values()];
}

/** Tells namesakes apart: by project and kind where every run gives them, and by line where a run has several. */
function byTest(same: Same, witnesses: Witness[]): Same[] {
  const [{ file, name }] = same;
  const detailed = same.every(({ failure }) => failure);
  const variant = ({ failure }: Sighting): string =>
    detailed && failure ? [failure.project, failure.kind, failure.kind === 'unhandled' && failure.errorId].join() : '';
  return [...groupBy(same, variant).values()].flatMap((alike) => {
    const several =
      new Set(alike.map(({ witness }) => witness)).size < alike.length ||
      witnesses.some((witness) => witness.namesakes(file, name) > 1);
    if (!several) return [alike];
    const turn = counter();
    const key = ({ witness, line }: Sighting): string => `${line} ${turn(`${witnesses.indexOf(witness)} ${line}`)}`;
    return [...groupBy(alike, key).values()];
  });
}

function describe({ failure, entry, name }: Sighting): string {
  if (failure) return describeFailure(failure);
  return entry ? describeFailure({ ...entry, suiteName: '', testName: name }) : describeTest(name);
}

function failureIssue(same: Same, witnesses: Witness[]): Issue {
  const [{ file, name }] = same;
  const detail = ({ failure, entry }: Sighting): number => (failure?.rerun ? 3 : failure ? 2 : entry ? 1 : 0);
  const [{ sighting, description }] = same
    .map((one) => ({ sighting: one, description: describe(one) }))
    .sort(
      (a, b) =>
        detail(b.sighting) - detail(a.sighting) ||
        b.description.length - a.description.length ||
        compareText(a.description, b.description),
    ) as [{ sighting: Sighting; description: string }];
  const saw = witnesses.filter((one) => same.some(({ witness }) => witness === one) || one.claim(sighting));
  const foundBy = agentsOf(saw);
  const spared = agentsOf(witnesses.filter((one) => !foundBy.includes(one.agent) && one.tried({ ...sighting, name })));

  const known = same.flatMap(({ failure, entry }) => failure ?? entry ?? []);
  const guess = !name && sighting.witness.result.data.summary.brokenFiles ? 'critical' : 'high';
  const { errorId, source, kind = 'test' } = sighting.failure ?? sighting.entry ?? {};
  const { project, rerun } = sighting.failure ?? {};
  const goal =
    name && kind === 'test'
      ? `"${oneLine(name, 200)}" passes`
      : `${file || 'The suite'} ${kind === 'load' ? 'loads' : 'runs without this error'}`;
  const elsewhere = spared.length ? `, as on ${listSome(spared, 3)}` : '';
  return {
    consensus: { found: foundBy.length, of: foundBy.length + spared.length },
    severity: known.length ? highest(known.map((one) => ({ severity: severityOf(one.kind) }))) : guess,
    description: description + (project ? ` (project ${project})` : ''),
    file: file || null,
    task: GENERAL,
    foundBy,
    cause: errorId ?? `${file}\0${name}`,
    home: source?.file ?? (file || null),
    criteria: [`${goal} on ${listSome(foundBy, 5)}${elsewhere}${rerun ? `: \`${rerun}\`` : ''}`],
  };
}

/** What made runs red besides failures: their errors, or for want of any, the headline. */
function errorIssues(witnesses: Witness[]): Issue[] {
  const errors = witnesses.flatMap((witness) => {
    const { ok, errors, headline } = witness.result;
    const bare = !ok && !errors.length && !witness.sightings.length;
    return (bare ? [{ code: '', message: headline }] : errors).map((error) => ({ ...error, witness }));
  });
  return [...groupBy(errors, ({ code, message }) => code || message)].map(([cause, same]) => {
    const foundBy = agentsOf(same.map(({ witness }) => witness));
    const [{ code, message }] = same.sort(
      (a, b) => b.message.length - a.message.length || compareText(a.message, b.message),
    );
    return {
      consensus: { found: foundBy.length, of: agentsOf(witnesses).length },
      severity: 'high',
      description: oneLine(code ? `${code}: ${message}` : message, 300),
      file: null,
      task: GENERAL,
      foundBy,
      cause,
      home: null,
      criteria: [`The run is ok on ${listSome(foundBy, 5)}${code ? `, without ${code}` : ''}`],
    };
  });
}

/** An issue for each test that failed in any run, and for each other reason that a run was red. */
export function runIssues(witnesses: Witness[]): Issue[] {
  const sightings = witnesses.flatMap(({ sightings }) => sightings);
  const tests = [...groupBy(sightings, ({ file }) => file).values()]
    .flatMap(byName)
    .flatMap((same) => byTest(same, witnesses));
  return [...tests.map((same) => failureIssue(same, witnesses)), ...errorIssues(witnesses)];
}
