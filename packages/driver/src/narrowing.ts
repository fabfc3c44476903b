import { readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Narrowing, RunnerDefinition } from '@testwire/core/model';
import { attempt } from '@testwire/core/util';
import type { Job } from './job.ts';
import { installedRunners } from './project/installed.ts';
import { RUNNERS } from './project/registry.ts';

/** A word of this shape is meant as the name of a file, and not as a pattern. */
const FILE_NAME = /^[^*+?|^$\\]+\.([cm]?[jt]sx?|vue|svelte)(:\d+)?$/;

function pathOf(word: string, cwd: string): Narrowing['paths'][number] | undefined {
  const [, name = word, line] = /^(.+):(\d+)$/s.exec(word) ?? [];
  for (const one of word ? [{ name: word }, { name, line: Number(line) }] : []) {
    const real = attempt(() => realpathSync.native(path.resolve(cwd, one.name)));
    if (real) return { path: real, line: one.line };
  }
  return undefined;
}

function narrowingFor(runner: RunnerDefinition, args: string[], cwd: string, isAlone: boolean): Narrowing {
  const narrowing: Narrowing = { paths: [], words: [], flags: [] };
  for (const group of runner.parseArguments(args)) {
    const [word = ''] = group.words;
    const named = group.name ? undefined : pathOf(word, cwd);
    // A rerun through the script has the seed of one kind of runner, which another kind would refuse.
    const isForeign = !isAlone && !runner.setsOrder?.(group) && RUNNERS.some((other) => other.setsOrder?.(group));
    if (named) narrowing.paths.push(named);
    else if (!group.name) narrowing.words.push(word);
    else if (!isForeign && group.name !== '--') narrowing.flags.push(...group.words);
  }
  return narrowing;
}

/** Gives a job the arguments that narrow it. `own` has more flags for the runners that it names. */
export function narrowed(job: Job, args: string[], cwd: string, own: Record<string, string[]> = {}): Job {
  if (!args.length) return job;
  const narrowing = Object.fromEntries(
    RUNNERS.map((runner) => {
      const { flags, ...files } = narrowingFor(runner, args, cwd, Boolean(job.runner));
      return [runner.name, { ...files, flags: [...(own[runner.name] ?? []), ...flags] }];
    }),
  );
  const typed = job.runner ? narrowing[job.runner]?.flags.splice(0) : undefined;
  return { ...job, args, narrowing, start: { ...job.start, args: [...job.start.args, ...(typed ?? [])] } };
}

/** Says whether a job's arguments may leave out some of a runner's tests. */
export function isNarrowed({ args = [] }: Job, runner: RunnerDefinition): boolean {
  return runner
    .parseArguments(args)
    .some((flag) => !flag.name || !(runner.repeats?.(flag) || /^coverage/.test(flag.name)));
}

/** Lists the arguments that every runner of the project reads as a path or a filter, and none as a flag's value. */
function commonToAllRunners<T>(job: Job, cwd: string, pick: (narrowing: Narrowing) => T[]): T[] {
  const installed = job.runner ? [job.runner] : installedRunners(cwd).map(({ definition }) => definition.name);
  const names = installed.length ? installed : RUNNERS.map(({ name }) => name);
  const [first = [], ...others] = names.map((name) => (job.narrowing?.[name] ? pick(job.narrowing[name]) : []));
  return first.filter((item) => others.every((list) => list.includes(item)));
}

/** Lists the files that the arguments name, by their real paths. */
export function namedFiles(job: Job, cwd: string): string[] {
  if (!job.narrowing) return [];
  const paths = commonToAllRunners(job, cwd, (narrowing) => narrowing.paths.map((one) => one.path));
  return paths.filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
}

/** Lists the words that look like a file's name, and that are not even a part of any file's path. */
export function missingFiles(job: Job, cwd: string, root: string): string[] {
  let missing = job.narrowing
    ? commonToAllRunners(job, cwd, ({ words }) => words).filter((word) => FILE_NAME.test(word))
    : [];
  const partOf = (word: string): string => word.replace(/^(\.\.?\/)+|:\d+$/g, '').toLowerCase();
  const folders = [root];
  for (const folder of folders) {
    if (!missing.length) break;
    // A folder that cannot be read has no test that could run.
    for (const entry of attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
      const file = path.join(folder, entry.name);
      if (entry.isDirectory() && !/^(node_modules|\.git)$/.test(entry.name)) folders.push(file);
      missing = missing.filter((word) => !file.replaceAll('\\', '/').toLowerCase().includes(partOf(word)));
    }
  }
  return missing;
}
