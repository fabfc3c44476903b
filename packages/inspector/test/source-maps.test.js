import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import vm from 'node:vm';
import { expect, onTestFinished, test } from 'vitest';
import { answersTo } from '../src/answers.ts';
import { Journal } from '../src/journal.ts';
import { Debugger } from '../src/probe/debugger.ts';
import { Scripts } from '../src/probe/scripts.ts';

const SOURCE = 'const a = 1;\nconst b = a;\n';

/** Loads `compiled` as the code of a file that holds SOURCE. */
function load(compiled) {
  const cwd = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'testwire-maps-')));
  const [file, entries, session] = [path.join(cwd, 'a.ts'), [], new Debugger(globalThis)];
  onTestFinished(() => {
    session.post('Debugger.disable');
    fs.rmSync(cwd, { recursive: true });
  });
  fs.writeFileSync(file, SOURCE);
  const plan = { cwd, journal: path.join(cwd, 'probe/journal'), targets: [] };
  const scripts = new Scripts(session, plan, (entry) => entries.push(entry));
  let id;
  session.on('Debugger.scriptParsed', (parsed) => {
    if (scripts.add(parsed) === file) id = parsed.scriptId;
  });
  session.post('Debugger.enable');
  vm.compileFunction(compiled, [], { filename: file })();
  return { file, entries, get: (options) => scripts.get(id, options) };
}

test('code that stands where it does in the source needs no map', () => {
  const { get, entries } = load(SOURCE);
  expect([get().offsetOf({ lineNumber: 1 }), entries]).toEqual([13, []]);
});

test('code that moved and has no map gives no line, and the answer says why', () => {
  const { file, get, entries } = load(`'use strict';\n${SOURCE}`);
  expect([get({ quietly: true }), get(), get()]).toEqual([undefined, undefined, undefined]);
  expect(entries).toEqual([{ type: 'unmapped', file }]);
  const lines = [{ type: 'started' }, ...entries, { type: 'placed', target: 0, line: null }];
  const journal = new Journal(lines.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
  const places = [{ target: { kind: 'line', file, line: 2 }, line: 2 }];
  expect(answersTo([{ kind: 'line', file: 'a.ts', real: file, subject: '2', places }], journal).points).toEqual([
    { at: 'a.ts:2', hits: 0, note: 'Not watched, because a.ts has no source map', samples: [] },
  ]);
});
