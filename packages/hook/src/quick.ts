// This is all that a prompt, or a stop with no edit, loads. It must not import the driver or the engine.
export { type Answer, replyTo, unchecked } from './answer.ts';
export { knownStateDir } from './folder.ts';
export { type Call, readCall } from './input.ts';
export { findProject } from './project.ts';
export { type HookFlags, Turn } from './turn.ts';
