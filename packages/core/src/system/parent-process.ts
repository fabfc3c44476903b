import { readFileSync } from 'node:fs';

/** Returns the id of a process's parent, on Linux. It throws if the process has ended. */
export function parentOf(pid: number): number {
  // The program's name comes first, in brackets, and may hold spaces and brackets itself.
  return Number(readFileSync(`/proc/${pid}/stat`, 'latin1').replace(/.*\) /s, '').split(' ')[1]);
}
