import { expect } from 'vitest';
import { affected, edit, expects, notReused } from '../support/affected.js';
import { EACH_FAMILY, passes, quickScenario as scenario } from '../support/project.js';

// When something keeps passes from being reused, a warning names it.

scenario(
  '--affected names a key of the config that differs in every run, records nothing, and reuses again once it stays',
  async (p) => {
    const file = p.pick('jest.config.cjs', 'vitest.config.mjs');
    p.write({ 'a.test.js': passes() });
    edit(p, file, p.pick('= {', '"test":{'), `${p.pick('= {', '"test":{')}testTimeout: 5000 + (Date.now() % 1e6),`);
    const footprints = () => p.list('.testwire/passes/v3').filter((name) => /^[\da-f]{16}\./.test(name));
    expect([notReused(await affected(p)), notReused(await affected(p))]).toEqual([undefined, undefined]);
    const message = notReused(await affected(p));
    expect(message).toMatch(/^No pass can be reused: .*testTimeout changed again, as in every run/);
    expect([notReused(await affected(p)), footprints().length]).toEqual([message, 2]);
    expect(notReused(JSON.parse((await p.testwire(['status'])).stdout))).toBe(message);
    edit(p, file, '(Date.now() % 1e6)', '1');
    await affected(p);
    await affected(p);
    expect(await affected(p)).toMatchObject({ ran: [], warnings: [] });
  },
  EACH_FAMILY,
);

scenario(
  '--affected names the package that keeps every file from being reused, and records again once it is gone',
  async (p) => {
    p.configure({ jest: { setupFiles: ['./lib/each.js'] }, vitest: { setupFiles: ['./lib/each.js'] } });
    p.write({
      'lib/node_modules/db/index.js': "exports.open = () => require('child_process').execSync('true');",
      'lib/each.js': "require('db').open();",
      'a.test.js': passes(),
      'b.test.js': passes(),
    });
    const stored = () => p.list('.testwire/passes/v3').sort();
    const [first, before] = [await affected(p), stored()];
    expect(notReused(first)).toContain('starts a process (in db)');
    expect([notReused(await affected(p)), stored()]).toEqual([notReused(first), before]);
    p.write({ 'lib/each.js': '' });
    await affected(p);
    expect(await affected(p)).toMatchObject({ ran: [], warnings: [] });
  },
  EACH_FAMILY,
);

scenario(
  '--affected names what keeps most files from being reused',
  async (p) => {
    const starts = expects("Number(require('node:child_process').execSync('echo 1'))");
    p.write({ 'a.test.js': starts, 'b.test.js': starts, 'c.test.js': passes() });
    await affected(p);
    const message = notReused(await affected(p));
    expect(message).toMatch(/^2 of 3 test files always run: a test file starts a process/);
    expect(notReused(JSON.parse((await p.testwire(['status'])).stdout))).toBe(message);

    const reads = expects('Number(process.env.SHOP_RUN > 0)');
    p.write({ 'a.test.js': reads, 'b.test.js': reads });
    const runs = [];
    for (const SHOP_RUN of '1234') runs.push(await affected(p, [], { env: { SHOP_RUN } }));
    expect(runs[1].warnings).toEqual([]);
    expect(notReused(runs[3])).toMatch(/^Most passes cannot be reused: the variable SHOP_RUN changed again/);
    expect(runs[3].ran).toEqual(['a', 'b']);
    expect(await affected(p, [], { env: { SHOP_RUN: '4' } })).toMatchObject({ ran: [], warnings: [] });
  },
  { on: /jest30/ },
);
