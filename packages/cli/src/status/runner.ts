import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Scrubber, secretsIn } from '../../../core/src/io/redact.ts';
import { oneLine } from '../../../core/src/text.ts';
import { findPackage, LAUNCHES, manifestAbove, type Probe, probeConfig, type Runner } from '../project.ts';
import type { Manager } from '../quality/manager.ts';
import { isNewer } from '../quality/versions.ts';
import type { Check, Fault } from './check.ts';

export interface RunnerCheck extends Check {
  runner: Runner;
  probe: Probe;
}

export function noRunner(cwd: string, manager: Manager): Check {
  const { dependencies, devDependencies } = manifestAbove(cwd);
  const declared = LAUNCHES.map(({ name }) => name).filter((name) => name in { ...dependencies, ...devDependencies });
  const fault = declared.length
    ? {
        message: `Not installed, though package.json names it: ${declared.join(', ')}`,
        fix: "Install the project's dependencies",
        mend: manager.command('install'),
      }
    : {
        message: 'Neither Jest nor Vitest is installed here',
        fix: 'Change to the folder of the package that has the tests, or add a runner',
        mend: manager.command('add', ['-D', 'vitest']),
      };
  return {
    services: (declared.length ? declared : ['runner']).map((service) => ({ service, status: 'missing' })),
    faults: [{ fatal: true, ...fault }],
  };
}

function versionFault({ launch, version }: Runner, manager: Manager): Fault | undefined {
  const { lowest, highestMajor } = launch.supported;
  const [old, major] = [isNewer(lowest, version), Number.parseInt(version, 10)];
  if (!old && major <= highestMajor) return undefined;
  // From an old version, the shortest step.
  const target = `${launch.name}@${old ? `^${lowest}` : highestMajor}`;
  return {
    fatal: old,
    message: `${launch.name} ${version} is ${old ? 'older' : 'newer'} than the supported ${lowest} to ${highestMajor}.x`,
    fix: old ? `Upgrade ${launch.name}` : `Upgrade testwire, or go back to ${target}`,
    mend: manager.command('add', ['-D', target]),
  };
}

/** The lines of a runner's complaint that say what is wrong, without stack, code frame or secrets. */
function gist(failure: string, cwd: string): string {
  const scrubber = new Scrubber(true);
  scrubber.addSecrets(secretsIn(process.env));
  const lines = scrubber
    .scrub(failure, 20_000)
    .replaceAll(`file://${cwd}/`, '')
    .replaceAll(cwd + path.sep, '')
    .replaceAll(cwd, '.')
    .split('\n')
    .filter(
      (line) =>
        /\w/.test(line) && !/^\s*(at |code: |https:|Configuration Documentation|Node\.js v|\d* *[│|])/.test(line),
    );
  const start = lines.findIndex((line) => /^\W*\w*Error\b/.test(line));
  return oneLine(lines.slice(Math.max(0, start)).slice(0, 3).join(' '), 300).replace(/^● |\.$/g, '');
}

/** Vitest resolves a config without loading its reporters, so the probe passes when the package is not there. */
function absentReporter({ launch }: Runner, cwd: string): string | undefined {
  const names = readdirSync(cwd, { withFileTypes: true })
    .filter((entry) => entry.isFile() && launch.configFile.test(entry.name))
    .flatMap(({ name }) => [
      ...readFileSync(path.join(cwd, name), 'utf8').matchAll(
        /['"](@testwire\/vitest-reporter|testwire)(\/vitest)?['"]/g,
      ),
    ])
    .map(([, name]) => name as string);
  return names.some((name) => findPackage(cwd, name)) ? undefined : names[0];
}

function configFault(runner: Runner, probe: Probe, cwd: string, manager: Manager): Fault | undefined {
  const { name } = runner.launch;
  if (probe.failure !== undefined)
    return {
      fatal: true,
      message: `The ${name} config does not load: ${gist(probe.failure, cwd)}`,
      fix: `Correct the ${name} config`,
      show: manager.program(name, name === 'jest' ? ['--showConfig'] : ['list', '--filesOnly']),
    };
  const absent = name === 'vitest' && probe.listed ? absentReporter(runner, cwd) : undefined;
  if (!absent) return undefined;
  const message = `The ${name} config lists a reporter from ${absent}, which is not installed`;
  return { fatal: true, message, fix: `Install ${absent}, or take the reporter out of the config` };
}

export async function checkRunner(runner: Runner, cwd: string, manager: Manager): Promise<RunnerCheck> {
  const probe = await probeConfig(runner, cwd);
  const [version, config] = [versionFault(runner, manager), configFault(runner, probe, cwd, manager)];
  const { name } = runner.launch;
  return {
    runner,
    probe,
    services: [
      { service: name, status: version ? 'unsupported' : 'available', version: runner.version },
      { service: `${name}-reporter`, status: config ? 'broken' : probe.listed ? 'configured' : 'via_testwire_run' },
    ],
    faults: [version, config].filter((fault) => fault !== undefined),
  };
}
