import path from 'node:path';
import { selectionKey } from '@testwire/core/analysis';
import type { RerunRecipe, RerunStart, RunInfo } from '@testwire/core/model';
import { START_DIRECTORY } from '@testwire/core/system';
import type { Argument } from '@testwire/core/util';
import { groupParsedArguments, joinFlags, relativeTo } from '@testwire/core/util';
import type { TestSpecification, Vitest } from 'vitest/node';
import { isAboutWorkers, isForWholeRun, isSelecting, SUBCOMMANDS, selectsConfig } from './flags.ts';
import { fileFilters, foundTestFiles, majorOf, seedOf } from './internals.ts';
import { workersOf } from './scheduling.ts';
import { COVERAGE_OFF, vitestSyntax } from './syntax.ts';

/** Whether Vitest's own command started this process, and not a program that calls its API. */
export function isCommandLine(): boolean {
  return /^vitest(\.[cm]?js)?$/.test(path.basename(process.argv[1] ?? ''));
}

/** Whether a reporter for machines is set to print on stdout. */
export function stdoutIsTaken(vitest: Vitest): boolean {
  const { reporters, outputFile } = vitest.config;
  return reporters.some((entry) => {
    if (!Array.isArray(entry)) return false;
    const [name, options = {}] = entry as [string, { outputFile?: string; stdout?: boolean }?];
    if (name.startsWith('tap')) return name === 'tap' || name === 'tap-flat';
    const file =
      options.outputFile ??
      (typeof outputFile === 'string' ? outputFile : (outputFile as Record<string, string> | undefined)?.[name]);
    // From Vitest 5 these write to a file unless told otherwise.
    return (name === 'json' || name === 'junit') && !file && (majorOf(vitest) < 5 || options.stdout === true);
  });
}

/** Returns the flags that select the same root and config file as the program that started Vitest. */
function embeddedConfigFlags({ config, vite }: Vitest): string[] {
  const root = path.relative(START_DIRECTORY, config.root);
  const file = vite.config.configFile && path.relative(config.root, vite.config.configFile);
  const usual = !file || /^vite(st)?\.config\.\w+$/.test(file);
  return [...(root ? [`--root=${root}`] : []), ...(usual ? [] : [`--config=${file}`])];
}

export function describeRun(
  vitest: Vitest,
  specs: readonly TestSpecification[],
  start: RerunStart,
  deterministic: boolean,
): RunInfo {
  const { config } = vitest;
  const argv = isCommandLine() ? process.argv.slice(2) : embeddedConfigFlags(vitest);
  const paths = fileFilters(vitest);
  // Vitest has normalised the paths, so `./a.test.js` on the command line is `a.test.js` here.
  const flags = groupParsedArguments(
    argv,
    argv
      .filter((word) => SUBCOMMANDS.includes(word) || paths.includes(path.posix.normalize(word)))
      .filter((word, at, all) => all.indexOf(word) === at),
  );
  const selects = (flag: Argument): boolean => isSelecting(flag) || flag.name === 'typecheck';
  // Deterministic output must not depend on how many workers ran.
  const repeated = flags.filter(
    (flag) =>
      !selects(flag) && !isForWholeRun(flag) && flag.name !== 'outputFile' && !(deterministic && isAboutWorkers(flag)),
  );
  const seed = seedOf(vitest);
  const shuffleFlags = seed === undefined ? [] : [`--sequence.seed=${seed}`];
  const rerun: RerunRecipe = {
    ...start,
    // A blob report is one shard's part of a whole, which a rerun must not overwrite.
    flags: [...joinFlags(repeated).filter((flag) => flag !== '--reporter=blob'), ...shuffleFlags],
    shuffleFlags,
    // `--exclude` is relative to the root and a path filter to the working folder, so this works only if they are the same.
    testFiles:
      config.root === START_DIRECTORY
        ? [...new Set(foundTestFiles(vitest))].map((file) => relativeTo(config.root, file)).sort()
        : undefined,
    coverageOff: config.coverage?.enabled ? COVERAGE_OFF : undefined,
    selection: [...paths, ...joinFlags(flags.filter(selects))],
    separator: vitestSyntax.separator(vitest.version),
  };
  const byLine = specs.some(({ testLines }) => testLines?.length);
  // These flags select tests by what has changed, so two runs count as the same selection only if they have the same files.
  const dependsOnChanges = config.watch || config.changed || config.related || !isCommandLine();
  const files = dependsOnChanges ? specs.map(({ moduleId }) => path.relative(config.root, moduleId)).sort() : null;
  const hasOtherFilter = byLine || argv.some((arg) => /^--(tags-?filter|last-?failed)/i.test(arg));
  const filtered = Boolean(config.testNamePattern) || hasOtherFilter;
  return {
    framework: 'vitest',
    root: config.root,
    totalFiles: specs.length,
    workers: workersOf(vitest, specs.length),
    shard: config.shard && { index: config.shard.index, count: config.shard.count },
    seed,
    selection: selectionKey([
      rerun.selection,
      joinFlags(flags.filter(selectsConfig)),
      config.testNamePattern?.source,
      config.shard,
      files,
    ]),
    filtered,
    namePattern: hasOtherFilter ? undefined : config.testNamePattern?.source,
    full: !rerun.selection.length && !flags.some(selectsConfig) && !filtered && !config.shard && !dependsOnChanges,
    outputs: [
      config.coverage?.reportsDirectory ?? [],
      '.vitest',
      '.vitest-reports',
      ...vitest.projects.flatMap(({ config }) =>
        [config.attachmentsDir ?? [], config.browser?.screenshotDirectory ?? []].flat(),
      ),
      typeof config.outputFile === 'string' ? config.outputFile : Object.values(config.outputFile ?? {}),
    ]
      .flat()
      .map((output) => path.resolve(config.root, String(output))),
    rerun,
  };
}
