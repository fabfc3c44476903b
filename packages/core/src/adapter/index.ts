export { engineFor } from './engine-entry.ts';
export type { Engine } from './engine-file.ts';
export { holdStdout, takeHeldStdout } from './hold-stdout.ts';
export { findRerunStart, NO_RERUN } from './rerun-start.ts';
export { Session } from './session.ts';
