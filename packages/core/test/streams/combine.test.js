import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { StoredHistory } from '../../../history/src/run-history.ts';
import { jestSyntax } from '../../../jest-reporter/src/syntax.ts';
import { Run } from '../../src/engine/run.ts';
import { toDocument } from '../../src/formats/document.ts';
import { combineResults } from '../../src/streams/merge/combine.ts';
import { Rebase } from '../../src/streams/merge/rebase.ts';
import { resolveOptions } from '../../src/system/options.ts';

function cutRun() {
  const cwd = tmpdir();
  const settings = {
    cwd,
    options: resolveOptions({}),
    mode: 'quiet',
    runner: {},
    sinks: [],
    openHistory: (context) => new StoredHistory(context, { trial: true }),
  };
  const run = new Run(settings, { framework: 'jest', selection: '' });
  const [done, hanging] = ['done', 'hanging'].map((name) => ({ path: `${cwd}/${name}.test.js` }));
  for (const file of [done, hanging]) run.handle({ type: 'fileStarted', file });
  run.handle({ type: 'fileFinished', file: done, tests: [], problems: [], duration: 0 });
  run.handle({ type: 'end', ending: { failed: true, cut: { code: 'TIMED_OUT', cause: 'Timed out' } } });
  return run.result;
}

test('the unfinished files of a cut run are rebased and merged, and never printed', () => {
  const result = cutRun();
  expect(result.unfinishedFiles).toEqual(['hanging.test.js']);
  expect(JSON.stringify(toDocument(result))).not.toContain('unfinishedFiles');
  const parts = ['a', 'b'].map((label) => ({ label, result: new Rebase(label).result(result) }));
  expect(
    combineResults(parts, { errors: [], warnings: [], duration: 0, runnerFlags: jestSyntax.flags }).unfinishedFiles,
  ).toEqual(['a/hanging.test.js', 'b/hanging.test.js']);
});
