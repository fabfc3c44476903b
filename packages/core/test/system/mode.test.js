import { expect, test } from 'vitest';
import { detectAgent } from '../../src/system/mode.ts';

test.each([
  ['ANTIGRAVITY_AGENT', '1', true],
  ['CODEX_CI', '1', true],
  ['CODEX_CI', '0', false],
  ['JUNIE_DATA', '/tmp/junie', true],
  ['QWEN_CODE', '1', true],
  ['AGENT', 'amp', true],
  ['AGENT', 'build-7', false],
  ['PATH', '/home/ann/.pi/agent/bin:/usr/bin', true],
  ['EDITOR', '/opt/.devin/editor', true],
  ['EDITOR', '/home/devin/bin/vim', false],
  ['TERM_PROGRAM', 'kiro', true],
])('%s=%s', (name, value, isAgent) => {
  expect(detectAgent({ [name]: value }, false)).toBe(isAgent ? name : undefined);
});

test("a person's terminal in an editor is no agent", () => {
  const editor = { CLAUDECODE: '1', TERM_PROGRAM: 'vscode' };
  expect([detectAgent(editor, true), detectAgent(editor, false)]).toEqual([undefined, 'CLAUDECODE']);
  expect(detectAgent({ TERM_PROGRAM: 'kiro' }, true)).toBeUndefined();
});
