import path from 'node:path';
import type { Config } from '@jest/reporters';
import { selectionKey } from '@testwire/core/analysis/identity';
import type { RerunRecipe, RunInfo } from '@testwire/core/model/events';
import { pickFlags } from '@testwire/core/util/flags';
import { BY_PATH, COVERAGE_OFF, jestSyntax } from './syntax.ts';

const VM_MODULES = '--experimental-vm-modules';

const REPEATED = {
  values: [
    'c',
    'config',
    'rootDir',
    'env',
    'testEnvironment',
    'testEnvironmentOptions',
    'testTimeout',
    'preset',
    'transform',
    'moduleNameMapper',
    'globals',
    'globalSetup',
    'globalTeardown',
  ],
  lists: ['projects', 'reporters', 'roots', 'testMatch', 'testRegex', 'setupFiles', 'setupFilesAfterEnv'],
  switches: ['forceExit'],
};

const SELECTING = {
  values: ['t', 'testNamePattern', 'shard', 'changedSince', 'filter'],
  lists: ['selectProjects', 'ignoreProjects', 'testPathPattern', 'testPathPatterns', 'testPathIgnorePatterns'],
  switches: ['o', 'onlyChanged', 'f', 'onlyFailures', 'lastCommit', 'findRelatedTests', 'runTestsByPath'],
};

/** Whether Jest's own command started this process, and not a program that calls its API. */
export function isCommandLine(): boolean {
  return /^jest(\.[cm]?js)?$/.test(path.basename(process.argv[1] ?? ''));
}

function recipe(config: Config.GlobalConfig, launcher: string[]): RerunRecipe {
  const argv = isCommandLine() ? process.argv.slice(2) : [];
  // A package script usually sets this, so the shell that runs the rerun does not have it.
  const esm = process.execArgv.includes(VM_MODULES) || process.env.NODE_OPTIONS?.includes(VM_MODULES);
  const nodeOptions = new Set([...(process.env.NODE_OPTIONS?.split(' ') ?? []), VM_MODULES].filter(Boolean));
  return {
    env: esm ? [`NODE_OPTIONS=${[...nodeOptions].join(' ')}`] : [],
    launcher,
    command: jestSyntax.command,
    beforeFiles: [BY_PATH],
    flags: [
      ...pickFlags(argv, REPEATED),
      ...(config.randomize ? ['--randomize', `--seed=${config.seed}`] : []),
      ...(config.collectCoverage ? [COVERAGE_OFF] : []),
    ],
    selection: [...(config.nonFlagArgs ?? []), ...pickFlags(argv, SELECTING)],
    separator: ' ',
  };
}

export function describeRun(
  config: Config.GlobalConfig,
  totalFiles: number,
  inWorkers: boolean,
  launcher: string[],
): RunInfo {
  const rerun = recipe(config, launcher);
  const shard = config.shard && { index: config.shard.shardIndex, count: config.shard.shardCount };
  // These select by what has changed, so two runs are alike only if they come to as many files.
  const varies = config.watch || config.watchAll || config.onlyChanged || config.onlyFailures;
  const setUp = pickFlags(rerun.flags, { values: ['c', 'config', 'rootDir'], lists: ['projects'] });
  return {
    framework: 'jest',
    root: config.rootDir,
    totalFiles,
    workers: inWorkers ? Math.min(config.maxWorkers, totalFiles) : 1,
    shard,
    seed: config.randomize ? config.seed : undefined,
    selection: selectionKey([rerun.selection, setUp, config.testNamePattern, shard, varies ? totalFiles : null]),
    filtered: Boolean(config.testNamePattern),
    inProcess: !inWorkers,
    outputs: [config.coverageDirectory, config.outputFile ?? []].flat(),
    rerun,
  };
}
