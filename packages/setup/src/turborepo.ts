import { existsSync } from 'node:fs';
import path from 'node:path';
import { AGENT_VARIABLES } from '@testwire/core/system';
import { appendJson, inlineJson, jsonAt } from './edit/json.ts';
import { type FileUpdate, type ProjectFiles, readOrEmpty } from './edit/project-files.ts';

/** These variables decide what the reporter prints. They go in `env`, which is part of the cache key, and not in `passThroughEnv`. */
const VARIABLES = ['TESTWIRE_MODE', 'TESTWIRE_BRIEF', 'AQE_AI_OUTPUT', ...AGENT_VARIABLES];
const TEST_TASK = /(^|#)test(:|$)/;

function turboConfigIn(folder: string): string | undefined {
  return ['turbo.json', 'turbo.jsonc'].map((name) => path.join(folder, name)).find((file) => existsSync(file));
}

/** Finds the turbo.json of a Turborepo's root. A package's own turbo.json does not count, since it only extends the root's. */
export function rootTurboConfig(folder: string): string | undefined {
  const file = turboConfigIn(folder);
  return file && !/"extends"\s*:\s*\[\s*"\/\/"/.test(readOrEmpty(file)) ? file : undefined;
}

/** Turborepo 1 calls its tasks a pipeline. */
const sectionOf = (text: string): string => (jsonAt(text, ['pipeline']) ? 'pipeline' : 'tasks');

/** Lists, for each test task, the keys of its `env` and the variables that it lacks. `rootText` is given for a package's file. */
export function missingVariables(text: string, rootText = ''): { keys: string[]; missing: string[] }[] {
  const listAt = (keys: string[]): unknown[] => [jsonAt(text, keys) ?? []].flat();
  const section = sectionOf(text);
  // A package's task inherits each list from the root's task, unless it has that list itself.
  const inherits = (keys: string[]): boolean =>
    jsonAt(rootText, keys.slice(0, 2)) !== undefined &&
    (!jsonAt(text, keys) || listAt(keys).includes('$TURBO_EXTENDS$'));
  return Object.keys(jsonAt(text, [section]) ?? {})
    .filter((task) => TEST_TASK.test(task))
    .map((task) => [section, task, 'env'])
    .filter((keys) => !inherits(keys))
    .map((keys) => {
      const listed = [...listAt(keys), ...listAt(['globalEnv'])].map(String);
      const covers =
        (name: string) =>
        (given: string): boolean =>
          given.replace(/^!/, '') === name || (given.endsWith('*') && name.startsWith(given.slice(0, -1)));
      return { keys, missing: VARIABLES.filter((name) => !listed.some(covers(name))) };
    });
}

/** Returns the text of a turbo.json in which each test task has the variables. */
export function withVariables(text: string, rootText?: string): FileUpdate {
  const tasks = missingVariables(text, rootText);
  const lacking = tasks.filter(({ missing }) => missing.length);
  return {
    text: lacking.reduce((edited, { keys, missing }) => appendJson(edited, keys, missing), text),
    detail: tasks.length
      ? 'Test tasks get the mode and agent variables, so people and agents do not share cached output'
      : 'It has no test task that needs the mode and agent variables',
  };
}

/** Lets the mode and agent variables through to the test tasks, if the project is a Turborepo. */
export async function addTurboVariables(files: ProjectFiles, root: string, packages: string[]): Promise<void> {
  const rootFile = rootTurboConfig(root);
  if (!rootFile) return;
  const manualSteps = `Add these to the "env" of the task that runs the tests: ${inlineJson(VARIABLES)}`;
  await files.update(rootFile, manualSteps, (text = '') => withVariables(text));
  // What the packages inherit is unknown while the root's file cannot be edited.
  if (files.changes.at(-1)?.change === 'manual') return;
  for (const file of packages.flatMap((folder) => turboConfigIn(folder) ?? []))
    await files.update(file, manualSteps, (text = '') => withVariables(text, readOrEmpty(rootFile)));
}
