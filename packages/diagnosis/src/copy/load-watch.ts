import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { relativeTo } from '@testwire/core/util';
import type { ProjectCopy } from './project-copy.ts';

/** This script notes each script that its thread runs, and each file of the real project that it reads. */
const watcher = (log: string, project: string): string => `
const fs = require('node:fs');
const { writeSync } = fs;
const log = fs.openSync(${JSON.stringify(log)}, 'a');
const note = (file) => writeSync(log, file + '\\n');
const session = new (require('node:inspector').Session)();
session.connect();
session.on('Debugger.scriptParsed', ({ params: { url } }) => /^(file:|\\/|\\w:\\\\)/.test(url) && !url.includes('node_modules') && note(url));
session.post('Debugger.enable');
session.post('Debugger.setSkipAllPauses', { skip: true });
for (const [owner, name] of [[fs, 'readFileSync'], [fs, 'readFile'], [fs, 'createReadStream'], [fs.promises, 'readFile']])
  owner[name] = new Proxy(owner[name], {
    apply(read, self, args) {
      const file = String(args[0]);
      if (file.includes(${JSON.stringify(project)}) && !file.includes('node_modules')) note(file);
      return Reflect.apply(read, self, args);
    },
  });
`;

/** Finds out which code a trial really used. A test that fails on the baseline proves nothing if it never saw the baseline. */
export class LoadWatch {
  /** This script must run in each thread and process of the trial. */
  readonly script: string;
  readonly #log: string;
  readonly #copy: ProjectCopy;

  constructor(copy: ProjectCopy, scratch: string) {
    // Runners do not transform what is in a folder of this name.
    const folder = path.join(scratch, 'watch', 'node_modules');
    mkdirSync(folder, { recursive: true });
    this.#copy = copy;
    this.#log = path.join(folder, 'loaded.txt');
    this.script = path.join(folder, 'watch.cjs');
    writeFileSync(this.#log, '');
    writeFileSync(this.script, watcher(this.#log, copy.original));
  }

  /** Says why the trial may not have run the baseline's code, or returns undefined if it did. Paths are from the root. */
  doubt(testFiles: string[], edited: Set<string>): string | undefined {
    const copy = this.#copy;
    const lines = [...new Set(readFileSync(this.#log, 'utf8').split('\n'))];
    const loaded = lines.map((line) => (line.startsWith('file:///') ? fileURLToPath(line) : line.replace(/\?.*/, '')));
    const under = (root: string): string[] =>
      loaded.filter((file) => file.startsWith(root + path.sep)).map((file) => relativeTo(root, file));
    const [inCopy, inProject] = [under(copy.root), under(copy.original)];
    const escaped = inProject.find((file) => edited.has(file));
    if (escaped)
      return `The tests load ${escaped} from the project and not from its copy, so no edit to it can be undone. An absolute path or a link leads there.`;
    const built = [...inCopy, ...inProject].find((file) => copy.isIgnored(file));
    if (built)
      return `The tests fail with the edits undone, but they load ${built}, which git ignores. If it is built from the edited files, the trials did not see the old code.`;
    return testFiles.every((file) => inCopy.includes(file))
      ? undefined
      : 'The tests fail with the edits undone, but it could not be seen which code they loaded.';
  }
}
