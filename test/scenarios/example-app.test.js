import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { ANY_RUNNER, scenario } from '../support/project.js';
import { REPO } from '../support/runners.js';

const APP = path.join(REPO, 'examples/app');
const check = expect.soft;

function copyApp(p) {
  const staged = fs.realpathSync(p.path('node_modules'));
  for (const name of ['node_modules', 'vitest.config.mjs']) fs.rmSync(p.path(name));
  for (const name of ['src', 'test', 'package.json', 'vitest.config.js'])
    fs.cpSync(path.join(APP, name), p.path(name), { recursive: true });
  fs.mkdirSync(p.path('node_modules/@testing-library'), { recursive: true });
  for (const name of ['.bin', ...Object.keys(JSON.parse(p.read('package.json')).devDependencies)]) {
    const from = ['.bin', 'testwire', 'vitest'].includes(name) ? staged : path.join(APP, 'node_modules');
    fs.symlinkSync(fs.realpathSync(path.join(from, name)), p.path(`node_modules/${name}`));
  }
}

/** Makes these edits, runs the tests, and undoes the edits. It returns the last line. */
async function withBugs(p, bugs, files) {
  const originals = Object.fromEntries(bugs.map(([file]) => [file, p.read(file)]));
  for (const [file, right, wrong] of bugs) {
    expect(p.read(file)).toContain(right);
    p.write({ [file]: p.read(file).replace(right, wrong) });
  }
  const done = (await p.testwire(['run', ...files])).complete();
  p.write(originals);
  const errorOf = (name) => done.data.failures.find(({ testName }) => testName.startsWith(name)).error;
  return { ...done, errorOf };
}

scenario(
  'the example application passes, and the last line holds what the fix of each typical bug needs',
  async (p) => {
    copyApp(p);
    expect((await p.testwire(['run'])).complete()).toMatchObject({ status: 'success', headline: '7 tests passed' });

    const { errorOf } = await withBugs(
      p,
      [
        ['src/order-form.jsx', 'Place order', 'Place your order'],
        ['src/order-form.jsx', 'order.total', 'order.price.total'],
        ['src/client.js', 'Number(quantity)', 'quantity'],
        ['src/order.js', String.raw`join('\n')`, String.raw`join('\r\n')`],
      ],
      [],
    );
    check(errorOf('has a button').message).toContain('The page has:\nbutton "Place your order"\n');
    check(errorOf('shows the price').message).toContain(
      `alert "Cannot read properties of undefined (reading 'total')"`,
    );
    check(errorOf('places an order').fields).toEqual({ statusCode: '422', body: '{"invalid": ["items.0.quantity"]}' });
    check(errorOf('exports').diff).toContain('+ id,email,total\\r\n');

    const { headline, data } = await withBugs(p, [['src/api.js', 'data.items', 'data.lines']], ['api', 'order.test']);
    check(headline).toContain('got 500');
    check(JSON.stringify(data.logs)).toMatch(/reading 'reduce'.*src\/order\.js:\d+.*src\/api\.js:\d+/);
  },
  ANY_RUNNER,
);
