import { Store } from './store.ts';

/** Lists what prevented reuse in each runner's last run under `--affected`. */
export function lastingObstacles(cwd: string, stateDir: string): string[] {
  return new Store(cwd, stateDir).statuses().flatMap(({ warning }) => warning ?? []);
}
