import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { codes } from '../support/child.js';
import { ANY_RUNNER, asPerson, EACH_FAMILY, fails, passes, quickScenario as scenario } from '../support/project.js';

const service = ({ data: { dependencies } }, name) =>
  [...dependencies.required, ...dependencies.optional].find((entry) => entry.service === name);

/** Replaces the project's packages with these of them, and returns a way to call the command from outside. */
function keepOnly(p, names) {
  const modules = realpathSync(p.path('node_modules'));
  p.remove('node_modules');
  mkdirSync(p.path('node_modules'));
  for (const name of names) symlinkSync(path.join(modules, name), p.path(`node_modules/${name}`));
  return (options) =>
    p.spawn(process.execPath, [path.join(modules, 'testwire/bin/testwire.js'), 'status'], options).exited;
}

scenario.vitestFirst(
  'a working project is healthy, with its options and the figures of its history',
  async (p) => {
    p.configure({ options: { stateDir: 'state', logs: 'all' } });
    for (const content of [fails(), passes()]) {
      p.write({ 'a.test.js': content });
      await p.run();
    }
    p.commit();
    const { code, document } = await p.testwire(['status'], { env: { TESTWIRE_PROGRESS: 'none' } });
    expect([code, document.status, document.warnings]).toEqual([0, 'success', []]);
    expect(document.data).toMatchObject({
      agent: {
        health: 'healthy',
        capabilities: ['run', 'coverage', 'history', 'suspects'],
        stats: { totalExecutions: 2, successRate: 50 },
      },
      configuration: { mode: 'ai', modeReason: 'auto: AI_AGENT shows an agent', logs: 'all', progress: 'none' },
    });
    expect(service(document, p.runner.family).version).toMatch(new RegExp(`^${p.runner.major}\\.`));
    expect(service(document, `${p.runner.family}-reporter`).status).toBe('configured');
    expect(document.actionSuggestions.map(({ action }) => action)).toEqual(['agent_ready']);
  },
  EACH_FAMILY,
);

scenario(
  'no config, git or coverage provider is needed, and nothing is created',
  async (p) => {
    p.configure({ reporters: null });
    p.write({ 'a.test.js': passes() });
    const { document } = await keepOnly(p, ['vitest'])({ env: { PATH: '' } });
    expect(document.data.agent).toMatchObject({ health: 'healthy', capabilities: ['run', 'history'] });
    expect(document.data.agent.stats).toEqual({ totalExecutions: 0 });
    expect(['git', '@vitest/coverage-v8', 'vitest-reporter'].map((name) => service(document, name).status)).toEqual([
      'missing',
      'missing',
      'via_testwire_run',
    ]);
    expect(p.exists('.testwire')).toBe(false);
    const [{ steps, automation }] = document.actionSuggestions;
    expect(steps[1]).toMatch(/npm i -D @vitest\/coverage-v8@4\./);
    expect((await p.shell(automation.command)).complete().ok).toBe(true);
  },
  ANY_RUNNER,
);

scenario(
  "a missing runner is mended with the project's package manager",
  async (p) => {
    const status = keepOnly(p, []);
    const { code, document } = await status();
    expect([code, document.status, document.data.agent.health]).toEqual([1, 'error', 'unhealthy']);
    expect(document.actionSuggestions).toMatchObject([{ action: 'fix_setup', automation: { command: 'npm i' } }]);
    p.write({ 'package.json': '{}', 'pnpm-lock.yaml': '' });
    expect((await status()).document.errors[0].message).toMatch(/Neither Jest nor Vitest.*pnpm add -D vitest$/);
  },
  ANY_RUNNER,
);

scenario(
  'a runner that is too old is unhealthy; one that is too new, or wants a newer Node, is degraded',
  async (p) => {
    const status = keepOnly(p, []);
    const config = JSON.stringify({ configs: [], globalConfig: {} }, null, 2);
    const install = (manifest) =>
      p.write({
        'node_modules/jest/package.json': JSON.stringify({ name: 'jest', bin: 'bin.js', ...manifest }),
        'node_modules/jest/bin.js': `console.log(${JSON.stringify(config)});`,
      });
    install({ version: '29.6.4' });
    const old = (await status()).document;
    expect([old.data.agent.health, service(old, 'jest').status]).toEqual(['unhealthy', 'unsupported']);
    expect(old.actionSuggestions[0].automation.command).toBe("npm i -D 'jest@^29.7.0'");
    install({ version: '99.0.0', engines: { node: '^98.1.0 || >=100' } });
    const { code, document } = await status();
    expect([code, document.data.agent.health]).toEqual([0, 'degraded']);
    expect(document.warnings.map(({ details }) => details)).toEqual([
      expect.stringContaining('Upgrade testwire'),
      'Switch to Node 98 or later',
    ]);
  },
  ANY_RUNNER,
);

scenario.vitestFirst(
  'every bad option is a fault with its fix, and so is a config that does not load',
  async (p) => {
    p.configure({ options: { mode: 'loud', colour: true, logs: 'none' } });
    const { code, document } = await p.testwire(['status']);
    expect([code, document.data.agent.health, document.data.configuration.logs]).toEqual([1, 'unhealthy', 'none']);
    expect(document.errors.map(({ message }) => message)).toEqual([
      expect.stringMatching(/"loud", but must be one of auto, ai, human\. Correct or remove the reporter's "mode"/),
      expect.stringMatching(/unknown option "colour"/),
    ]);
    p.write({ [p.pick('jest.config.cjs', 'vitest.config.mjs')]: 'throw new Error("no " + process.env.API_TOKEN);' });
    const broken = (await p.testwire(['status'], { env: { API_TOKEN: 'not-a-real-token' } })).document;
    expect(broken.headline).toBe(`Not ready: The ${p.runner.family} config does not load: Error: no [redacted]`);
    const shown = await p.shell(broken.actionSuggestions[0].automation.command);
    expect(shown.stderr).toContain('no undefined');
  },
  EACH_FAMILY,
);

scenario(
  'a reporter that is listed but not installed is a fault',
  async (p) => {
    const { document } = await keepOnly(p, ['vitest'])();
    expect(service(document, 'vitest-reporter').status).toBe('broken');
    expect(document.errors[0].message).toContain('Install @testwire/vitest-reporter');
  },
  ANY_RUNNER,
);

scenario(
  'a state folder that cannot be made degrades; one that is turned off does not',
  async (p) => {
    p.write({ '.testwire': 'a file' });
    const { code, document } = await p.testwire(['status']);
    expect([code, document.data.agent.health, codes(document.warnings)]).toEqual([
      0,
      'degraded',
      ['STATE_UNAVAILABLE'],
    ]);
    expect(document.warnings[0].message).toContain('.testwire is a file');
    const off = (await p.testwire(['status', '--state-dir', 'false'])).document;
    expect([off.data.agent.health, service(off, 'state').status]).toEqual(['healthy', 'disabled']);
  },
  ANY_RUNNER,
);

scenario(
  'the mode is that of a test run, with the reason for it',
  async (p) => {
    const { stdout } = await p.testwire(['status'], asPerson);
    expect(stdout).toMatch(/^testwire success Ready: vitest 4/);
    expect(stdout).toMatch(/mode +human \(auto: no agent is detected\)/);
    const forced = await p.testwire(['status', '--json'], { env: { AQE_AI_OUTPUT: '0' } });
    expect(forced.document.data.configuration).toMatchObject({ mode: 'human', modeReason: 'set by AQE_AI_OUTPUT' });
    p.configure({ options: { mode: 'ai' } });
    const configured = await p.testwire(['status'], asPerson);
    expect(configured.document.data.configuration.modeReason).toBe("set by the runner's config");
  },
  ANY_RUNNER,
);

scenario(
  'a repository that git refuses for its owner is named, with the command that trusts it',
  async (p) => {
    p.commit();
    const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1', GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
    const { status, data, warnings } = (await p.testwire(['status'], { env })).document;
    expect([status, data.agent.capabilities.includes('suspects')]).toEqual(['success', false]);
    expect(data.dependencies.optional.find(({ service }) => service === 'git').status).toBe('refused');
    expect(warnings).toMatchObject([
      { message: expect.stringContaining('dubious ownership'), details: expect.stringContaining('safe.directory /') },
    ]);
  },
  ANY_RUNNER,
);

scenario(
  'an old runner that another package brings along is named, with no advice to add one',
  async (p) => {
    const status = keepOnly(p, []);
    p.write({
      'package.json': JSON.stringify({ scripts: { test: 'kit test' }, dependencies: { kit: '5' } }),
      'node_modules/kit/package.json': JSON.stringify({ bin: 'kit.js', dependencies: { jest: '27' } }),
      'node_modules/kit/node_modules/jest/package.json': JSON.stringify({ bin: 'bin.js', version: '27.5.1' }),
    });
    const { data, headline, actionSuggestions } = (await status()).document;
    expect([data.agent.health, actionSuggestions[0].automation]).toEqual(['degraded', undefined]);
    expect(headline).toMatch(/jest 27.5.1 is older .* comes with kit$/);
  },
  ANY_RUNNER,
);
