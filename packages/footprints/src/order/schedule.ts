import { sum } from '@testwire/core/util';

export interface Job {
  /** In milliseconds. */
  cost: number;
  /** How likely it is to fail, on any scale. */
  likelihood: number;
}

/** A green run may take this much longer than one that starts the longest files first. */
const TOLERANCE = 1.01;
/** Durations vary. So with several workers, this share of the work stays in the runner's order, which puts short files last. */
const UNSORTED_SHARE = 0.5;

/** Gives the time in which the workers run these jobs, if each takes the next one when it is free. */
export function makespan(jobs: Job[], workers: number): number {
  const ends = Array.from({ length: workers }, () => 0);
  for (const { cost } of jobs) ends[ends.indexOf(Math.min(...ends))] = Math.min(...ends) + cost;
  return Math.max(...ends);
}

/** Puts `first` in front of the other jobs, which a runner sorts by their length. */
export function runOrder<T extends Job>(jobs: T[], first: T[]): T[] {
  return [...new Set([...first, ...jobs.toSorted((a, b) => b.cost - a.cost)])];
}

/** Picks the jobs that start first: those with the best odds of failing per millisecond, as long as a green run gets no slower. */
export function firstJobs<T extends Job>(jobs: T[], workers: number): T[] {
  const wanted = jobs.toSorted((a, b) => b.likelihood / b.cost - a.likelihood / a.cost);
  if (workers < 2) return wanted;
  const longest = runOrder(jobs, []);
  const allowed = makespan(longest, workers) * TOLERANCE;
  let room = sum(jobs, ({ cost }) => cost) * (1 - UNSORTED_SHARE);
  const most = wanted.findIndex(({ cost }) => {
    room -= cost;
    return room < 0;
  });
  for (let count = Math.max(1, most); count > 0; count = Math.floor(count * 0.7))
    // A long file that would end the run late starts at once. One worker is always left for the likely failures.
    for (let long = 0; long < workers; long++) {
      const first = [...new Set([...longest.slice(0, long), ...wanted.slice(0, count)])];
      if (makespan(runOrder(jobs, first), workers) <= allowed) return first;
    }
  return [...new Set([...longest.slice(0, workers - 1), ...wanted.slice(0, 1)])];
}
