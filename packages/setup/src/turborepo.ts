import { existsSync } from 'node:fs';
import path from 'node:path';
import { AGENT_VARIABLES } from '@testwire/core/system/mode';
import { appendJson, inlineJson, jsonAt } from './edit/json.ts';
import type { Edit, ProjectFiles } from './edit/project-files.ts';
import { Refusal } from './edit/refusal.ts';

/** These decide what the reporter prints. They go in `env`, where each value gets its own cache entry, and not in `passThroughEnv`. */
const VARIABLES = ['TESTWIRE_MODE', 'TESTWIRE_BRIEF', 'AQE_AI_OUTPUT', ...AGENT_VARIABLES];
const TEST_TASK = /(^|#)test(:|$)/;

export function turboConfigIn(folder: string): string | undefined {
  return ['turbo.json', 'turbo.jsonc'].map((name) => path.join(folder, name)).find((file) => existsSync(file));
}

/** Lists, for each test task, the keys of its `env` and the variables that it lacks. */
export function missingVariables(text: string): { keys: string[]; missing: string[] }[] {
  const listAt = (keys: string[]): unknown[] => [jsonAt(text, keys) ?? []].flat();
  // Turborepo 1 calls its tasks a pipeline.
  const section = jsonAt(text, ['pipeline']) ? 'pipeline' : 'tasks';
  // A package's own file inherits each list from the root's, unless it has that list itself.
  const inherits = jsonAt(text, ['extends']) !== undefined;
  return Object.keys(jsonAt(text, [section]) ?? {})
    .filter((task) => TEST_TASK.test(task))
    .map((task) => [section, task, 'env'])
    .filter((keys) => !inherits || (jsonAt(text, keys) && !listAt(keys).includes('$TURBO_EXTENDS$')))
    .map((keys) => {
      const listed = [...listAt(keys), ...listAt(['globalEnv'])].map(String);
      const covers =
        (name: string) =>
        (given: string): boolean =>
          given.replace(/^!/, '') === name || (given.endsWith('*') && name.startsWith(given.slice(0, -1)));
      return { keys, missing: VARIABLES.filter((name) => !listed.some(covers(name))) };
    });
}

function withVariables(text: string, isRoot: boolean): Edit {
  const tasks = missingVariables(text);
  if (!tasks.length && isRoot) throw new Refusal('it has no task named test');
  const lacking = tasks.filter(({ missing }) => missing.length);
  return {
    text: lacking.reduce((edited, { keys, missing }) => appendJson(edited, keys, missing), text),
    detail: 'Test tasks get the mode and agent variables, so people and agents do not share cached output',
  };
}

/** Lets the mode and agent variables through to the test tasks, if the project is a Turborepo. */
export async function addTurboVariables(files: ProjectFiles, root: string, packages: string[]): Promise<void> {
  if (!turboConfigIn(root)) return;
  for (const folder of [root, ...packages]) {
    const file = turboConfigIn(folder);
    const byHand = `Add these to the "env" of the task that runs the tests: ${inlineJson(VARIABLES)}`;
    if (file) await files.update(file, byHand, (text = '') => withVariables(text, folder === root));
  }
}
