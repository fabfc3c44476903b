import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { ANY_RUNNER, passes, quickScenario as scenario } from '../support/project.js';
import { REPO } from '../support/runners.js';
import { stageModules } from '../support/stage.js';

scenario(
  'under Vitest 2 a green suite stays green, and init, run and the reporter name the version',
  async (p) => {
    fs.unlinkSync(p.path('node_modules'));
    stageModules({ folder: path.join(REPO, 'test/runners/vitest2') }, p.path('node_modules'));
    p.scripts({ test: 'vitest run' });
    p.write({ 'a.test.js': passes() });
    const alone = await p.run();
    expect([alone.code, alone.messages]).toEqual([0, []]);
    expect(alone.stderr + alone.stdout).toMatch(/does not support Vitest 2.1.9.*1 passed/s);
    const named = { status: 'warning', ok: true, headline: expect.stringContaining('vitest 2.1.9 is older') };
    const run = await p.testwire(['run']);
    expect(run.complete()).toMatchObject(named);
    expect(run.stderr).toMatch(/^testwire: vitest 2.1.9 is older/);

    p.remove('vitest.config.mjs');
    expect((await p.testwire(['init'])).document).toMatchObject(named);
    expect(p.exists('vitest.config.mjs')).toBe(false);
  },
  ANY_RUNNER,
);
