import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ConfigProbe } from '@testwire/core/model';

const MARK = 'testwire-probe:';

// Vitest's command sets the three variables before it loads a config, which may depend on them.
// In Vitest 3 and 4, `resolveConfig` returns both configs. In Vitest 5 it returns Vite's config, with Vitest's inside.
const PROBE = `
const env = { ...process.env, VITEST: 'true', TEST: 'true', NODE_ENV: process.env.NODE_ENV ?? 'test' };
Object.assign(process.env, env);
const [entry, folders] = JSON.parse(process.argv[1]);
const { parseCLI, resolveConfig } = await import(entry);
const key = Symbol.for('testwire.options');
for (const { cwd, args } of folders) {
  process.chdir(cwd);
  const resolved = await resolveConfig(parseCLI(['vitest', 'run', ...args]).options);
  const listed = (resolved.vitestConfig ?? resolved.test).reporters.flatMap((item) =>
    Array.isArray(item) ? [[item[0], /testwire|^[./]/.test(item[0]) ? item[1] : {}]] : item[key] ? [['testwire', item[key]]] : []);
  await new Promise((done) => process.stdout.write('\\n${MARK}' + JSON.stringify(listed) + '\\n', done));
  for (const name in process.env) delete process.env[name];
  Object.assign(process.env, env);
}
process.exit();
`;

export const vitestProbe: ConfigProbe = {
  // Loading Vitest takes much longer than resolving a config.
  maxFolders: 25,
  args({ folder }, folders) {
    const entry = pathToFileURL(path.join(folder, 'dist/node.js')).href;
    return ['--input-type=module', '--eval', PROBE, JSON.stringify([entry, folders])];
  },
  read: (output) =>
    output
      .split(MARK)
      .slice(1)
      .map((part) => JSON.parse(part.split('\n', 1)[0] as string)),
  checkArgs: ['list', '--filesOnly'],
  loadsReportersLate: true,
};
