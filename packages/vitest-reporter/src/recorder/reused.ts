import path from 'node:path';
import type { ReusedFile, TestOutcome } from '@testwire/core/model';
import { REPORTER_OPTIONS } from '@testwire/core/system';
import type { TestSpecification, Vitest } from 'vitest/node';
import { REUSED, reportersOf } from '../internals.ts';

// Gives Vitest the stored results of the files that did not run, in the form in which its workers send theirs.

interface Task extends Record<string, unknown> {
  id: string;
  name: string;
  tasks?: Task[];
}
type Hooks = Record<string, ((entity: unknown) => unknown) | undefined>;

const STATE = { passed: 'pass', failed: 'fail', skipped: 'skip', todo: 'todo' } as const;
/** A reporter whose source matches this may fail the run, based on the results that it has seen. */
const MAY_FAIL_RUN = /exitCode|process\.exit|\bthrow\b/;
const NOT_STORED = /(?<!import\.)\b(meta|annotations|artifacts|tags)\b/;

function fileTask({ item, tests, duration }: ReusedFile & { item: TestSpecification }): Task {
  const { project, moduleId: filepath, taskId: id, pool } = item;
  const startTime = Date.now() - duration;
  const name = path.relative(project.config.root, filepath).replaceAll(path.sep, '/');
  const file: Task = { id, name, fullName: name, type: 'suite', filepath, projectName: project.name, pool, tasks: [] };
  Object.assign(file, { file, mode: 'run', meta: {}, result: { state: 'pass', duration, startTime }, [REUSED]: true });
  const add = (parent: Task, title: string, fields: object): Task => {
    const siblings = parent.tasks as Task[];
    const task = {
      ...{ id: `${parent.id}_${siblings.length}`, name: title, file, suite: parent === file ? undefined : parent },
      fullName: `${parent.fullName} > ${title}`,
      fullTestName: parent === file ? title : `${parent.fullTestName} > ${title}`,
      ...{ mode: 'run', meta: {}, tags: [], ...fields },
    };
    siblings.push(task);
    return task;
  };
  const suiteIn = (parent: Task, title: string): Task => {
    const last = parent.tasks?.at(-1);
    return last?.tasks && last.name === title
      ? last
      : add(parent, title, { type: 'suite', tasks: [], result: { state: 'pass' } });
  };
  const fieldsOf = ({ status, duration: took }: TestOutcome): object => ({
    ...{ type: 'test', mode: status === 'passed' ? 'run' : STATE[status], annotations: [], artifacts: [] },
    result: { state: STATE[status], duration: took, startTime, retryCount: 0, repeatCount: 0 },
  });
  for (const test of tests) add(test.suites.reduce(suiteIn, file), test.name, fieldsOf(test));
  return file;
}

const codeOf = (reporter: Hooks): string =>
  [reporter.constructor, ...Object.values(reporter)].filter((one) => typeof one === 'function').join();

/** Lists the project's own reporters that may fail the run. They may count in any hook, so they also get the reused results. */
function reportersThatMayFail(vitest: Vitest): Hooks[] {
  return (reportersOf(vitest) as Hooks[]).filter(
    (reporter) =>
      !(REPORTER_OPTIONS in reporter) && !('reportSummary' in reporter) && MAY_FAIL_RUN.test(codeOf(reporter)),
  );
}

/** Names a field that such a reporter reads and that a stored pass lacks. */
export function unstoredFieldReadBy(vitest: Vitest): string | undefined {
  return NOT_STORED.exec(reportersThatMayFail(vitest).map(codeOf).join())?.[0];
}

/** Adds these files to the state from which the reporters' last hook gets its results. */
export async function addReused(vitest: Vitest, reused: (ReusedFile & { item: TestSpecification })[]): Promise<void> {
  const reporters = reused.length ? reportersThatMayFail(vitest) : [];
  for (const file of reused) {
    vitest.state.collectFiles(file.item.project, [fileTask(file) as never]);
    const module = file.item.testModule;
    for (const reporter of module ? reporters : []) {
      for (const test of module?.children.allTests() ?? []) await reporter.onTestCaseResult?.(test);
      await reporter.onTestModuleEnd?.(module);
    }
  }
}
