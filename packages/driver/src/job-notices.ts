import type { TextCleaner } from '@testwire/core/analysis';
import type { ErrorNotice, RunnerDefinition, Warning } from '@testwire/core/model';
import { warning } from '@testwire/core/model';
import type { OwnNotices } from '@testwire/core/streams';
import { findUp, stderr, Workspace } from '@testwire/core/system';
import { clipStart, isWithin, listSome, oneLine, relativeTo } from '@testwire/core/util';
import type { Job } from './job.ts';
import type { JobOutcome } from './job-run.ts';
import { namedFiles } from './narrowing.ts';
import { describeExit } from './process/limits.ts';
import { installedRunners } from './project/installed.ts';
import { findPackage, manifestAbove } from './project/manifest.ts';
import { findManager } from './project/package-manager.ts';
import { runnerTitles } from './project/registry.ts';
import { tooOld } from './project/versions.ts';
import { testedPackages } from './project/workspace.ts';
import { runsInBun } from './unfollowed.ts';

/** This much of a failed command's output is quoted. The cause is nearly always at the end. */
const QUOTED_CHARACTERS = 1200;
/** The headline has room for about this much of the quote. */
const HEADLINE_CHARACTERS = 120;
const ERROR_LINE = /^(?!npm error|> ).*\berror\b.*/im;

/** Quotes the end of a command's output. Its first error goes in front, unless the headline shows it anyway. */
function quote(output: string): string {
  const end = clipStart(output, QUOTED_CHARACTERS);
  const error = ERROR_LINE.exec(output)?.[0].trim();
  return !error || end.slice(0, HEADLINE_CHARACTERS).includes(error) || end.startsWith(error)
    ? end
    : `${oneLine(error, 200)}\n…\n${end}`;
}

/** Explains a command that failed or was stopped, unless one of its runners does. */
function exitError({ job, exit, runners, tail }: JobOutcome, cleaner: TextCleaner): ErrorNotice | undefined {
  const { stopped } = exit;
  const explained = runners.some(({ ending }) => (stopped ? ending?.cut?.code === stopped.code : ending?.failed));
  if (explained || (exit.code === 0 && !stopped)) return undefined;
  const name = `\`${oneLine(cleaner.clean(job.label), 80)}\``;
  const said = cleaner
    .clean(tail)
    .replace(/\n\s*\n/g, '\n')
    .trim();
  const end = quote(said);
  const lead = stopped ? `${stopped.cause} while ${name} was running` : `${name} ${describeExit(exit)}`;
  return { code: stopped?.code ?? 'NONZERO_EXIT', message: `${lead}${end && `: ${end}`}` };
}

/** Says whether a command failed in a project that has none of its packages, as in a new worktree. */
function lacksPackages({ exit, tail }: JobOutcome, cwd: string): boolean {
  if (exit.code === 0 || exit.stopped || findUp(cwd, ['.pnp.cjs'])) return false;
  const { dependencies, devDependencies } = manifestAbove(cwd);
  const folders = Object.keys({ ...dependencies, ...devDependencies }).map((name) => findPackage(cwd, name));
  // A worktree may lie inside the main checkout. Node finds the packages there, but not every manager finds their programs.
  const root = /: (command )?not found/.test(tail) ? new Workspace(cwd).root : undefined;
  return folders.length > 0 && folders.every((folder) => !folder || (root && !isWithin(root, folder)));
}

const adviceForBun = (runner: string): string =>
  `For each test's result, list testwire/${runner} as a reporter, or run it in Node`;

/** Says what is missing from the result of a runner in `folder` that sent no event, and the way out if one is known. */
function unfollowedWarning(job: Job, { name, title }: RunnerDefinition, folder: string): Warning {
  const [installed] = installedRunners(folder, name);
  const old = installed && tooOld(installed);
  const inBun = `It ran in Bun. ${adviceForBun(name)}`;
  const lead = `testwire could not follow ${title}, so the verdict is from the exit code alone`;
  const cause = old || (runsInBun(job) && inBun);
  const details = job.args && 'The arguments may not have narrowed the run';
  return warning('REPORTER_FAULT', cause ? `${lead}. ${cause}` : lead, details);
}

/** In Bun a runner may pass without any sign, so a project that has a runner gets the exit code's verdict. */
async function silentInBunWarning({ start: { cwd } }: Job): Promise<Warning[]> {
  const folders = [cwd, ...(await testedPackages(cwd).catch(() => []))];
  const [runner] = folders.flatMap((folder) => installedRunners(folder));
  if (!runner) return [];
  const { name, title } = runner.definition;
  const lead = `testwire cannot see whether ${title} ran in Bun, so the verdict is from the exit code alone`;
  return [warning('REPORTER_FAULT', `${lead}. ${adviceForBun(name)}`)];
}

async function unfollowedIn({ job, exit, runners, unjoined, cached }: JobOutcome): Promise<Warning[]> {
  // A task that is replayed from a cache prints its old summary.
  if (!runners.length && !cached.warning()) {
    if (unjoined) return [unfollowedWarning(job, unjoined, job.start.cwd)];
    if (exit.code === 0 && !exit.stopped && runsInBun(job)) return silentInBunWarning(job);
  }
  return runners.flatMap(({ relay }) =>
    relay.unobserved ? unfollowedWarning(job, relay.runner, relay.joined.folder) : [],
  );
}

/** A runner that is too old reports nothing while it runs, so this says so at the start. */
export function announceOldRunners(cwd: string): void {
  for (const old of installedRunners(cwd).flatMap((runner) => tooOld(runner) ?? []))
    stderr.write(`testwire: ${old}.\n`);
}

/** Says why a run in which nothing failed has no test. */
function whyNoTests(outcomes: JobOutcome[], cleaner: TextCleaner): ErrorNotice | Warning {
  const emptied = outcomes.flatMap(({ runners }) => runners.flatMap(({ relay }) => relay.emptied ?? []));
  const { label = '', narrowing = {} } = outcomes[0]?.job ?? {};
  if (!emptied.length) {
    const message = `\`${oneLine(cleaner.clean(label), 60)}\` passed, but no ${runnerTitles('or')} ran beneath it`;
    return { code: 'NO_TESTS_FOUND', message };
  }
  if (emptied.every(({ passesWithNone }) => passesWithNone))
    return warning('NO_TESTS_RAN', 'No test ran: no test file was selected');
  const { paths = [], words = [] } = Object.values(narrowing)[0] ?? {};
  const asked = listSome([...paths.map(({ path }) => path), ...words], 5);
  return { code: 'NO_TESTS_FOUND', message: `No test file matched ${asked}` };
}

/**
 * Lists the errors and warnings of the commands themselves, apart from the results of their runners.
 * With `named`, it is an error if no runner ran a file that the arguments name.
 */
export async function noticesOf(
  outcomes: JobOutcome[],
  cwd: string,
  cleaner: TextCleaner,
  named: boolean,
): Promise<OwnNotices> {
  const relays = outcomes.flatMap(({ runners }) => runners.map(({ relay }) => relay));
  const errors = outcomes.flatMap((outcome) => exitError(outcome, cleaner) ?? []);
  if (!relays.some(({ files }) => files.size) && outcomes.some((outcome) => lacksPackages(outcome, cwd))) {
    const install = (await findManager(cwd)).command('install');
    errors.unshift({
      code: 'STARTUP_FAILED',
      message: `The project's packages are not installed here. Install them with: ${install}`,
    });
  }
  const cached = outcomes.flatMap((outcome) => outcome.cached.warning() ?? []);
  const unfollowed = (await Promise.all(outcomes.map(unfollowedIn))).flat();
  const unobserved = [...new Map(unfollowed.map((one) => [one.message, one])).values()];
  const warnings = [...outcomes.flatMap(({ job }) => job.warnings ?? []), ...cached, ...unobserved];
  const wasCut = outcomes.some(({ runners }) =>
    runners.some(({ relay, ending }) => ending && (!relay.files.size || relay.unstarted)),
  );
  if (errors.length || wasCut || outcomes.some(({ exit }) => exit.stopped)) return { errors, warnings };

  const wanted = new Set(named && !unobserved.length ? outcomes.flatMap(({ job }) => namedFiles(job, cwd)) : []);
  const missed = [...wanted].filter((file) => !relays.some(({ files }) => files.has(file)));
  if (missed.length) {
    const files = missed.map((file) => relativeTo(cwd, file));
    errors.push({ code: 'NO_TESTS_FOUND', message: `No runner ran ${listSome(files, 5)}` });
  } else if (!relays.some(({ hasRun }) => hasRun) && !cached.length && !unobserved.length) {
    const notice = whyNoTests(outcomes, cleaner);
    if ('severity' in notice) warnings.push(notice);
    else errors.push(notice);
  }
  return { errors, warnings };
}
