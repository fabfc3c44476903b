import path from 'node:path';
import { worstOf } from '@testwire/core/analysis';
import type { CoverageSummary, Options, RunResult, Warning } from '@testwire/core/model';
import { isOk, warning } from '@testwire/core/model';
import { inputLabel, recordFiles, requireRuns } from '@testwire/core/streams';
import { bareMessageOf, UsageError } from '@testwire/core/util';
import type { PastRun } from '@testwire/history';
import { readRunsOf } from '@testwire/history';
import { type Audit, readAudit } from './audit.ts';
import { type Duplication, readDuplicates } from './duplicates.ts';
import { compareDurations, type Durations } from './durations.ts';
import { readLint } from './lint.ts';
import { type Outdated, readOutdated } from './outdated.ts';
import { isComplex, type Smell } from './smells.ts';
import type { Declaration } from './upgrade-command.ts';
import { readDeclarations } from './upgrade-command.ts';

const REPORTS = ['lint', 'audit', 'duplicates', 'outdated'];

export interface QualityInputs {
  cwd: string;
  options: Options;
  /** The paths of other tools' reports, by the name of their flag. */
  values: Record<string, string[] | undefined>;
}

/** Each part is undefined when it was not measured. */
export interface Measures {
  run?: RunResult;
  coverage?: CoverageSummary;
  durations?: Durations;
  lint?: Smell[];
  /** The highest complexity. A linter reports only functions over its limit, so without a finding this is unknown. */
  complexity?: number;
  audit?: Audit;
  duplication?: Duplication;
  outdated?: Outdated[];
  /** The project's dependencies. They are read only with `--audit` or `--outdated`. */
  declared?: Declaration[];
  /** Warnings about inputs that are empty, unreadable or from a failed run. */
  warnings: Warning[];
}

/**
 * The coverage of a few tests says nothing about the project. So when the last run left tests out, this picks the last
 * full run of the same code. `partial` says that there is none.
 */
function chooseRecords(
  { cwd, options: { stateDir } }: QualityInputs,
  all: string[],
): { records: string[]; partial?: true } {
  const runs = stateDir ? readRunsOf(cwd, path.resolve(cwd, stateDir)) : [];
  const ageOf = ({ id }: PastRun): number => all.findIndex((file) => path.basename(file, '.ndjson') === id);
  const last = runs.find((run) => ageOf(run) === 0);
  const wider = runs.filter(
    (run) => run.full && last && !last.full && run.place === last.place && run.executed > last.executed,
  );
  if (!wider.length) return { records: all };
  const same = wider.findLast((run) => run.code && run.code.id === last?.code?.id && ageOf(run) > 0);
  return same ? { records: all.slice(ageOf(same)) } : { records: all, partial: true };
}

async function measureRun(context: QualityInputs, all: string[]): Promise<Measures> {
  const { records, partial } = chooseRecords(context, all);
  const [file, ...earlier] = records;
  if (!file) return { warnings: [] };
  let run: RunResult;
  try {
    run = worstOf(await requireRuns(file));
  } catch (error) {
    const cause = bareMessageOf(error);
    return { warnings: [warning('INPUT_INCOMPLETE', 'The last run cannot be read, and is left out', cause)] };
  }
  const { status, headline, coverage } = run;
  return {
    run,
    // With no line to cover, the runners say 100%.
    coverage: coverage?.lines.total && !partial ? coverage : undefined,
    durations: context.options.deterministic ? undefined : await compareDurations(run, earlier),
    warnings: [
      ...(isOk(status) ? [] : [warning('INPUT_INCOMPLETE', 'The last run did not pass', headline)]),
      ...(partial && coverage
        ? [warning('INPUT_INCOMPLETE', 'The last run left tests out, so its coverage is not used')]
        : []),
    ],
  };
}

/** Reads the last run, and the reports that the flags name. */
export async function measure(context: QualityInputs): Promise<Measures> {
  const { cwd, values, options } = context;
  const records = recordFiles(cwd, options);
  if (!records.length && !REPORTS.some((flag) => values[flag])) {
    const where = options.stateDir ? `in ${options.stateDir}` : 'while stateDir is false';
    throw new UsageError(
      `nothing to measure: no run is recorded ${where}. Run the tests first (testwire run --coverage), or name a report with --lint, --audit, --duplicates or --outdated.`,
    );
  }
  const warnings: Warning[] = [];
  async function read<T>(flag: string, reader: (file: string, cwd: string) => Promise<T>): Promise<T | undefined> {
    const [file, second] = values[flag] ?? [];
    if (second) throw new UsageError(`--${flag} is given twice, but takes one report.`);
    if (!file) return undefined;
    const found = await reader(file, cwd);
    if (!found) warnings.push(warning('INPUT_INCOMPLETE', `${inputLabel(file)} covers no file, and is left out`));
    return found;
  }
  const lint = await read('lint', readLint);
  const reports = {
    lint,
    complexity: lint
      ?.filter(isComplex)
      .reduce<number | undefined>((most = 0, { complexity = 0 }) => Math.max(most, complexity), undefined),
    audit: await read('audit', readAudit),
    duplication: await read('duplicates', readDuplicates),
    outdated: await read('outdated', readOutdated),
    declared: values.audit || values.outdated ? await readDeclarations(cwd) : undefined,
  };
  const ofRun = await measureRun(context, records);
  return { ...ofRun, ...reports, warnings: [...warnings, ...ofRun.warnings] };
}
