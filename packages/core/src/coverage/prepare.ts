import picomatch from 'picomatch/posix.js';
import type { FileCoverage } from '../format/coverage.ts';
import type { Scrubber } from '../io/redact.ts';
import type { Workspace } from '../io/workspace.ts';
import type { RawCoverage } from '../run/events.ts';
import { compareText } from '../text.ts';
import { labelBranches } from './branches.ts';

interface CoverageContext {
  workspace: Workspace;
  scrubber: Scrubber;
  criticalPaths: string[];
  changed: (file: string) => number[];
}

/** A glob that names a folder takes in all of its files. */
export function criticalMatcher(globs: string[]): (file: string) => boolean {
  const wanted = globs
    .filter((glob) => !glob.startsWith('!'))
    .flatMap((glob) => [glob, `${glob.replace(/\/$/, '')}/**`]);
  const ignore = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const matches = wanted.length ? picomatch(wanted, { dot: true, ignore }) : undefined;
  return (file) => matches?.(file) ?? false;
}

/** Adds to the raw counts what needs the source or git, so that the record can be read without either. */
export function prepareCoverage(
  files: RawCoverage[],
  { workspace, scrubber, criticalPaths, changed }: CoverageContext,
): FileCoverage[] {
  const isCritical = criticalMatcher(criticalPaths);
  return files
    .map((raw) => {
      const { statements, functions, branches, unloaded } = raw;
      const file = workspace.relative(raw.path);
      const labels = labelBranches(raw, () => workspace.lines(file) ?? []);
      for (const label of Object.values(labels)) label.condition &&= scrubber.scrub(label.condition);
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
