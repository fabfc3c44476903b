import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { RunnerDefinition } from '@testwire/core/model/runner';
import { isForWholeRun, isSelecting, parseArguments, setsOrder } from './flags.ts';
import { vitestInspection } from './inspection.ts';
import { readNotes } from './notes.ts';
import { vitestSetup } from './setup.ts';
import { COVERAGE_OFF, vitestSyntax } from './syntax.ts';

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

export const vitest: RunnerDefinition = {
  ...vitestSyntax,
  title: 'Vitest',
  supported: { lowest: '3.2.0', highestMajor: 5 },
  configFile: /^vite(st)?\.config\.\w+$/,
  coverage: { providers: ['@vitest/coverage-v8', '@vitest/coverage-istanbul'], offFlag: COVERAGE_OFF },
  checkConfigArgs: ['list', '--filesOnly'],
  loadsReportersLate: true,
  parseArguments,
  repeats: (flag) =>
    flag.name.startsWith('typecheck') ||
    !(isSelecting(flag) || isForWholeRun(flag) || /^(subcommand|related|outputFile)/.test(flag.name)),
  setsOrder,
  inspection: vitestInspection,
  setup: vitestSetup,
  probeArgs({ folder }, given) {
    const entry = pathToFileURL(path.join(folder, 'dist/node.js')).href;
    // Vitest's command sets these before it loads a config, which may depend on them.
    const prelude =
      "Object.assign(process.env, { VITEST: 'true', TEST: 'true', NODE_ENV: process.env.NODE_ENV ?? 'test' });";
    return ['--input-type=module', '--eval', prelude + PROBE, JSON.stringify([entry, ['run', ...given]])];
  },
  readProbe: (output) => JSON.parse(output.slice(output.lastIndexOf(MARK) + MARK.length).split('\n')[0] as string),
  noTests: /^No test files found/m,
  summary: /\bTest Files +\d/,
  readNotes,
};
