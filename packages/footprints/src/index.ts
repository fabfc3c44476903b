// A footprint is what a test file depended on while it ran. `RunnerFootprints` records and reuses them for one runner.
// `keptReaches` reads the stored ones as files and lines, and a `RunRequest` with `onReach` gets those of its own run.

export { keptReaches } from './reach.ts';
export { RunnerFootprints } from './runner-footprints.ts';
