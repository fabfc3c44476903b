import { expect, test } from 'vitest';
import { detectAgent } from '../../src/system/mode.ts';
import { resolveOptions } from '../../src/system/options.ts';

test('a flag beats a TESTWIRE_ variable, which beats an AQE_ one, which beats the config', () => {
  const config = { version: '1.4.0' };
  const version = (env, flags) => resolveOptions({ config, env, flags }).version;
  const both = { AQE_OUTPUT_VERSION: '1.3.0', TESTWIRE_VERSION: '1.2.0' };
  expect([
    version(both, { version: '1.1.0' }),
    version(both),
    version({ ...both, TESTWIRE_VERSION: ' ' }),
    version({}),
  ]).toEqual(['1.1.0', '1.2.0', '1.3.0', '1.4.0']);
});

test('variables are read as their option is', () => {
  const env = {
    TESTWIRE_REDACT: 'OFF',
    TESTWIRE_STATE_DIR: 'false',
    TESTWIRE_BUDGET: '0',
    TESTWIRE_CRITICAL_PATHS: 'src/{a,b}/**, pay',
    AQE_AI_OUTPUT: 'Yes',
  };
  expect(resolveOptions({ env })).toMatchObject({
    redact: false,
    stateDir: false,
    budget: 0,
    criticalPaths: ['src/{a,b}/**', 'pay'],
    mode: 'ai',
  });
});

test('version 1.0.0 does not stream unless asked to', () => {
  expect(
    [{}, { stream: true }].map((more) => resolveOptions({ env: {}, config: { version: '1.0.0', ...more } }).stream),
  ).toEqual([false, true]);
});

test.each([
  [{ config: { budget: 1999 } }, /"budget" is "1999".*2000/],
  [{ config: { outputfile: 'x' } }, /"outputfile".*outputFile/],
  [{ config: { toString: 1 } }, /unknown option "toString"/],
  [{ config: 'ai' }, /must be an object/],
  [{ config: { fields: 'data.summary.nope' } }, /data\.summary\.nope.*data\.summary has total/],
  [{ config: { fields: 'status.length' } }, /status\.length/],
  [{ env: { AQE_AI_OUTPUT: 'maybe' } }, /AQE_AI_OUTPUT.*on\/off/],
  [{ config: { logs: 'some' }, env: { TESTWIRE_LOGS: 'all' } }, /"logs".*auto, all, none/],
  [{ flags: { progress: 'often' } }, /--progress.*file, test/],
])('%j is refused by name', (sources, message) => {
  expect(() => resolveOptions({ env: {}, ...sources })).toThrow(message);
});

test('fields reach through lists and causes', () => {
  expect(
    resolveOptions({ env: {}, config: { fields: ['data.failures.error.cause.others.message'] } }).fields,
  ).toHaveLength(1);
});

test("an agent is not seen in a variable that is off, or that people's terminals have", () => {
  expect(
    detectAgent({ CLAUDECODE: '0', AI_AGENT: 'False', OPENCODE: '', REPL_ID: 'x', CURSOR_TRACE_ID: 'x', CI: 'true' }),
  ).toBeUndefined();
  expect(detectAgent({ AI_AGENT: '0', CODEX_THREAD_ID: 'abc' })).toBe('CODEX_THREAD_ID');
});
