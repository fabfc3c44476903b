import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ConfigProbe } from '@testwire/core/model';

const MARK = 'testwire-probe:';

// In Vitest 3 and 4, `resolveConfig` returns both configs. In Vitest 5 it returns Vite's config, with Vitest's inside.
const PROBE = `
const [entry, args] = JSON.parse(process.argv[1]);
const { parseCLI, resolveConfig } = await import(entry);
const resolved = await resolveConfig(parseCLI(['vitest', ...args]).options);
const key = Symbol.for('testwire.options');
const listed = (resolved.vitestConfig ?? resolved.test).reporters.flatMap((item) =>
  Array.isArray(item) ? [[item[0], /testwire|^[./]/.test(item[0]) ? item[1] : {}]] : item[key] ? [['testwire', item[key]]] : []);
process.stdout.write('\\n${MARK}' + JSON.stringify(listed) + '\\n', () => process.exit());
`;

export const vitestProbe: ConfigProbe = {
  args({ folder }, given) {
    const entry = pathToFileURL(path.join(folder, 'dist/node.js')).href;
    // Vitest's command sets these before it loads a config, which may depend on them.
    const prelude =
      "Object.assign(process.env, { VITEST: 'true', TEST: 'true', NODE_ENV: process.env.NODE_ENV ?? 'test' });";
    return ['--input-type=module', '--eval', prelude + PROBE, JSON.stringify([entry, ['run', ...given]])];
  },
  read: (output) => JSON.parse(output.slice(output.lastIndexOf(MARK) + MARK.length).split('\n')[0] as string),
  checkArgs: ['list', '--filesOnly'],
  loadsReportersLate: true,
};
