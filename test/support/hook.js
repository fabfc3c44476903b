import { expect } from 'vitest';

/** Returns the answer of a hook, which must exit 0 and print nothing else. */
export async function answerOf(child) {
  const { code, lines, stderr } = await child.exited;
  expect([code, lines.length, stderr]).toEqual([0, 1, '']);
  return JSON.parse(lines[0]);
}

export const start = (p, args = [], options = {}) =>
  p.spawn('testwire', ['hook', ...args], { input: '{"session_id":"one"}', env: { AI_AGENT: undefined }, ...options });
export const stop = (...args) => answerOf(start(...args));
export const prompt = (p, args, options) =>
  stop(p, args, { input: '{"session_id":"one","prompt":"Go on"}', ...options });
