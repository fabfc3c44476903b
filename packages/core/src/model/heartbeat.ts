const EARLY_MS = [5000, 15_000, 45_000];

const STEADY_FROM_MS = 135_000;

const INTERVAL_MS = 120_000;

/** The number of heartbeats that count toward the size budget of the messages before `complete`. */
export const EARLY_HEARTBEATS: number = EARLY_MS.length;

/** Returns how many milliseconds into the run a heartbeat is due. The first heartbeat has the number 0. */
export function heartbeatTime(number: number): number {
  return EARLY_MS[number] ?? STEADY_FROM_MS + (number - EARLY_HEARTBEATS) * INTERVAL_MS;
}
