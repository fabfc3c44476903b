import type { RunnerDefinition } from '@testwire/core/model';
import { filtersByName, isForWholeRun, isSelecting, parseArguments, setsOrder } from './flags.ts';
import { vitestInspection } from './inspection.ts';
import { readNotes } from './notes.ts';
import { vitestProbe } from './probe.ts';
import { vitestSetup } from './setup.ts';
import { vitestSyntax } from './syntax.ts';

export const vitest: RunnerDefinition = {
  ...vitestSyntax,
  title: 'Vitest',
  supported: { lowest: '3.2.0', highestMajor: 5 },
  configFile: /^vite(st)?\.config\.\w+$/,
  coverageProviders: ['@vitest/coverage-v8', '@vitest/coverage-istanbul'],
  parseArguments,
  repeats: (flag) =>
    flag.name.startsWith('typecheck') ||
    !(isSelecting(flag) || isForWholeRun(flag) || /^(subcommand|related|outputFile)/.test(flag.name)),
  filtersByName,
  setsOrder,
  inspection: vitestInspection,
  setup: vitestSetup,
  probe: vitestProbe,
  prints: { noTests: /^No test files found/m, summary: /\bTest Files +\d/ },
  readNotes,
};
