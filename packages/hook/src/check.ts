import path from 'node:path';
import { recordSink, type SinkContext, type SinkFactory } from '@testwire/core/engine';
import { manifestIn, readText, resolveOptions, wallTime } from '@testwire/core/system';
import { bareMessageOf, UsageError } from '@testwire/core/util';
import { executeRun } from '@testwire/driver/execute';
import { reasonToStop } from '@testwire/driver/process';
import { configuredOptions, RUNNERS } from '@testwire/driver/project';
import type { RunRequest } from '@testwire/driver/request';
import { inputsHold } from '@testwire/footprints/inputs-hold';
import { agentRunOf, variablesNow } from './agent-run.ts';
import { type Answer, unchecked } from './answer.ts';
import { describeUnchecked, type RunFacts, uncheckedChanges } from './changes-during-run.ts';
import { decide, type Fault, type Outcome } from './decide.ts';
import { prepareFolder, rememberStateDir, type StateDir } from './folder.ts';
import { withLock } from './lock.ts';
import { notFixed } from './not-fixed.ts';
import { outcomeOf } from './outcome.ts';
import { OutputHash } from './output-hash.ts';
import type { Snapshot } from './snapshot.ts';
import type { Turn } from './turn.ts';

export type CheckRequest = Pick<RunRequest, 'selection' | 'flags' | 'signal' | 'timeout'>;

interface Checked extends RunFacts {
  outcome: Outcome;
  notes: string[];
}

/** Says whether a flag or a variable overrules the config's `stateDir`. */
const isStateDirGiven = ({ flags }: CheckRequest): boolean =>
  resolveOptions({ flags, config: { stateDir: false } }).stateDir === resolveOptions({ flags }).stateDir;

/** Finds the state folder. It asks the runner if it must. */
export async function findStateDir(project: string, request: CheckRequest): Promise<StateDir> {
  const { flags } = request;
  if (isStateDirGiven(request)) return resolveOptions({ flags }).stateDir;
  try {
    const { stateDir } = resolveOptions({ flags, config: await configuredOptions(project) });
    rememberStateDir(project, stateDir);
    return stateDir;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    // A bad option in the config fails the run, which is left to say so.
    return resolveOptions({ flags }).stateDir;
  }
}

/** Says whether the project has a test command. A package.json that does not parse may well have one. */
function hasCommand(project: string, { selection = {} }: CheckRequest): boolean {
  try {
    const { scripts } = JSON.parse(readText(path.join(project, 'package.json')));
    return Boolean(selection.script ?? selection.command ?? scripts?.test);
  } catch {
    return true;
  }
}

/** Turns a `UsageError` into a failure if the test command would fail too: a broken package.json, a missing script, a bad option in the config. */
function asFailure(project: string, request: CheckRequest, error: unknown): Checked {
  if (!(error instanceof UsageError && hasCommand(project, request))) throw error;
  const name = bareMessageOf(error);
  const outcome: Outcome = { kind: 'failed', headline: name, brief: name, faults: [{ key: name, name }], finished: [] };
  return { outcome: { ...outcome, gap: 'That kept the tests from running' }, notes: [], testsBegan: 0 };
}

/** Says whether the agent's own green run was of this very code, with the same variables and packages. */
function hasAgentPassed(
  { project, stateDir, folder }: Turn,
  { selection = {} }: CheckRequest,
  snapshot: Snapshot,
): boolean {
  const { code, variables: then } = agentRunOf(project, folder, selection).read() ?? {};
  const now = variablesNow();
  if (!stateDir || !code || then?.others !== now.others) return false;
  const names = Object.keys({ ...then.ofShell, ...now.ofShell });
  const changed = names.filter((name) => then.ofShell[name] !== now.ofShell[name]);
  const runners = RUNNERS.map(({ name }) => name);
  return (
    snapshot.isSame(code) && !snapshot.wasWrittenAfter(code.time) && inputsHold(project, stateDir, runners, changed)
  );
}

async function asPass({ project, stateDir }: Turn, since: number): Promise<Checked> {
  const notes = await notFixed(project, stateDir, [], [since, wallTime()]).catch(() => []);
  return { outcome: { kind: 'passed' }, notes, testsBegan: 0 };
}

async function runTests(
  { project, stateDir }: Turn,
  request: CheckRequest,
  since: number,
  known: Fault[],
): Promise<Checked> {
  const began = wallTime();
  // The run learns the config's options from the runner, which saves asking for them.
  let context: SinkContext | undefined;
  let testsBegan = 0;
  const listen: SinkFactory = (given) => {
    [context, testsBegan] = [given, wallTime()];
    return undefined;
  };
  const output = { whole: new OutputHash(project), later: new OutputHash(project) };
  const result = await executeRun({
    ...request,
    selection: { ...request.selection, affected: true, failFast: true },
    cwd: project,
    knownToFail: known.flatMap(({ file }) => (file ? path.resolve(project, file) : [])),
    endsInTime: true,
    sinks: [recordSink, listen],
    onOutput(text, { duringTests, afterTests }) {
      output.whole.add(text, duringTests);
      if (afterTests) output.later.add(text, false);
    },
  });
  const { options, runner } = context as SinkContext;
  if (runner && !isStateDirGiven(request)) rememberStateDir(project, options.stateDir);
  const { script = 'test', command = manifestIn(project).scripts?.[script] } = request.selection ?? {};
  return {
    outcome: outcomeOf(result, options.budget, String(command), output),
    notes: await notFixed(project, runner ? options.stateDir : stateDir, result.warnings, [since, began]).catch(
      () => [],
    ),
    testsBegan,
    wroteSnapshots: result.warnings.some(({ code }) => code === 'SNAPSHOTS_WRITTEN'),
  };
}

async function check(turn: Turn, request: CheckRequest): Promise<Answer> {
  const { project } = turn;
  const before = turn.snapshot();
  // The call that held the lock may have checked this code.
  const ready = turn.answerAtOnce(before);
  if (ready) return ready;
  // The agent may kill this process before it has an answer.
  turn.pause();
  const facts = turn.facts.read();
  const { last, since = facts?.pass?.time ?? before.code.time, ...blockState } = turn.readState();
  const edited = !before.isSame(last?.code);
  const known = [...blockState.givenUp, ...((!edited && blockState.shown) || [])];
  const { outcome, notes, ...run } = hasAgentPassed(turn, request, before)
    ? await asPass(turn, since)
    : await runTests(turn, request, since, known).catch((error) => asFailure(project, request, error));
  // Nobody reads this answer, so it must not count as a block or be repeated to a call that waits.
  if (request.signal?.aborted) return unchecked(`the hook was stopped by ${request.signal.reason}`);

  // A step of the script may have removed the state folder.
  prepareFolder(project, turn.stateDir);
  const after = turn.snapshot();
  const changes = after.changesSince(before);
  const missed = outcome.kind === 'passed' ? uncheckedChanges(changes, run, facts?.changed ?? []) : [];
  const late = describeUnchecked(project, missed);
  const decision = decide(outcome, blockState, edited, [...late, ...notes]);
  const pass = outcome.kind === 'passed' && !missed.length ? after.code : facts?.pass;
  turn.facts.write({ pass, changed: changes.map(({ file }) => file) });
  turn.conclude(
    { ...decision, settled: decision.settled && !missed.length },
    (missed.length ? before : after).code,
    decision.answer.reason ? since : wallTime(),
  );
  return decision.answer;
}

/** Runs the tests, and decides whether the agent may stop. Calls at the same time wait for each other. */
export async function checkStop(turn: Turn, request: CheckRequest): Promise<Answer> {
  const answer = await withLock(turn.folder, request, () => check(turn, request));
  return answer ?? unchecked(`another call was still running them: ${reasonToStop(request)?.cause}`);
}
