import fs, { openSync, writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { interceptFiles } from '@testwire/intercept';

// Tests may spy on these functions later, so they are taken now.
const [write, cwd] = [writeSync, process.cwd];
const SCRIPT = /\.([cm]?[jt]sx?|map)$|package\.json$/;

/**
 * Notes in `log` each script that this thread runs, each file of the `original` project that it reads, and each data file
 * of the copy at `root` that it reads. A runner reads scripts that no test loads, so reading one in the copy does not count.
 */
function watchLoads(log: string, root: string, original: string): void {
  const fd = openSync(log, 'a');
  const note = (line: string): unknown => write(fd, `${line}\n`);
  // Loading the module takes time, and most processes of a trial need only the guard.
  const session: import('node:inspector').Session = new (createRequire(__filename)('node:inspector').Session)();
  session.connect();
  session.on('Debugger.scriptParsed', ({ params: { url } }) => /^(file:|\/|\w:\\)/.test(url) && note(url));
  session.post('Debugger.enable');
  session.post('Debugger.setSkipAllPauses', { skip: true });
  interceptFiles(({ use, file: given }) => {
    const file = use === 'read' ? path.resolve(cwd(), given) : '';
    const isData = file.includes(root) && !SCRIPT.test(file);
    if (!file.includes('node_modules') && (isData || file.includes(original))) note(`read ${file}`);
    return undefined;
  });
}

/**
 * Puts `watchLoads` on the fs module, which is the one thing that a setup file in a runner's sandbox shares with its thread.
 * Only the first call in a thread has an effect.
 */
export function offerLoadWatch(): void {
  let isWatching = false;
  const value = (...args: Parameters<typeof watchLoads>): void => {
    if (!isWatching) watchLoads(...args);
    isWatching = true;
  };
  Object.defineProperty(fs, Symbol.for('testwire.watchLoads'), { value, configurable: true });
}
