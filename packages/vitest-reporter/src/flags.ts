import type { Argument } from '@testwire/core/util';
import { groupArguments, matchFlags } from '@testwire/core/util';

// A rerun repeats every flag of the run, apart from the ones in these groups.

export const SUBCOMMANDS = ['run', 'watch', 'dev', 'related', 'bench', 'list', 'init'];

/** These choose the tests. A rerun of a file that holds type tests gets `--typecheck` from that file. */
export const isSelecting = matchFlags(
  't testNamePattern project shard exclude tagsFilter typecheck.only typecheck.enabled',
);

export const filtersByName = matchFlags('t testNamePattern');

/** These choose the files by what has changed or failed. */
export const filtersByChange = matchFlags('changed sinceLastRun lastFailed');

/** These would overwrite a report, accept a snapshot, fail a narrow run, or keep it from ending. */
export const isForWholeRun =
  matchFlags(`coverage u update bail w watch run ui open api standalone passWithNoTests changed sinceLastRun lastFailed mergeReports
  sequence.seed cache color silent inspect inspectBrk`);

export const isAboutWorkers = matchFlags('fileParallelism maxWorkers minWorkers');

/** These name the config, so runs that differ in them are different selections. */
export const selectsConfig = matchFlags('c config r root dir workspace mode');

const isKnownSwitch =
  matchFlags(`w watch run ui open u update globals dom isolate fileParallelism passWithNoTests logHeapUsage allowOnly
  dangerouslyIgnoreUnhandledErrors expandSnapshotDiff disableConsoleIntercept hideSkippedTests includeTaskLocation printConsoleTrace color cache
  clearScreen detectAsyncLeaks sinceLastRun lastFailed`);

/** Says whether a flag takes no value, so that a path may follow it. */
function isSwitch(flag: Argument): boolean {
  return (
    isKnownSwitch(flag) ||
    /^(coverage|typecheck|silent)$|\.(enabled|only|headless|concurrent|shuffle(\.\w+)?)$/.test(flag.name)
  );
}

export const setsOrder = matchFlags('sequence');

const isAboutWatching = matchFlags('w watch run');
const ALIASES: Record<string, string> = { t: 'testNamePattern', c: 'config', r: 'root', u: 'update' };

export function parseArguments(given: string[]): Argument[] {
  const standsAlone = (word: string, flag: Argument): boolean =>
    (isSwitch(flag) && !/^(true|false)$/.test(word)) || flag.words.length > 1 || /=|^--no-/.test(flag.words.join());
  const groups = groupArguments(given, standsAlone);
  const first = groups.find(({ name }) => !name);
  if (!first || !SUBCOMMANDS.includes(first.words[0] as string)) return groups;
  first.name = 'subcommand';
  // The paths after `related` are those of source files.
  return first.words[0] === 'related' ? groups.map((group) => ({ ...group, name: group.name || 'related' })) : groups;
}

/** Returns a command line for one run, never in watch mode. Each added flag replaces any that the line has of its name. */
export function withArguments(given: string[], added: string[]): string[] {
  const dashes = given.includes('--') ? given.indexOf('--') : given.length;
  const extra = parseArguments(added);
  const nameOf = ({ name }: Argument): string => ALIASES[name] ?? name;
  const isReplaced = (flag: Argument): boolean =>
    extra.some((other) => nameOf(other) !== 'exclude' && `${nameOf(flag)}.`.startsWith(`${nameOf(other)}.`));
  const all = [...parseArguments(given.slice(0, dashes)).filter((flag) => !flag.name || !isReplaced(flag)), ...extra];
  const subcommand = all.find(({ name }) => name === 'subcommand')?.words[0] ?? '';
  const rest = all.filter((flag) => flag.name !== 'subcommand' && !isAboutWatching(flag));
  const command = /^(related|bench)$/.test(subcommand) ? [subcommand, '--run'] : ['run'];
  // Paths come first. Otherwise, after a flag is removed, the flag before it could consume a path as its value.
  const [paths, flags] = [rest.filter(({ name }) => !name), rest.filter(({ name }) => name)];
  return [...command, ...[...paths, ...flags].flatMap(({ words }) => words), ...given.slice(dashes)];
}
