import type { Warning } from '../../../core/src/format/envelope.ts';
import { warning } from '../../../core/src/format/notices.ts';
import type { CoverageSummary } from '../../../core/src/format/results.ts';
import { UsageError } from '../../../core/src/io/options.ts';
import type { ReadRun } from '../../../core/src/reader/runs.ts';
import { messageOf } from '../../../core/src/text.ts';
import type { Context } from '../command.ts';
import { labelOf, recordFiles, requireRuns, worstOf } from '../input.ts';
import { type Audit, readAudit } from './audit.ts';
import { type Duplication, readDuplicates } from './duplicates.ts';
import { compareDurations, type Durations } from './durations.ts';
import { readLint } from './lint.ts';
import { type Outdated, readOutdated } from './outdated.ts';
import { isComplex, type Smell } from './smells.ts';

const REPORTS = ['lint', 'audit', 'duplicates', 'outdated'];

/** Each part is undefined when it was not measured. */
export interface Measures {
  run?: ReadRun;
  coverage?: CoverageSummary;
  durations?: Durations;
  lint?: Smell[];
  /** The highest. A linter is silent about functions within its limit, so without a finding this is unknown. */
  complexity?: number;
  audit?: Audit;
  duplication?: Duplication;
  outdated?: Outdated[];
  /** Inputs that are there, but say less than they seem to. */
  warnings: Warning[];
}

async function measureRun(context: Context, [file, ...earlier]: string[]): Promise<Measures> {
  if (!file) return { warnings: [] };
  let run: ReadRun;
  try {
    run = worstOf(await requireRuns(file));
  } catch (error) {
    const cause = messageOf(error).replace(/^testwire: /, '');
    return { warnings: [warning('INPUT_INCOMPLETE', 'The last run cannot be read, and is left out', cause)] };
  }
  const { ok, headline, data } = run.result;
  return {
    run,
    // With no line to cover, the runners say 100%.
    coverage: data.coverage?.lines.total ? data.coverage : undefined,
    durations: context.options.deterministic ? undefined : await compareDurations(run, earlier),
    warnings: ok ? [] : [warning('INPUT_INCOMPLETE', 'The last run did not pass', headline)],
  };
}

/** Reads the last run, and the reports that the flags name. */
export async function measure(context: Context): Promise<Measures> {
  const { cwd, values, options } = context;
  const records = recordFiles(context);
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
    if (!found) warnings.push(warning('INPUT_INCOMPLETE', `${labelOf(file)} covers no file, and is left out`));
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
  };
  const ofRun = await measureRun(context, records);
  return { ...ofRun, ...reports, warnings: [...warnings, ...ofRun.warnings] };
}
