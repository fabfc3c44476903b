import type { PresentRun, TestRuns } from './test-runs.ts';
import { isLoaded } from './test-runs.ts';
import type { Unit } from './unit.ts';

const BUILD_OUTPUT = /(^|\/)(dist|build|lib|out|esm?|cjs)\//;

/** Says why reverting these units may have no effect on these test files. Returns undefined if it does reach them. */
export async function blindSpot(
  runs: TestRuns,
  run: PresentRun,
  units: Unit[],
  files: string[],
): Promise<string | undefined> {
  const { stale } = run;
  const edited = [...new Set(units.map(({ change }) => change.file))];
  const escaped = run.loads.inProject.find((file) => edited.includes(file));
  if (escaped)
    return `The tests load ${runs.fromCwd(escaped)} from the project and not from its copy, so no edit to it can be taken out.`;
  const unseen = edited.filter((file) => !isLoaded(run, file));
  if (!stale || !unseen.length || (unseen.length < edited.length && !BUILD_OUTPUT.test(stale))) return undefined;
  return (await runs.isBuilt(stale, units, files))
    ? undefined
    : `The tests load ${runs.fromCwd(stale)}, which git ignores and the test script does not build. If it is built from the edited files, no trial takes the edits out of it.`;
}
