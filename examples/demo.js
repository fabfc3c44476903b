// Runs both example projects as an agent would see them. Each has one bug on purpose.
import { spawnSync } from 'node:child_process';
import path from 'node:path';

for (const [runner, command] of [
  ['vitest', 'vitest run'],
  ['jest', 'jest'],
]) {
  console.error(`\nexamples/${runner}$ TESTWIRE_MODE=ai npx ${command}`);
  const cwd = path.join(import.meta.dirname, runner);
  // Not through npx, which warns about the variables that pnpm sets.
  const { status } = spawnSync(`node_modules/.bin/${command}`, {
    cwd,
    env: { ...process.env, TESTWIRE_MODE: 'ai' },
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 1) process.exitCode = 1;
}
