import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { JoinedRunner, RunnerAttachment, Supervisor } from '@testwire/core/system';
import { asksForHelp, isMainScript, joinRunner, REPORTER_OPTIONS } from '@testwire/core/system';
import type { Argument } from '@testwire/core/util';
import type { Reporter, TestSpecification, Vitest } from 'vitest/node';
import { filtersByChange, filtersByName, isSelecting, parseArguments, SUBCOMMANDS, withArguments } from './flags.ts';
import {
  beforeStarting,
  dropChangeFilters,
  dropThresholds,
  filesOfShard,
  filesToRun,
  importVitest,
  makeTrial,
  replaceReporters,
  runOnly,
  turnCoverageOff,
  turnWatchingOff,
} from './internals.ts';
import { stopAtGate } from './scheduling.ts';

// Joins a Vitest that starts beneath `testwire run`. It adds the reporter once Vitest has resolved the config, so the
// config is loaded only once and the project's other reporters stay.

const COMMAND = /[\\/]vitest[\\/]vitest\.mjs$/;
/** These reporters only print, and in ai mode nobody would see what they print. */
const PRINTING_REPORTERS = ['default', 'basic', 'verbose', 'dot', 'tree', 'agent', 'minimal', 'github-actions'];

/** The callbacks of the recorder under `--affected`. */
export interface Recording {
  configRead(): void;
  /** Call this before the run starts. */
  filesFound(vitest: Vitest): void;
}

async function addReporter(supervisor: Supervisor, vitest: Vitest): Promise<void> {
  const { dist, trial } = supervisor.settings;
  const { default: Ours } = await import(pathToFileURL(path.join(dist, 'vitest.js')).href);
  replaceReporters(vitest, (reporters: (Reporter & { [REPORTER_OPTIONS]?: unknown })[]) => {
    const options = reporters.find((reporter) => reporter[REPORTER_OPTIONS])?.[REPORTER_OPTIONS] ?? {};
    supervisor.configured(options);
    // Vitest has made one instance for each entry of its config, in the same order.
    const prints = (at: number): boolean =>
      PRINTING_REPORTERS.includes([vitest.config.reporters[at]].flat()[0] as string);
    const stays = (reporter: { [REPORTER_OPTIONS]?: unknown }, at: number): boolean =>
      !trial && !reporter[REPORTER_OPTIONS] && !(supervisor.mode === 'ai' && prints(at));
    // The command's own reporter replaces a listed one, which may be from another release.
    return [new Ours(options), ...reporters.filter(stays)];
  });
}

/** A program that calls Vitest's API has no command line to take flags, so only a name filter can be given to it. */
async function addToProgram(supervisor: Supervisor, vitest: Vitest, flags: Argument[]): Promise<void> {
  const { parseCLI } = (await importVitest(vitest, 'node')) as typeof import('vitest/node');
  const { testNamePattern, coverage } = parseCLI(['vitest', ...flags.flatMap(({ words }) => words)]).options;
  if (testNamePattern !== undefined) vitest.setGlobalTestNamePattern(String(testNamePattern));
  if (coverage?.enabled === false) turnCoverageOff(vitest);
  const lost = flags.filter((flag) => !filtersByName(flag) && !(flag.name === 'coverage' && !coverage?.enabled));
  if (lost.length && !supervisor.settings.trial)
    supervisor.fault('A program starts Vitest, so it did not get', lost.flatMap(({ words }) => words).join(' '));
}

async function narrow(
  { supervisor, recording }: JoinedRunner<Recording>,
  vitest: Vitest,
  filters: string[] | undefined,
): Promise<void> {
  const { config } = vitest;
  const flags = parseArguments(supervisor.narrowing?.flags ?? []);
  if (flags.length && !supervisor.commandLine) await addToProgram(supervisor, vitest, flags);
  const asksForCoverage = flags.some(({ name }) => name.startsWith('coverage'));
  if ((supervisor.selectsFiles || flags.some(isSelecting)) && !asksForCoverage) dropThresholds(vitest);
  if (!supervisor.selectsFiles && !recording) return;
  if (supervisor.selectsFiles && !flags.some(filtersByChange)) dropChangeFilters(vitest);
  const all = await filesOfShard(vitest, await filesToRun(vitest, filters), true);
  // Vitest treats a filter as a case-insensitive substring of the path.
  const matches = (word: string, { moduleId, project }: TestSpecification): boolean =>
    (path.isAbsolute(word) ? [moduleId] : [])
      .concat([project.config.root, supervisor.settings.cwd].map((folder) => `/${path.relative(folder, moduleId)}`))
      .some((file) => file.replaceAll('\\', '/').toLowerCase().includes(word.replace(/^\.\//, '/').toLowerCase()));
  const filter = {
    fileOf: ({ moduleId }: TestSpecification) => moduleId,
    matches,
    passesWithNone: Boolean(config.passWithNoTests),
  };
  const kept = supervisor.selectsFiles
    ? await supervisor.select(all, filter)
    : all.map((item) => ({ item, lines: [] as number[] }));
  if (kept.length || supervisor.selectsFiles) runOnly(vitest, kept);
  if (kept.length) recording?.filesFound(vitest);
}

async function prepare(joined: JoinedRunner<Recording>, vitest: Vitest, filters: string[] | undefined): Promise<void> {
  const { supervisor } = joined;
  joined.recording?.configRead();
  turnWatchingOff(vitest);
  await addReporter(supervisor, vitest);
  if (supervisor.settings.trial) makeTrial(vitest, supervisor.settings.writesSnapshots);
  if (supervisor.gate) stopAtGate(vitest, supervisor.gate, supervisor.folderFor('gate'));
  await narrow(joined, vitest, filters);
}

export const attachVitest: RunnerAttachment = (link) => {
  const args = process.argv.slice(2);
  const isCommand = isMainScript(COMMAND);
  const subcommand = parseArguments(args).find(({ words }) => SUBCOMMANDS.includes(words[0] as string))?.words[0];
  const runsNothing =
    /^(list|init)$/.test(subcommand ?? '') || args.some((arg) => /^--(list-?tags|clear-?cache)/i.test(arg));
  if (isCommand && (asksForHelp(args) || runsNothing)) return;
  const ofCommand = isCommand ? joinRunner<Recording>(link, 'vitest', true) : undefined;
  // Tests run in other threads and processes, which do not see this one's arguments.
  if (ofCommand)
    process.argv.splice(2, args.length, ...withArguments(args, ofCommand.supervisor.narrowing?.flags ?? []));
  beforeStarting((vitest, filters) => prepare(ofCommand ?? joinRunner(link, 'vitest', false), vitest, filters));
};
