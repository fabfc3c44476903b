import picomatch from 'picomatch/posix.js';
import type { FileCoverage } from '../../model/coverage.ts';
import type { RawCoverage } from '../../model/events.ts';
import type { SourceFiles } from '../../model/source-files.ts';
import { compareText } from '../../util/text.ts';
import type { TextCleaner } from '../secrets/redact.ts';
import { labelBranches } from './branches.ts';

interface CoverageContext {
  sources: SourceFiles;
  cleaner: TextCleaner;
  criticalPaths: string[];
  changed: (file: string) => number[];
}

/** A glob that names a folder matches all files in it. */
export function criticalMatcher(globs: string[]): (file: string) => boolean {
  const wanted = globs
    .filter((glob) => !glob.startsWith('!'))
    .flatMap((glob) => [glob, `${glob.replace(/\/$/, '')}/**`]);
  const ignore = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const matches = wanted.length ? picomatch(wanted, { dot: true, ignore }) : undefined;
  return (file) => matches?.(file) ?? false;
}

/** Adds branch labels and changed lines to the raw counts, so that the record can be read without the source or git. */
export function prepareCoverage(
  files: RawCoverage[],
  { sources, cleaner, criticalPaths, changed }: CoverageContext,
): FileCoverage[] {
  const isCritical = criticalMatcher(criticalPaths);
  return files
    .map((raw) => {
      const { statements, functions, branches, unloaded } = raw;
      const file = sources.relative(raw.path);
      const labels = labelBranches(raw, () => sources.lines(file) ?? []);
      for (const label of Object.values(labels)) label.condition &&= cleaner.clean(label.condition);
      const lines = changed(file);
      return {
        file,
        statements,
        functions,
        branches,
        labels,
        unloaded,
        critical: isCritical(file) || undefined,
        changed: lines.length ? lines : undefined,
      };
    })
    .sort((a, b) => compareText(a.file, b.file));
}
