import { Store } from './store.ts';

/** Lists what kept passes from being reused in the last run of each runner under `--affected`. */
export function lastingObstacles(cwd: string, stateDir: string): string[] {
  return new Store(cwd, stateDir).statuses().flatMap(({ warning }) => warning ?? []);
}
