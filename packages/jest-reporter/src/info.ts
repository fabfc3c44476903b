import path from 'node:path';
import type { Config } from '@jest/reporters';
import type { Session } from '@testwire/core/adapter';
import { selectionKey } from '@testwire/core/analysis';
import type { RerunRecipe, RerunStart, RunInfo } from '@testwire/core/model';
import type { Argument } from '@testwire/core/util';
import { groupParsedArguments, joinFlags } from '@testwire/core/util';
import { isAboutWorkers, isSelecting, repeats, selectsConfig } from './flags.ts';
import { COVERAGE_OFF } from './syntax.ts';

const BY_COMMAND = /^jest(\.[cm]?js)?$/.test(path.basename(process.argv[1] ?? ''));

/** Says whether Jest's own command started this process, and not a program that calls its API. */
export function isCommandLine(): boolean {
  return BY_COMMAND;
}

/** Native ES modules do not load without this flag of Node's. */
export const VM_MODULES = '--experimental-vm-modules';

function recipe(
  config: Config.GlobalConfig,
  start: RerunStart,
  flags: Argument[],
  deterministic: boolean,
): RerunRecipe {
  // Deterministic output must not depend on how many workers ran.
  const repeated = flags.filter((flag) => repeats(flag) && !(deterministic && isAboutWorkers(flag)));
  const shuffleFlags = config.randomize ? ['--randomize', `--seed=${config.seed}`] : [];
  return {
    ...start,
    flags: [...joinFlags(repeated), ...shuffleFlags],
    shuffleFlags,
    coverageOff: config.collectCoverage ? COVERAGE_OFF : undefined,
    selection: [...(config.nonFlagArgs ?? []), ...joinFlags(flags.filter(isSelecting))],
    separator: ' ',
  };
}

export function describeRun(
  config: Config.GlobalConfig,
  totalFiles: number,
  inWorkers: boolean,
  start: RerunStart,
  { options: { deterministic }, supervisor }: Session,
): RunInfo {
  const flags = groupParsedArguments(
    [...(isCommandLine() ? process.argv.slice(2) : []), ...(supervisor?.narrowing?.flags ?? [])],
    (config.nonFlagArgs ?? []).map(String),
  );
  const rerun = recipe(config, start, flags, deterministic);
  const shard = config.shard && { index: config.shard.shardIndex, count: config.shard.shardCount };
  // These flags select tests by what has changed, so two runs count as the same selection only if they have the same number of files.
  const dependsOnChanges = config.watch || config.watchAll || config.onlyChanged || config.onlyFailures;
  const configFlags = joinFlags(flags.filter(selectsConfig));
  return {
    framework: 'jest',
    root: config.rootDir,
    totalFiles,
    workers: inWorkers ? Math.min(config.maxWorkers, totalFiles) : 1,
    shard,
    seed: config.randomize ? config.seed : undefined,
    selection: selectionKey([
      rerun.selection,
      configFlags,
      config.testNamePattern,
      shard,
      dependsOnChanges ? totalFiles : null,
    ]),
    filtered: Boolean(config.testNamePattern),
    namePattern: config.testNamePattern,
    full:
      isCommandLine() &&
      !rerun.selection.length &&
      !configFlags.length &&
      !config.testNamePattern &&
      !shard &&
      !dependsOnChanges,
    inProcess: !inWorkers,
    outputs: [config.coverageDirectory, config.outputFile ?? []].flat(),
    rerun,
  };
}
