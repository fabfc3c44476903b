import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { RunEvent, TestRef } from '@testwire/core/model';
import { attempt } from '@testwire/core/util';
import { toRawError } from './errors.ts';

// A worker in an endless synchronous loop never sends its last batch of events, so no reporter can name the test.
// For `testwire run --timeout` a setup file has each worker write down every test as it starts and ends.

interface Note extends TestRef {
  path: string;
  project?: string;
  /** This is absent in the note for the start of a test. */
  state?: string;
  errors?: unknown[];
}

/** Returns the path of the setup file. */
export function writeSetupFile(folder: string): string {
  const file = path.join(folder, 'setup.mjs');
  writeFileSync(
    file,
    `import { beforeEach } from 'vitest';
import { createRequire } from 'node:module';
const require = createRequire(${JSON.stringify(file)});
const { openSync, writeSync } = require('node:fs');
const name = process.pid + '-' + require('node:worker_threads').threadId + '.note';
const fd = (process[Symbol.for('testwire.notes')] ??= openSync(${JSON.stringify(folder + path.sep)} + name, 'a'));
const { stringify } = JSON;
const namesakes = new Map();
function note(value) {
  try {
    writeSync(fd, stringify(value) + '\\n');
  } catch {}
}
beforeEach(({ task, onTestFinished }) => {
  const suites = [];
  for (let suite = task.suite; suite; suite = suite.suite) suites.unshift(suite.name);
  const key = stringify([suites, task.name]);
  const ids = [...new Set([...(namesakes.get(key) ?? []), task.id])];
  namesakes.set(key, ids);
  const test = { path: task.file.filepath, project: task.file.projectName || undefined, suites, name: task.name, occurrence: ids.indexOf(task.id) };
  note(test);
  onTestFinished(() => {
    const errors = task.result?.errors?.map(({ name, message, stack, diff }) => ({ name, message, stack, diff }));
    note({ ...test, state: task.fails ? 'unknown' : String(task.result?.state), errors });
  });
});
`,
  );
  return file;
}

function toEvent({ path: file, project, state, errors, ...test }: Note): RunEvent {
  const ref = { path: file, project };
  if (state === undefined) return { type: 'testStarted', file: ref, test };
  const status = state === 'pass' ? 'passed' : state === 'fail' ? 'failed' : 'skipped';
  return {
    type: 'testFinished',
    file: ref,
    test: { ...test, status, duration: 0, errors: errors?.map((error) => toRawError(error)) },
  };
}

/** Returns the last note about each test. */
export function readNotes(folder: string): RunEvent[] {
  const last = new Map<string, Note>();
  for (const name of readdirSync(folder).filter((entry) => entry.endsWith('.note'))) {
    // What follows the last line break was cut by the kill.
    for (const line of readFileSync(path.join(folder, name), 'utf8').split('\n').slice(0, -1)) {
      // A line may be incomplete, for example because the disk is full.
      const note = attempt(() => JSON.parse(line) as Note);
      if (note) last.set(JSON.stringify([note.path, note.project, note.suites, note.name, note.occurrence]), note);
    }
  }
  return [...last.values()].map(toEvent);
}
