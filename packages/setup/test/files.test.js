import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { REPO } from '../../../test/support/runners.js';
import { agentsIn, CODING_AGENTS } from '../src/agents.ts';
import { ProjectFiles } from '../src/edit/project-files.ts';
import { Refusal } from '../src/edit/refusal.ts';
import { hasInstructions } from '../src/instruction-files.ts';
import { addInstructions } from '../src/instructions.ts';
import { instructionsBlock } from '../src/instructions-text.ts';
import { addStopHook } from '../src/stop-hook.ts';
import { withVariables } from '../src/turborepo.ts';

const BLOCK = `${instructionsBlock()}\n`;
const BLOCK_OF_0_1 = [
  '<!-- testwire:start -->\n## Tests\n',
  'Run `pnpm exec testwire run --json --brief [files]`. Its last line is JSON, and tests pass only if `ok` is true. If not:\n',
  '1. Read `data.failures` and `data.suspects`.',
  '2. If the cause is unclear, `pnpm exec testwire why` finds the edit that broke them, and `pnpm exec testwire inspect <test>` shows variables.',
  '3. Fix the cause, then `pnpm exec testwire run --json --brief --failed`.\n',
  'Run all tests before you finish.\n<!-- testwire:end -->\n',
].join('\n');
const LONG = `${'x'.repeat(32_500)}\n`;

/** Makes a project in a folder that has room beside it. A file's content may be `{ to }`, which makes a link. */
function project(contents) {
  const outer = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'testwire-init-')));
  onTestFinished(() => fs.rmSync(outer, { recursive: true }));
  const root = path.join(outer, 'project');
  const at = (name) => path.join(root, name);
  for (const [name, content] of Object.entries({ 'package.json': '{}', ...contents })) {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    if (content.to) fs.symlinkSync(content.to, at(name));
    else fs.writeFileSync(at(name), content);
  }
  const files = new ProjectFiles(root, root, false);
  const outcomes = () =>
    files.changes.map(({ path, change, detail }) => `${path} ${change === 'manual' ? detail.split('. ')[0] : change}`);
  return { root, at, files, outcomes, read: (name) => fs.readFileSync(at(name), 'utf8') };
}

test('the instructions teach the loop in under 150 tokens, whatever starts the command', () => {
  const { encode } = createRequire(path.join(REPO, 'bench/package.json'))('gpt-tokenizer/encoding/o200k_base');
  for (const launcher of ['npx', 'pnpm exec', 'yarn -s', 'yarn run -T -B'])
    expect(encode(`${instructionsBlock(`${launcher} testwire`)}\n`).length).toBeLessThan(150);
  expect(BLOCK).toMatch(/testwire run --affected.*testwire why.*testwire inspect/s);
});

test.each([
  [{}, { 'AGENTS.md': BLOCK }],
  [
    { 'AGENTS.md': `A\n${BLOCK_OF_0_1}B\n`.replaceAll('\n', '\r\n') },
    { 'AGENTS.md': `A\n${BLOCK}B\n`.replaceAll('\n', '\r\n') },
  ],
  [
    { 'CLAUDE.md': '\ufeff# Ours\r\nKept' },
    { 'AGENTS.md': BLOCK, 'CLAUDE.md': `\ufeff# Ours\r\nKept\r\n\r\n${BLOCK.replaceAll('\n', '\r\n')}` },
  ],
  [{ 'AGENTS.md': 'A\n', 'CLAUDE.md': { to: 'AGENTS.md' } }, { 'AGENTS.md': `A\n\n${BLOCK}` }],
  [{ 'CLAUDE.md': 'C\n', 'AGENTS.md': { to: 'CLAUDE.md' } }, { 'AGENTS.md': `C\n\n${BLOCK}` }],
  [{ '.claude/CLAUDE.md': 'See @../AGENTS.md\n' }, { 'AGENTS.md': BLOCK }],
  [
    { 'GEMINI.md': '', 'AGENTS.md': '' },
    { 'AGENTS.md': BLOCK, 'GEMINI.md': BLOCK },
  ],
  [{ 'AGENTS.md': BLOCK.replace('Tests', 'Mine') }, { 'AGENTS.md': BLOCK.replace('Tests', 'Mine') }],
  [{ 'CLAUDE.local.md': 'L' }, { 'AGENTS.md': BLOCK, 'CLAUDE.md': '@AGENTS.md\n' }],
  [
    { '../CLAUDE.md': 'P', '.claude/settings.json': '' },
    { 'AGENTS.md': BLOCK, 'CLAUDE.md': '@AGENTS.md\n' },
  ],
  [{ 'AGENTS.override.md': 'O\n' }, { 'AGENTS.md': BLOCK, 'AGENTS.override.md': `O\n\n${BLOCK}` }],
  [{ 'AGENTS.md': `---\na: 1\n---\n${LONG}` }, { 'AGENTS.md': `---\na: 1\n---\n${BLOCK}\n${LONG}` }],
  [{ 'AGENTS.md': `${LONG}${BLOCK}Z\n` }, { 'AGENTS.md': `${BLOCK}\n${LONG}\nZ\n` }],
])('each file that an agent reads has the instructions once, and links stay links: %#', async (given, expected) => {
  const { root, at, files, read } = project(given);
  for (const _ of [1, 2]) await addInstructions(files, root, agentsIn(root), 'npx testwire');
  expect(Object.fromEntries(files.changes.map(({ path }) => [path, read(path)]))).toEqual(expected);
  expect(hasInstructions(root, agentsIn(root))).toBe(true);
  for (const [name, { to }] of Object.entries(given)) if (to) expect(fs.readlinkSync(at(name))).toBe(to);
});

test('a file is written whole or left as it was, and only inside the project', async () => {
  const { root, at, files, outcomes, read } = project({
    '../theirs/a': 'old',
    out: { to: '../theirs/a' },
    folder: { to: '../theirs' },
    nowhere: { to: 'gone' },
    'node_modules/a': 'old',
    locked: 'old',
    utf16: Buffer.from('\ufeffold', 'utf16le'),
    huge: 'x'.repeat(2_000_001),
    script: 'old',
    doubted: '\ufeffold',
    raced: 'old',
    blocked: 'old',
  });
  fs.chmodSync(at('locked'), 0o444);
  fs.chmodSync(at('script'), 0o751);
  const edit = { text: 'new', detail: '' };
  for (const name of ['out', 'folder/b', 'nowhere', 'node_modules/a', 'locked', 'utf16', 'huge', 'blocked/a', 'script'])
    await files.update(at(name), '', () => edit);
  await files.update(at('doubted'), '', () => ({ ...edit, confirm: () => Promise.reject(new Refusal('it failed')) }));
  await files.update(at('raced'), '', () => fs.writeFileSync(at('raced'), 'theirs') ?? edit);
  expect(outcomes().map((line) => line.replace('Left alone because ', ''))).toEqual([
    'out it lies outside the project, or is a link to a file that does',
    'folder/b it lies outside the project, or is a link to a file that does',
    'nowhere it is a link that leads nowhere',
    'node_modules/a it lies outside the project, or is a link to a file that does',
    'locked it is read-only',
    'utf16 it is not saved as UTF-8',
    'huge it is over 2000000 bytes',
    'blocked/a it cannot be read or written (ENOTDIR)',
    'script edited',
    'doubted it failed',
    'raced another program changed it meanwhile',
  ]);
  expect(['out', 'locked', 'script', 'doubted', 'raced'].map(read)).toEqual([
    'old',
    'old',
    'new',
    '\ufeffold',
    'theirs',
  ]);
  expect(fs.statSync(at('script')).mode & 0o777).toBe(0o751);
  expect([fs.readdirSync(at('../theirs')), fs.readdirSync(root).filter((name) => name.endsWith('.tmp'))]).toEqual([
    ['a'],
    [],
  ]);
});

test("each agent's hook has that agent's shape, and a limit below the agent's", async () => {
  const theirs = { hooks: [{ type: 'command', command: 'lint' }] };
  const { root, files, read, outcomes } = project({
    '.git/HEAD': '',
    'node_modules/.bin/testwire': '',
    '.claude/settings.json': JSON.stringify({ model: 'x', hooks: { Stop: [theirs] } }, null, '\t'),
    '.cursor/hooks.json': '{}',
    '.gemini/settings.json': '// mine\n{}',
  });
  for (const agent of [...CODING_AGENTS, ...CODING_AGENTS]) await addStopHook(files, root, agent, ['npx', 'testwire']);
  expect(outcomes().slice(5).join()).not.toMatch(/edited|created/);
  const top = '$(git rev-parse --show-toplevel)';
  const short = (text) => text.replace(/ && testwire=.*?exec \\"\$testwire\\"(.*?); echo '.*?'/g, '$1');
  const hooks = (folder, more, unit = 1) =>
    [
      [' --timeout 270s', 300],
      ['', 30],
    ].map(([args, limit]) => ({
      hooks: [{ type: 'command', command: `cd "${folder}" hook${args}`, timeout: limit * unit, ...more }],
    }));
  const [claude, codex] = [hooks(`\${CLAUDE_PROJECT_DIR:-${top}}`), hooks(top)];
  const gemini = hooks(`\${GEMINI_PROJECT_DIR:-${top}}`, { name: 'testwire' }, 1000);
  const [stop, prompt] = [`cd "${top}" hook --timeout 270s --agent`, `cd "${top}" hook --agent`];
  expect(CODING_AGENTS.map(({ hook }) => JSON.parse(short(read(hook.file)).replace('// mine', '')))).toEqual([
    { model: 'x', hooks: { Stop: [theirs, claude[0]], UserPromptSubmit: [claude[1]] } },
    { hooks: { Stop: [codex[0]], UserPromptSubmit: [codex[1]] } },
    {
      version: 1,
      hooks: {
        stop: [{ command: `${stop} cursor`, timeout: 300, loop_limit: null }],
        beforeSubmitPrompt: [{ command: `${prompt} cursor`, timeout: 30 }],
      },
    },
    { hooks: { AfterAgent: [gemini[0]], BeforeAgent: [gemini[1]] } },
    {
      version: 1,
      hooks: {
        agentStop: [{ type: 'command', bash: `${stop} copilot`, timeoutSec: 300 }],
        userPromptSubmitted: [{ type: 'command', bash: `${prompt} copilot`, timeoutSec: 30 }],
      },
    },
  ]);
  expect(read('.claude/settings.json')).not.toMatch(/^\t* /m);
});

test('an earlier hook is upgraded with its flags, finds testwire from a worktree, and says so if it cannot', async () => {
  const earlier =
    'cd "$(git rev-parse --show-toplevel)" && node_modules/.bin/testwire hook --timeout 9m --agent cursor';
  const manualSteps = { hooks: [{ type: 'command', command: 'npx testwire hook --state-dir=s && lint' }] };
  const { root, at, files, read, outcomes } = project({
    'node_modules/.bin/testwire': '#!/bin/sh\nprintf "%s|" "$PWD" "$@"',
    '.cursor/hooks.json': JSON.stringify({ hooks: { stop: [{ command: earlier, timeout: 600, loop_limit: 3 }] } }),
    '.codex/hooks.json': JSON.stringify({ hooks: { Stop: [manualSteps] } }),
  });
  const sh = (command, folder = '.') => execSync(command, { cwd: at(folder), encoding: 'utf8', stdio: 'pipe' });
  sh(
    'chmod +x node_modules/.bin/* && git init -q && git -c user.name=t -c user.email=t@example.test commit -qm a --allow-empty',
  );
  sh('git worktree add -q ../tree');
  const [, codex, cursor] = CODING_AGENTS;
  const add = async (agent, script) => {
    await addStopHook(files, root, agent, ['npx', 'testwire'], script);
    return JSON.parse(read(agent.hook.file)).hooks;
  };
  await add(cursor, { script: 'unit' });
  await add(cursor, { command: "a 'b' && c" });
  const { stop, beforeSubmitPrompt } = await add(cursor);
  expect([stop, beforeSubmitPrompt]).toMatchObject([[{ timeout: 600, loop_limit: null }], [{ timeout: 30 }]]);
  const args = "|hook|--timeout|9m|--agent|cursor|--command|a 'b' && c|";
  expect([sh(stop[0].command, '.cursor'), sh(stop[0].command, '../tree')]).toEqual([root + args, at('../tree') + args]);

  const { Stop, UserPromptSubmit } = await add(codex);
  expect([Stop, sh(UserPromptSubmit[0].hooks[0].command)]).toEqual([[manualSteps], `${root}|hook|--state-dir=s|`]);
  await add(codex, { script: 'unit' });
  expect(outcomes().map((line) => line.replace(/^\S+ /, ''))).toEqual([
    ...['edited', 'edited', 'unchanged', 'edited'],
    'Left alone because its stop hook was written by hand, and lacks --script unit',
  ]);

  fs.rmSync(at('node_modules'), { recursive: true });
  expect([stop, beforeSubmitPrompt].map(([{ command }]) => JSON.parse(sh(command, '../tree')))).toEqual([
    { systemMessage: expect.stringContaining('not checked') },
    {},
  ]);
});

test.each([
  ['{\n"a": 1,\n}', 'it does not parse as JSON (PropertyNameExpected at line 3)'],
  ['// mine\n{}', 'it does not parse as JSON (InvalidCommentToken at line 1)'],
  ['[]', 'it does not hold a JSON object'],
  ['{"hooks":[]}', 'its "hooks" is not an object'],
  ['{"hooks":{"Stop":{}}}', 'its "hooks.Stop" is not a list'],
])('settings that the agent could not read are kept: %j', async (text, reason) => {
  const { root, files, read, outcomes } = project({ '.claude/settings.json': text });
  await addStopHook(files, root, CODING_AGENTS[0], ['npx', 'testwire']);
  expect([outcomes(), read('.claude/settings.json')]).toEqual([
    [`.claude/settings.json Left alone because ${reason}`],
    text,
  ]);
});

test("a Turborepo's test tasks get the variables that they neither list nor inherit", () => {
  const edit = (config, root) => JSON.parse(withVariables(JSON.stringify(config), root && JSON.stringify(root)).text);
  const root = { tasks: { build: {}, test: { env: ['CI', 'TESTWIRE_*', '!OPENCODE'] }, 'web#test:e2e': {} } };
  const { tasks } = edit(root);
  expect([tasks.build, tasks.test.env.slice(0, 5)]).toEqual([
    {},
    ['CI', 'TESTWIRE_*', '!OPENCODE', 'AQE_AI_OUTPUT', 'AI_AGENT'],
  ]);
  expect(tasks.test.env).not.toContain('OPENCODE');
  expect(tasks['web#test:e2e'].env).toEqual(expect.arrayContaining(['TESTWIRE_MODE', 'CLAUDECODE']));
  expect(edit({ tasks })).toEqual({ tasks });
  expect(edit({ pipeline: { test: {} } }).pipeline.test.env).toContain('TESTWIRE_MODE');
  const has = (own) =>
    Object.values(edit({ extends: ['//'], tasks: own }, root).tasks)[0].env?.includes('AI_AGENT') ?? false;
  const owns = [{ test: {} }, { test: { env: ['$TURBO_EXTENDS$'] } }, { test: { env: ['A'] } }, { 'test:own': {} }];
  expect(owns.map(has)).toEqual([false, false, true, true]);
});
