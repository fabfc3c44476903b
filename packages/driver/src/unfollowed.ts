import { existsSync } from 'node:fs';
import path from 'node:path';
import type { RunnerDefinition } from '@testwire/core/model';
import { readText } from '@testwire/core/system';
import { plain } from '@testwire/core/util';
import type { Job } from './job.ts';
import { RUNNERS } from './project/registry.ts';

// Detects a runner that ran its tests without sending any event. The command's exit code is then the verdict.

/** Finds a runner whose summary for people is in this output. */
export function runnerThatPrinted(output: string): RunnerDefinition | undefined {
  const text = plain(output);
  return RUNNERS.find(({ prints }) => prints?.summary.test(text));
}

/** Says whether the script runs in Bun instead of Node. Bun ignores NODE_OPTIONS, so it never loads the attach file. */
export function runsInBun({ text, start }: Job): boolean {
  const settings = path.join(start.cwd, 'bunfig.toml');
  return /\s--bun\b/.test(text) || (existsSync(settings) && /^\s*(run\.)?bun\s*=\s*true/m.test(readText(settings)));
}
