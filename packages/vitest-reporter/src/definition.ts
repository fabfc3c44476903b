import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { RunnerDefinition } from '@testwire/core/model/runner';
import { groupArguments } from '@testwire/core/util/flags';
import { isSelecting, isSwitch, SUBCOMMANDS } from './flags.ts';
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

function args(given: string[]): string[] {
  const rest = given.filter((arg) => !/^(-w|--(no-)?watch|--run)(=|$)/.test(arg));
  const [first = ''] = rest;
  const command = first === 'related' ? ['related', '--run'] : ['run'];
  return [...command, ...rest.slice(Number(SUBCOMMANDS.includes(first)))];
}

function withoutSelection(given: string[]): string[] {
  const groups = groupArguments(
    given,
    (word, flag) =>
      (isSwitch(flag) && !/^(true|false)$/.test(word)) || flag.words.length > 1 || flag.words.join().includes('='),
  );
  return groups.flatMap((flag) =>
    !flag.name || isSelecting(flag) || /^(coverage|changed)\b/.test(flag.name) ? [] : flag.words,
  );
}

export const vitest: RunnerDefinition = {
  ...vitestSyntax,
  title: 'Vitest',
  supported: { lowest: '3.2.0', highestMajor: 5 },
  configFile: /^vite(st)?\.config\.\w+$/,
  coverage: { providers: ['@vitest/coverage-v8', '@vitest/coverage-istanbul'], offFlag: COVERAGE_OFF },
  checkConfigArgs: ['list', '--filesOnly'],
  loadsReportersLate: true,
  args,
  withoutSelection,
  inspection: vitestInspection,
  setup: vitestSetup,
  probeArgs({ folder }, given) {
    const entry = pathToFileURL(path.join(folder, 'dist/node.js')).href;
    // Vitest's command sets these before it loads a config, which may depend on them.
    const prelude =
      "Object.assign(process.env, { VITEST: 'true', TEST: 'true', NODE_ENV: process.env.NODE_ENV ?? 'test' });";
    return ['--input-type=module', '--eval', prelude + PROBE, JSON.stringify([entry, args(given)])];
  },
  readProbe: (output) => JSON.parse(output.slice(output.lastIndexOf(MARK) + MARK.length).split('\n')[0] as string),
  noTests: /^No test files found/m,
  readNotes,
};
