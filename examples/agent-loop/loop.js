// The skeleton of an agent's loop: node loop.js <project folder>
import { execFile, spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { readMessages, readResults } from '@testwire/core';

const cwd = process.argv[2] ?? '.';
const env = { ...process.env, TESTWIRE_MODE: 'ai' };
const testwire = fileURLToPath(new URL('bin/testwire.js', import.meta.resolve('testwire/package.json')));

const run = spawn(process.execPath, [testwire, 'run', '--timeout', '2m'], {
  cwd,
  env,
  stdio: ['ignore', 'pipe', 'inherit'],
});
let result;
for await (const message of readMessages(run.stdout)) {
  // An agent can open the file now, while the other tests go on.
  if (message.failure) console.log(`While tests run: ${message.failure.at}: ${message.failure.message}`);
  if (message.streamType === 'complete') result = message;
}
if (!result) throw new Error('The run gave no result');
console.log(`Verdict: ${result.status}. ${result.headline}`);

const [failure] = result.data.failures;
if (failure?.rerun) {
  console.log(failure.source?.code ?? failure.error.message);
  // An agent would edit the code here. This one changes nothing, so the test fails again.
  console.log(`Checking with: ${failure.rerun}`);
  const [again] = await readResults(execFile('sh', ['-c', failure.rerun], { cwd, env }).stdout);
  console.log(again?.ok ? 'Fixed.' : `Not fixed yet. ${again?.headline}`);
}
