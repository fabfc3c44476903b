// The recorder of footprints, the guard of a trial and the attach file all watch Node through this package.

export { environmentOf, interceptSpawns, interceptWorkers, type SpawnCall, setEnvironment } from './children.ts';
export { type FileAccess, interceptFiles } from './files.ts';
export { type Use, unknownFileFunction } from './fs-calls.ts';
export { findUnguardedWrite, findUnseenRead } from './self-test.ts';
