import path from 'node:path';
import { GreenState, wallTime } from '@testwire/core/system';
import type { Code } from './code.ts';
import { readCode } from './code.ts';
import type { Remembered } from './memory.ts';
import { Memory } from './memory.ts';

/** The green run that an agent stops after is nearly always among the last few. */
const RUNS_READ = 5;

/** Returns the last check if it ended after this process began. Such a check answers this call too. */
export function concurrentCheck({ last }: Partial<Remembered> = {}): Remembered['last'] {
  const now = wallTime();
  return last && last.time <= now && last.time >= now - process.uptime() * 1000 ? last : undefined;
}

/** Says whether an agent was already allowed to stop on this code. A pass no longer counts once a run has failed on it. */
export function isSettled(
  remembered: Remembered | undefined,
  runs: GreenState,
  isSame: (code: Code) => boolean,
): boolean {
  const settled = remembered?.settled;
  return settled?.codes.some(isSame) ? !(settled.passed && runs.hasFailedSince(settled.time)) : false;
}

/**
 * Says whether the agent may stop with no run, as far as the default state folder and one question to git can tell.
 * This is the usual stop, so it must load little. When it says no, the full check looks again and knows more.
 */
export function mayStopAtOnce(project: string, conversation: string): boolean {
  const stateDir = '.testwire';
  const memory = new Memory(path.join(project, stateDir, 'hook'), project);
  const remembered = memory.recall();
  if (concurrentCheck(remembered)) return false;
  const folders = remembered?.folders.length ? remembered.folders : [project];
  const runs = new GreenState(folders, { stateDir }, RUNS_READ);
  const code = remembered || runs.checkout?.code ? readCode(project, runs.checkout, stateDir) : undefined;
  if (!code) return false;
  // A workspace may have gained a package, which only the full check would find.
  const isGreen = (): boolean => Boolean(code.state) && folders.join() === project && runs.isGreen();
  if (!isSettled(remembered, runs, ({ id }) => id === code.id) && !isGreen()) return false;
  memory.forgetBlocks(conversation);
  return true;
}
