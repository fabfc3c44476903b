import { openSync, unlinkSync, writeSync } from 'node:fs';
import { attempt } from '@testwire/core/util';
import type { ChildLogEntry } from './children.ts';
import type { RunnerTraits } from './exceptions.ts';
import { NATIVE_CODE, watchNativeModules } from './native-code.ts';
import { HOST, Recorder } from './recorder.ts';
import type { ChildStart } from './settings.ts';
import type { TestObservations } from './test-file.ts';

// This is built into a file of its own, which a test's Node child or worker thread loads first.

// The child's code may spy on these functions later, so they are taken now.
const [unlink, write] = [unlinkSync, writeSync];

const NOTHING = /(?!)/;
const TRAITS: RunnerTraits = {
  hasSandbox: false,
  worker: NOTHING,
  ownCode: NOTHING,
  loader: NOTHING,
  ownFiles: NOTHING,
};

export function startChild({ settings, log, own }: ChildStart): void {
  const descriptor = openSync(log, 'a');
  const recorder = new Recorder({ ...settings, countsFunctions: false, unrecorded: [] }, TRAITS, true);
  const test = recorder.seen.test as TestObservations;
  test.merge(own);
  const takeAdded = test.follow();
  let [last, awaitsExit] = ['', false];
  recorder.afterWork = () => {
    const { served, hasChildren } = recorder;
    const [added, state] = [takeAdded(), `${served} ${hasChildren}`];
    if (!added && state === last) return;
    last = state;
    const line: ChildLogEntry = { ...added, served, hasChildren };
    const bytes = Buffer.from(`${JSON.stringify(line)}\n`);
    if (attempt(() => write(descriptor, bytes)) !== bytes.length) attempt(() => unlink(log));
    if (hasChildren && !awaitsExit) process.on('exit', () => recorder.collectChildren());
    awaitsExit ||= hasChildren;
  };
  watchNativeModules(() => recorder.guarded(() => recorder.seen.unseen(NATIVE_CODE)));
  recorder.begin(HOST, '');
}
