import { expect } from 'vitest';
import { ANY_RUNNER, asPerson, EACH_FAMILY, fails, passes, scenario } from '../support/project.js';

const init = async (p, ...args) => (await p.testwire(['init', ...args])).document;
const changes = ({ data }) => Object.fromEntries(data.files.map(({ path, change }) => [path, change]));
const detailOf = ({ data }, file) => data.files.find(({ path }) => path === file).detail;
const manifest = (name, test, more) => JSON.stringify({ name, scripts: { test }, ...more });
const removeConfig = (p) => p.remove(p.pick('jest.config.cjs', 'vitest.config.mjs'));

/** Says whether a run printed nothing but one brief, green line. */
const isBrief = ({ lines }) => lines.length === 1 && JSON.parse(lines[0]).ok && !JSON.parse(lines[0]).data;

scenario.vitestFirst('a project with no config gets one that its runner loads', async (p) => {
  removeConfig(p);
  p.write({ 'a.test.js': [p.pick('', "import { expect, test } from 'vitest';"), passes()] });
  expect(changes(await init(p))).toEqual({ [`${p.runner.family}.config.mjs`]: 'created', 'AGENTS.md': 'created' });
  expect(isBrief(await p.run())).toBe(true);
});

const SETTINGS = '.claude/settings.json';

/** Lays out a project with the files of two agents and of Turborepo, of which Codex's cannot be read. */
function withAgents(p) {
  p.configure({ reporters: ['default'] });
  p.write({
    'sub/a.test.js': passes(),
    'CLAUDE.md': '# Ours\n',
    '.codex/hooks.json': '{',
    'turbo.json': '{"tasks":{"test":{}}}',
  });
  p.commit();
}

/** Returns what `status` says of the parts that `init` sets up, and its last advice. */
async function parts(p) {
  const { data, actionSuggestions } = (await p.testwire(['status'])).document;
  const own = data.dependencies.optional.filter(({ service }) => /instructions|hook|turbo/.test(service));
  return [own.map(({ service, status }) => `${service} ${status}`).join(), actionSuggestions.at(-1).steps.at(-1)];
}

async function initialised(p) {
  withAgents(p);
  await init(p, '--hook');
  p.commit();
}

scenario(
  'status names what init would set up for the agents that it finds',
  async (p) => {
    withAgents(p);
    expect(await parts(p)).toEqual([
      'instructions missing,claude-hook missing,codex-hook broken,turbo-env missing',
      'To set up instructions, claude-hook, turbo-env: npx testwire init --hook',
    ]);
  },
  ANY_RUNNER,
);

scenario(
  'init serves the agents that it finds, as its dry run says, and leaves a broken file alone',
  async (p) => {
    withAgents(p);
    const dry = await init(p, '--hook', '--dry-run');
    expect([dry.headline, p.git('status', '--short')]).toEqual([
      '5 files would change; to be edited by hand: .codex/hooks.json',
      '',
    ]);
    const done = await init(p, '--hook');
    expect([done.status, done.data, p.read('.codex/hooks.json')]).toEqual(['warning', dry.data, '{']);
    expect((await parts(p))[0]).toBe(
      'instructions configured,claude-hook configured,codex-hook broken,turbo-env configured',
    );
  },
  ANY_RUNNER,
);

scenario(
  'status warns of a stop hook that has no prompt hook',
  async (p) => {
    await initialised(p);
    const { Stop } = JSON.parse(p.read(SETTINGS)).hooks;
    p.write({ [SETTINGS]: JSON.stringify({ hooks: { Stop } }) });
    expect((await p.testwire(['status'])).document.warnings[0].message).toContain('has no prompt hook');
  },
  ANY_RUNNER,
);

scenario(
  'init changes nothing twice, also from a subfolder',
  async (p) => {
    await initialised(p);
    const again = await p.testwire(['init', '--hook', '--agent', 'Claude'], { ...asPerson, cwd: 'sub' });
    expect(again.stdout).toMatch(/No file changed: nothing is missing.*unchanged {2}\.\.\/CLAUDE\.md/s);
    expect(p.git('status', '--short')).toBe('');
  },
  ANY_RUNNER,
);

scenario(
  'the hook that init writes works from a subfolder',
  async (p) => {
    await initialised(p);
    p.write({ 'sub/a.test.js': fails('passes') });
    const { command } = JSON.parse(p.read(SETTINGS)).hooks.Stop[0].hooks[0];
    const answer = await p.shell(command, {
      cwd: 'sub',
      input: JSON.stringify({ session_id: 's', cwd: p.path('sub') }),
    });
    expect(JSON.parse(answer.stdout).decision).toBe('block');
  },
  ANY_RUNNER,
);

for (const [what, args, files, said] of [
  ['an unknown agent', ['--agent', 'hal'], {}, 'one of claude,'],
  ['an unknown script', ['--script', 'none'], {}, 'has no such script'],
  ['a package.json that cannot be read', [], { 'package.json': '{' }, 'package.json cannot be read'],
])
  scenario(
    `init refuses ${what}`,
    async (p) => {
      withAgents(p);
      p.write(files);
      expect(await p.testwire(['init', ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(said) });
    },
    ANY_RUNNER,
  );

scenario.vitestFirst(
  "each package's own config is edited, and keeps the reporters that it inherits",
  async (p) => {
    const { family } = p.runner;
    removeConfig(p);
    const inherited = p.pick('summary', 'dot');
    const named = p.pick('jest -c conf/unit.cjs --reporters=default', 'vitest run -c conf/unit.mjs --reporter=dot');
    const config = p.pick('jest.config.cjs', 'vitest.config.mjs');
    p.write({
      'package.json': manifest('root', undefined, { workspaces: ['*'], devDependencies: { [family]: '*' } }),
      'base.cjs': `module.exports = ${JSON.stringify(p.pick({ reporters: [inherited] }, { test: { globals: true, reporters: inherited } }))};`,
      'heir/package.json': manifest('heir', family),
      'heir/a.test.js': passes(),
      [`heir/${config}`]: p.pick(
        "const base = require('../base.cjs');\nmodule.exports = { ...base, transform: {} };",
        "import { mergeConfig } from 'vitest/config';\nimport base from '../base.cjs';\nexport default mergeConfig(base, {});",
      ),
      'named/package.json': manifest('named', named),
      [`named/conf/unit.${p.pick('cjs', 'mjs')}`]: p.pick('module.exports = {};', 'export default {};'),
      'overridden/package.json': manifest('overridden', family),
      [`overridden/${config}`]: p.pick(
        "module.exports = { reporters: ['default'], ...require('../base.cjs') };",
        "import base from '../base.cjs';\nexport default { test: { reporters: ['default'], ...base.test } };",
      ),
      'wrapped/package.json': manifest('wrapped', 'react-scripts test', { devDependencies: { [family]: '*' } }),
      'untested/package.json': manifest('untested'),
    });
    const overridden = p.read(`overridden/${config}`);
    const done = await init(p);
    expect(changes(done)).toEqual({
      [`heir/${config}`]: 'edited',
      [`named/conf/unit.${p.pick('cjs', 'mjs')}`]: 'edited',
      'named/package.json': 'manual',
      [`overridden/${config}`]: 'manual',
      [`wrapped/${family}.config.mjs`]: 'manual',
      'AGENTS.md': 'created',
    });
    expect(p.read(`overridden/${config}`)).toBe(overridden);
    expect(detailOf(done, `overridden/${config}`)).toMatch(/Add \['.*', \{ brief: true \}\] to (test\.)?reporters$/);
    expect(detailOf(done, `wrapped/${family}.config.mjs`)).toMatch(/Use testwire run, which reports with no change/);
    expect(detailOf(done, 'named/package.json')).toMatch(/add --reporters?=@testwire\/\w+-reporter to it$/);
    const run = await p.run([], { cwd: 'heir' });
    expect([isBrief(run), run.stderr]).toEqual([true, expect.stringMatching(p.pick(/^Test Suites: 1 passed/m, /·/))]);
    const { required } = (await p.testwire(['status'], { cwd: 'named' })).document.data.dependencies;
    expect(required[1]).toEqual({ service: `${family}-reporter`, status: 'configured' });
  },
  EACH_FAMILY,
);

scenario.jestFirst(
  'a config with projects takes the reporter for them, and other packages get their own',
  async (p) => {
    const { family } = p.runner;
    const projects = [p.pick('<rootDir>/libs/*', 'libs/*')];
    const config = p.pick('jest.config.cjs', 'vitest.config.mjs');
    p.configure({ reporters: null, [family]: { projects } });
    p.write({
      'package.json': manifest('root', family, { workspaces: ['libs/*', 'app'] }),
      'libs/a/package.json': manifest('a', family),
      'libs/a/a.test.js': passes(),
      [`libs/a/${config}`]: p.pick(
        'module.exports = { transform: {} };',
        "import { defineProject } from 'vitest/config';\nexport default defineProject({ test: { globals: true } });",
      ),
      'libs/bare/package.json': manifest('bare', family),
      'app/package.json': manifest('app', family, p.pick({ jest: {} }, {})),
      'app/vite.config.js': 'export default {};',
    });
    expect(changes(await init(p))).toEqual({
      [config]: 'edited',
      [`libs/a/${config}`]: 'unchanged',
      [p.pick('app/package.json', 'app/vite.config.js')]: 'edited',
      'AGENTS.md': 'created',
    });
    expect(isBrief(await p.run())).toBe(true);
  },
  EACH_FAMILY,
);
