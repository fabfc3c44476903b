export { checkStop } from './check.ts';
export { type Answer, toJson, unchecked } from './decide.ts';
export { readStop } from './input.ts';
export { findProject } from './project.ts';
export { mayStopAtOnce } from './settled.ts';
