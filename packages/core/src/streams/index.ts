export { eachLine, inputLabel } from './input-file.ts';
export { combineResults, type OwnNotices } from './merge/combine.ts';
export { Merger } from './merge/merger.ts';
export type { LabelledRun } from './merge/notices.ts';
export { Rebase } from './merge/rebase.ts';
export { chosenRun, readRuns, recordFiles, requireRuns } from './saved-runs.ts';
