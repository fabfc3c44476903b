import { testwireRun } from '@testwire/core/analysis';
import type { Joined, RerunRecipe, RunInfo, RunnerDefinition } from '@testwire/core/model';
import { joinFlags, quote, relativeTo } from '@testwire/core/util';
import type { Job } from './job.ts';
import type { RunRequest } from './request.ts';

interface InvocationContext {
  job: Job;
  joined: Joined;
  runner: RunnerDefinition;
  request: RunRequest;
  /** Returns the words that start testwire in a folder, if the project has it. */
  self(folder: string): string[] | undefined;
}

/** Makes reruns go through `testwire run`, so that they get the same script and are supervised too. */
function viaTestwire(recipe: RerunRecipe, { job, joined, runner, request, self }: InvocationContext): RerunRecipe {
  const { script, args = [] } = job;
  const groups = runner.parseArguments(args);
  const selecting = groups.filter((group) => !group.name || !runner.repeats?.(group)).flatMap(({ words }) => words);
  const common = { ...recipe, takes: 'testwire' as const, scriptText: undefined, self: self(joined.folder) };
  const byPath = (nodeFlags: string[]): string[] => ['node', ...nodeFlags, process.argv[1] as string];
  if (!script) {
    // The command passes its own flags for Node on to a runner that runs alone.
    const start = recipe.nodeFlags?.length ? byPath(recipe.nodeFlags) : (self(joined.folder) ?? byPath([]));
    const command = [...start, 'run', ...(request.rerunFlags ?? []), runner.name].map(quote).join(' ');
    const paths = groups.filter(({ name }) => !name).flatMap(({ words }) => words);
    return { ...common, command, script: undefined, added: [...paths, ...recipe.selection] };
  }
  const { step, ordinal, folder } = joined;
  const flags = joinFlags(groups.filter((group) => group.name && runner.repeats?.(group)));
  return {
    ...common,
    command: testwireRun(self(script.folder) ?? byPath([]), script, request.rerunFlags),
    script: { ...script, folder: relativeTo(folder, script.folder), flags, step, ordinal },
    base: relativeTo(script.folder, folder),
    // The arguments are paths from the command's folder.
    added: script.folder === request.cwd ? selecting : [],
  };
}

/** Adds to a runner's `RunInfo` what only the command knows: the script above it, and how it was narrowed. */
export function withJob(info: RunInfo, context: InvocationContext): RunInfo {
  const { job, runner, joined } = context;
  const { paths = [], words = [] } = job.narrowing?.[runner.name] ?? {};
  const files = [...paths.map(({ path, line }) => [relativeTo(joined.folder, path), line]), ...words];
  return {
    ...info,
    selection: files.length ? info.selection + JSON.stringify(files) : info.selection,
    full: info.full && !files.length,
    rerun: info.rerun && viaTestwire(info.rerun, context),
  };
}
