import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { relativeTo } from '@testwire/core/util';
import { packageOf } from '@testwire/history';
import type { ProjectCopy } from './project-copy.ts';

/** What a trial used. Paths are from the root, and installed packages are given only by name. */
export interface Loads {
  scripts: string[];
  data: string[];
  /** These files came from the real project and not from its copy. */
  inProject: string[];
  packages: Set<string>;
}

/** Finds out which code a trial really used. A test that fails on the baseline proves nothing if it never saw the baseline. */
export class LoadWatch {
  /** This script must run in each thread and process of the trial, after the guard. */
  readonly script: string;
  readonly #log: string;
  readonly #copy: ProjectCopy;

  constructor(copy: ProjectCopy, scratch: string) {
    // Runners do not transform what is in a folder of this name.
    const folder = path.join(scratch, 'watch', 'node_modules');
    mkdirSync(folder, { recursive: true });
    this.#copy = copy;
    this.#log = path.join(folder, 'loaded.txt');
    this.script = path.join(folder, 'load-watch.cjs');
    writeFileSync(this.#log, '');
    const args = JSON.stringify([this.#log, copy.root, copy.original]);
    writeFileSync(this.script, `require('node:fs')[Symbol.for('testwire.watchLoads')]?.(...${args});\n`);
  }

  loads(): Loads {
    const loads: Loads = { scripts: [], data: [], inProject: [], packages: new Set() };
    const { root, original } = this.#copy;
    for (const line of new Set(readFileSync(this.#log, 'utf8').split('\n'))) {
      const place = line.replace(/^read /, '');
      const file = place.startsWith('file:///') ? fileURLToPath(place) : place.replace(/\?.*/, '');
      if (file.includes('node_modules')) loads.packages.add(packageOf(file.replaceAll(path.sep, '/')) ?? '');
      else if (file.startsWith(root + path.sep))
        loads[place === line ? 'scripts' : 'data'].push(relativeTo(root, file));
      else if (file.startsWith(original + path.sep)) loads.inProject.push(relativeTo(original, file));
    }
    return loads;
  }

  /** Finds a script that the trial ran, that git ignores, and that was not built in the copy. */
  staleScript(): string | undefined {
    const { scripts, inProject } = this.loads();
    const unbuilt = [...scripts.filter((file) => !this.#copy.wasWritten(file)), ...inProject];
    // Yarn's own files stand for the installed packages.
    return unbuilt.find((file) => this.#copy.isIgnored(file) && !/(^|\/)\.(pnp\.|yarn\/)/.test(file));
  }

  /** Says why the trial may not have run the baseline's code, or returns undefined if it did. Paths are from the root. */
  doubt(testFiles: string[], edited: Set<string>): string | undefined {
    const { scripts, inProject } = this.loads();
    const escaped = inProject.find((file) => edited.has(file));
    if (escaped)
      return `The tests load ${escaped} from the project and not from its copy, so no edit to it can be undone. An absolute path or a link leads there.`;
    const built = this.staleScript();
    if (built)
      return `The tests fail with the edits undone, but they load ${built}, which git ignores and the test script does not build. So the trials may not have had the baseline's build.`;
    return testFiles.every((file) => scripts.includes(file))
      ? undefined
      : 'The tests fail with the edits undone, but it could not be seen which code they loaded.';
  }
}
