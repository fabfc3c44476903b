import { mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { namesOf, possibleSplits } from '@testwire/core/analysis';
import type { Invocation, RunResult } from '@testwire/core/model';
import { now, writeAtomically } from '@testwire/core/system';
import { UsageError } from '@testwire/core/util';
import { builtFile, withTempFolder } from '@testwire/driver/process';
import { findRunner } from '@testwire/driver/project';
import type { TrialRunner, TrialSite } from '@testwire/driver/trial';
import type { CandidateTest } from './choose-test.ts';
import { timedOut } from './frames.ts';
import { Journal } from './journal.ts';
import type { ProbePlan } from './protocol.ts';
import type { SyntaxTrees } from './syntax-trees.ts';

export type RunSetup = Pick<TrialSite, 'cwd' | 'timeout'> & { invocation: Invocation; trials: TrialRunner };

export interface ProbedRun {
  result: RunResult;
  journal: Journal;
}

/** Reading values takes time, which must not make the test time out. A test that did time out keeps its limit. */
function longerLimit(test: CandidateTest, { timeout }: RunSetup): number | undefined {
  return timeout && !timedOut(test) ? Math.ceil(Math.max(1, timeout.at - now())) : undefined;
}

type Instructions = Omit<ProbePlan, 'cwd' | 'journal' | 'testFile' | 'wrapper'> & { trees: SyntaxTrees };

/** Runs one test with the probe beside it. The runner starts at once, and the probe waits for its instructions. */
export async function runProbed(
  test: CandidateTest,
  runSetup: RunSetup & { wholeFile: boolean },
  instructions: Promise<Instructions>,
): Promise<ProbedRun> {
  const { cwd, invocation, trials } = runSetup;
  const inspection = findRunner(invocation.runner)?.inspection;
  if (!inspection) throw new UsageError(`tests that run under ${invocation.runner} cannot be inspected.`);
  return withTempFolder(async (scratch) => {
    const [planFile, journal] = [path.join(scratch, 'plan.json'), path.join(scratch, 'journal.ndjson')];
    const testFile = realpathSync(path.resolve(cwd, test.file));
    const [probe, planPath] = [builtFile('probe.cjs'), planFile].map((file) => JSON.stringify(file));
    // A runner replaces `require`, and also `createRequire`. This function is still Node's own.
    const setup = inspection.setupFile(
      `(host) => require('node:module')._load(${probe}).start(${planPath}, host)`,
      longerLimit(test, runSetup),
    );
    const setupFile = path.join(scratch, setup.name);
    mkdirSync(path.dirname(setupFile), { recursive: true });
    writeFileSync(journal, '');
    writeFileSync(setupFile, setup.code);
    const flags = test.project ? inspection.projectFlags(test.project) : undefined;
    const readings = test.kind === 'test' && !runSetup.wholeFile ? possibleSplits(namesOf(test)) : [undefined];
    const writePlan = async (): Promise<void> => {
      // If making the plan throws, the probe must still stop waiting for it.
      let plan: ProbePlan | null = null;
      try {
        const { trees, ...wanted } = await instructions;
        plan = { ...wanted, cwd: realpathSync(cwd), journal, testFile, wrapper: inspection.wrapper };
        trees.saveIn(scratch);
      } finally {
        writeAtomically(planFile, JSON.stringify(plan));
      }
    };
    const running = trials.run({
      invocation,
      tests: readings.map((names) => ({ file: test.file, names, flags })),
      setupFiles: [setupFile],
    });
    const [trial, writing] = await Promise.allSettled([running, writePlan()]);
    if (trial.status === 'rejected') throw trial.reason;
    if (writing.status === 'rejected') throw writing.reason;
    return { result: trial.value, journal: new Journal(readFileSync(journal, 'utf8')) };
  });
}
