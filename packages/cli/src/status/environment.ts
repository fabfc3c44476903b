import { accessSync, constants, existsSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Options } from '@testwire/core/model';
import { findUp } from '@testwire/core/system';
import { firstLine, foldersUp, oneLine, relativeTo } from '@testwire/core/util';
import type { Runner } from '@testwire/driver/project';
import { findPackage, manifestAbove } from '@testwire/driver/project';
import { lastingObstacles } from '@testwire/footprints/obstacles';
import { Git } from '@testwire/history';
import minVersion from 'semver/ranges/min-version.js';
import validRange from 'semver/ranges/valid.js';
import type { Check, Fault, Service } from './check.ts';

const LOWEST_NODE = 20;

/** Returns the lowest major version of Node that a runner's `engines` allows. */
function lowestNode({ folder }: Runner): number {
  return minVersion(validRange(manifestAbove(folder).engines?.node) ?? '*')?.major ?? 0;
}

export function checkNode(runners: Runner[]): Check {
  const version = process.versions.node;
  const needs = [
    ...runners.map((runner) => ({ who: `${runner.definition.name} ${runner.version}`, major: lowestNode(runner) })),
    { who: 'testwire', major: LOWEST_NODE },
  ];
  const unmet = needs.filter(({ major }) => Number.parseInt(version, 10) < major);
  return {
    services: [{ service: 'node', status: unmet.length ? 'unsupported' : 'available', version }],
    faults: unmet.map(({ who, major }) => ({
      fatal: false,
      message: `${who} needs Node ${major} or later, and this is ${version}`,
      fix: `Switch to Node ${major} or later`,
    })),
  };
}

export function coverageProviders({ definition, version }: Runner, cwd: string): Service[] {
  const { coverageProviders: providers = [] } = definition;
  if (!providers[0]) return [{ service: `${definition.name}-coverage`, status: 'available', version }];
  const installed = providers.flatMap((service) => {
    const folder = findPackage(cwd, service);
    return folder ? [{ service, status: 'available', version: manifestAbove(folder).version }] : [];
  });
  return installed.length ? installed : [{ service: providers[0], status: 'missing' }];
}

export function checkGit(cwd: string): Check {
  const [service, git] = ['git', new Git(cwd)];
  const version = /\d+(\.\d+)+/.exec(git.ask(['--version']) ?? '')?.[0];
  if (!version) return { services: [{ service, status: 'missing' }], faults: [] };
  if (git.ask(['rev-parse', '--git-dir'])) return { services: [{ service, status: 'available', version }], faults: [] };
  // Git refuses a repository that belongs to another user, as a mounted folder in a container often does.
  const refusal = findUp(cwd, ['.git']) && git.refusal();
  if (!refusal) return { services: [{ service, status: 'no_repository', version }], faults: [] };
  const message = `Git refuses this repository, so failures get no suspects: ${oneLine(firstLine(refusal), 300)}`;
  // Whether to trust it is the person's choice, so the command is not offered as an automatic fix.
  const trust = /git config .*safe\.directory.*/.exec(refusal)?.[0];
  const fix = trust
    ? `Another user owns it. If you trust it, run: ${trust}`
    : 'Run git status to see the whole message';
  return {
    services: [{ service, status: 'refused', version }],
    faults: [{ fatal: false, advisory: true, message, fix }],
  };
}

/** Says why a run could not create or write to this folder. It creates nothing itself. */
function whyNotWritable(folder: string, cwd: string): string | undefined {
  const nearest = foldersUp(folder).find((one) => existsSync(one)) ?? folder;
  const name = relativeTo(cwd, nearest) || '.';
  try {
    if (!statSync(nearest).isDirectory()) return `${name} is a file`;
    accessSync(nearest, constants.R_OK | constants.W_OK | constants.X_OK);
    return undefined;
  } catch {
    return `${name} is not writable`;
  }
}

export function checkState({ stateDir }: Options, cwd: string): Check {
  const service = 'state';
  if (!stateDir) return { services: [{ service, status: 'disabled' }], faults: [] };
  const cause = ['runs', 'history'].map((part) => whyNotWritable(path.resolve(cwd, stateDir, part), cwd)).find(Boolean);
  const notReused = (message: string): Fault => ({
    fatal: false,
    advisory: true,
    code: 'NOT_REUSED',
    message,
    fix: 'Until then, `run --affected` and the stop hook take as long as a full run',
  });
  if (!cause)
    return { services: [{ service, status: 'available' }], faults: lastingObstacles(cwd, stateDir).map(notReused) };
  return {
    services: [{ service, status: 'broken' }],
    faults: [
      {
        fatal: false,
        code: 'STATE_UNAVAILABLE',
        message: `Runs cannot be recorded in ${stateDir}: ${cause}`,
        fix: `Make ${stateDir} a folder that you can write in, or name another with TESTWIRE_STATE_DIR`,
      },
    ],
  };
}
