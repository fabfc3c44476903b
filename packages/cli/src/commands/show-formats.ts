import path from 'node:path';
import type { RunResult } from '@testwire/core/model';
import { findingsView } from '../views/findings.ts';
import { pageView } from '../views/html/page.ts';

/** Writes a result as text. `run` is the whole run, of which `result` may be a chosen part, and `from` is its file. */
export type TextFormat = (result: RunResult, source: { run: RunResult; from?: string }) => string;

/** The values of `show --format`. */
export const TEXT_FORMATS: Record<string, TextFormat> = {
  html: (result, { run }) => pageView(result, run.partial ? [] : run.failures),
  findings(result, { run, from }) {
    // Finding lines are labelled with the input file's name, as in `consolidate`, or else with the runner's.
    const agent = from && from !== '-' ? path.parse(from).name : (run.metadata.framework || 'tests').toUpperCase();
    // Failures that were not chosen are not findings.
    return findingsView(result === run ? run : { ...result, omitted: undefined }, agent);
  },
};
