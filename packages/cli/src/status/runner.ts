import path from 'node:path';
import { createTextCleaner } from '@testwire/core/system';
import { inFolder, oneLine, relativeTo } from '@testwire/core/util';
import type { ConfigPlace, Manager, Probe, Runner } from '@testwire/driver/project';
import {
  configTexts,
  findPackage,
  installedRunners,
  manifestAbove,
  namesRunner,
  probeConfigs,
  RUNNERS,
  reporterNames,
  runnerTitles,
  SUGGESTED_RUNNER,
  testedPackages,
  tooOld,
} from '@testwire/driver/project';
import { scriptConfigArgs } from '@testwire/setup/check';
import type { Check, Fault } from './check.ts';

export interface RunnerCheck extends Check {
  /** The runner's package, relative to the command's folder. It is empty for that folder itself. */
  folder: string;
  runner: Runner;
  probe: Probe;
}

function noRunner(cwd: string, manager: Manager): Check {
  const { dependencies, devDependencies } = manifestAbove(cwd);
  const declared = RUNNERS.map(({ name }) => name).filter((name) => name in { ...dependencies, ...devDependencies });
  const fault = declared.length
    ? {
        message: `Not installed, though package.json names it: ${declared.join(', ')}`,
        fix: "Install the project's dependencies",
        fixCommand: manager.command('install'),
      }
    : {
        message: `Neither ${runnerTitles('nor')} is installed here`,
        fix: 'Change to the folder of the package that has the tests, or add a runner',
        fixCommand: manager.command('add', ['-D', SUGGESTED_RUNNER.name]),
      };
  return {
    services: (declared.length ? declared : ['runner']).map((service) => ({ service, status: 'missing' })),
    faults: [{ fatal: true, ...fault }],
  };
}

function versionFault(runner: Runner, manager: Manager): Fault | undefined {
  const { definition, version, through } = runner;
  if (!definition.supported) return undefined;
  const { lowest, highestMajor } = definition.supported;
  const [old, major] = [tooOld(runner), Number.parseInt(version, 10)];
  if (!old && major <= highestMajor) return undefined;
  const message = old ?? `${definition.name} ${version} is newer than the supported ${lowest} to ${highestMajor}.x`;
  // The script starts the copy inside another package, so installing a different version would not help.
  if (through) {
    const fix = "Use testwire run, which gives at least the test script's own verdict";
    return { fatal: false, message: `${message}, and comes with ${through}`, fix };
  }
  // For an old version, suggest the smallest upgrade.
  const target = `${definition.name}@${old ? `^${lowest}` : highestMajor}`;
  return {
    fatal: Boolean(old),
    message,
    fix: old ? `Upgrade ${definition.name}` : `Upgrade testwire, or go back to ${target}`,
    fixCommand: manager.command('add', ['-D', target]),
  };
}

/** Extracts the lines of a runner's error that say what is wrong, without stack, code frame or secrets. */
function summariseError(failure: string, cwd: string): string {
  const lines = createTextCleaner(cwd, true)
    .clean(failure, 20_000)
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

/** A runner may resolve its config without loading the reporters, so the probe can pass when our package is not there. */
function uninstalledReporter(runner: Runner, cwd: string): string | undefined {
  const text = configTexts(runner, cwd).join();
  const names = reporterNames(runner.definition)
    .filter((name) => text.includes(`'${name}'`) || text.includes(`"${name}"`))
    .map((name) => name.replace(/^testwire\/.*/, 'testwire'));
  return names.some((name) => findPackage(cwd, name)) ? undefined : names[0];
}

function configFault(runner: Runner, probe: Probe, cwd: string, manager: Manager, args: string[]): Fault | undefined {
  const { name } = runner.definition;
  if (probe.failure !== undefined)
    return {
      fatal: true,
      message: `The ${name} config does not load: ${summariseError(probe.failure, cwd)}`,
      fix: `Correct the ${name} config`,
      showCommand: manager.program(name, [...(runner.definition.probe?.checkArgs ?? []), ...args]),
    };
  const absent =
    runner.definition.probe?.loadsReportersLate && probe.listed ? uninstalledReporter(runner, cwd) : undefined;
  if (!absent) return undefined;
  const message = `The ${name} config lists a reporter from ${absent}, which is not installed`;
  return { fatal: true, message, fix: `Install ${absent}, or take the reporter out of the config` };
}

function checkRunner({ runner, cwd, args }: ConfigPlace, probe: Probe, manager: Manager): Omit<RunnerCheck, 'folder'> {
  const [version, config] = [versionFault(runner, manager), configFault(runner, probe, cwd, manager, args)];
  const { name } = runner.definition;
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

function inPackage<T extends Check>(folder: string, check: T): T & { folder: string } {
  const faults = check.faults.map(({ message, fixCommand, showCommand, ...fault }) => ({
    ...fault,
    message: folder ? `${folder}: ${message}` : message,
    fixCommand: fixCommand && inFolder(folder, fixCommand),
    showCommand: showCommand && inFolder(folder, showCommand),
  }));
  return { ...check, folder, faults };
}

/** Checks the runners of `cwd`, or of its packages if it is a workspace root. `absent` has a check for each package without one. */
export async function checkRunners(cwd: string, manager: Manager): Promise<{ checks: RunnerCheck[]; absent: Check[] }> {
  const packages = await testedPackages(cwd);
  const absent: Check[] = [];
  const wanted = (packages.length ? packages : [cwd]).flatMap((folder) => {
    const label = relativeTo(cwd, folder);
    const runners = installedRunners(folder).filter(({ definition }) => !label || namesRunner(folder, definition.name));
    if (!runners.length) absent.push(inPackage(label, noRunner(folder, manager)));
    return runners.map((runner) => ({ runner, cwd: folder, args: scriptConfigArgs(folder, runner.definition) }));
  });
  // An unsupported old runner may fail the probe even if its config is fine.
  const probes = await probeConfigs(wanted.filter(({ runner }) => !tooOld(runner)));
  const checks = wanted.map((place) =>
    inPackage(relativeTo(cwd, place.cwd), checkRunner(place, probes.get(place) ?? { listed: false }, manager)),
  );
  return { checks, absent };
}
