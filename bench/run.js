import { availableParallelism, cpus } from 'node:os';
import { affected, selecting, selections, soundness } from './affected.js';
import { applications } from './applications.js';
import { commands } from './commands.js';
import { growth } from './growth.js';
import { hook } from './hook.js';
import { inspect } from './inspect.js';
import { prove } from './prove.js';
import { recording, unreusable } from './recording.js';
import { order, red } from './red.js';
import { load, memory, overhead, scale } from './time.js';
import { tokens } from './tokens.js';
import { mistakes, why } from './why.js';
import { wrapper } from './wrapper.js';

const SECTIONS = {
  tokens,
  recording,
  unreusable,
  affected,
  soundness,
  selections,
  selecting,
  red,
  order,
  overhead,
  wrapper,
  load,
  scale,
  memory,
  commands,
  growth,
  hook,
  inspect,
  why,
  mistakes,
  prove,
  applications,
};
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) throw new Error(`No section "${unknown}". There are: ${Object.keys(SECTIONS).join(', ')}`);

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}`);
for (const name of wanted.length ? wanted : Object.keys(SECTIONS)) await SECTIONS[name]();
