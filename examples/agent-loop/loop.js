// The skeleton of an agent's loop: node loop.js <project folder>
// It takes its commands from AGENTS.md, which holds the instructions that `testwire init` writes.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { readMessages, readResults } from '@testwire/core';

const instructions = readFileSync(new URL('AGENTS.md', import.meta.url), 'utf8');
const [run, why, inspect] = [...instructions.matchAll(/`npx testwire (.*?)`/g)].map(([, command]) => command);
const testwire = fileURLToPath(new URL('bin/testwire.js', import.meta.resolve('testwire/package.json')));

/** Starts a command of the instructions, with `values` in place of its placeholder, and returns its output. */
function start(command, ...values) {
  const args = command.split(' ').flatMap((word) => (/^[[<]/.test(word) ? values : word));
  console.log(`$ testwire ${args.join(' ')}`);
  return spawn(process.execPath, [testwire, ...args], {
    cwd: process.argv[2] ?? '.',
    env: { ...process.env, TESTWIRE_MODE: 'ai' },
    stdio: ['ignore', 'pipe', 'inherit'],
  }).stdout;
}

let result;
for await (const message of readMessages(start(run))) {
  // A brief run sends messages before its last only when it is slow.
  if (message.streamType === 'complete') result = message;
  else console.log(`Still running: ${message.completed ?? 0} tests are done`);
}
if (!result) throw new Error('The run gave no result');
console.log(`Verdict: ${result.status}. ${result.headline}`);

const [failure] = result.data?.failures ?? [];
if (failure) {
  console.log(`${failure.file}: ${failure.source?.code ?? failure.error.message}`);
  console.log((await json(start(why))).headline);
  const { data } = await json(start(inspect, failure.testName ?? failure.file));
  for (const { at, variables = {} } of data.frames) console.log(`${at} ${JSON.stringify(variables)}`);
  // An agent would edit the code here. This one changes nothing, so the test fails again.
  const [again] = await readResults(start(run));
  console.log(again?.ok ? 'Fixed.' : `Not fixed yet. ${again?.headline}`);
}
