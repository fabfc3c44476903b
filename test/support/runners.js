import { existsSync } from 'node:fs';
import path from 'node:path';

export const REPO = path.resolve(import.meta.dirname, '../..');

/** Returns a later Node, which is installed as a package on Linux x64. */
function laterNode(major) {
  const file = path.join(REPO, `test/node_modules/node-${major}/bin/node`);
  return existsSync(file) ? file : undefined;
}

/** This Node, and each later one that is installed. */
export const NODES = [process.execPath, laterNode(24), laterNode(26)].filter(Boolean);

/** TEST_NODE=24 or TEST_NODE=26 starts every runner in that Node. */
const { TEST_NODE } = process.env;
if (TEST_NODE && !laterNode(TEST_NODE)) throw new Error(`Node ${TEST_NODE} is not installed in test/`);

function runner(name, folderName = name) {
  const [, family, major] = /^(\D+)(\d+)$/.exec(name);
  const folder = path.join(REPO, 'test/runners', folderName);
  // Vitest 5 needs a newer Node than the one this project develops on.
  const needsLater = name === 'vitest5' && Number.parseInt(process.versions.node, 10) < 22;
  const node = TEST_NODE || needsLater ? laterNode(TEST_NODE ?? 24) : process.execPath;
  return { name, family, major: Number(major), folder, usable: Boolean(node), node };
}

/** Jest 30 and Vitest 4, beside the compilers of real applications. */
export const APPS = { jest: runner('jest30', 'apps'), vitest: runner('vitest4', 'apps') };

/** Every supported runner version that can run on this machine. */
export const RUNNERS = ['jest29', 'jest30', 'vitest3', 'vitest4', 'vitest5']
  .map((name) => runner(name))
  .filter(({ usable }) => usable);

/** The current version of each family. */
const CURRENT = /jest30|vitest4/;

/**
 * Picks the versions under which a scenario runs, of those that match `on`. By default that is the one that `first`
 * names. Without `first` it is each current version, or else the first match.
 * RUNNERS=rest picks the others, RUNNERS=all every one, and RUNNERS=jest29,vitest5 those.
 */
export function runnersFor({ on = /./, first }) {
  const matching = RUNNERS.filter(({ name }) => on.test(name));
  const named = matching.filter(({ name }) => (first ? name === first : CURRENT.test(name)));
  const usual = named.length ? named : matching.slice(0, 1);
  const { RUNNERS: wanted = 'usual' } = process.env;
  const groups = { usual: (one) => usual.includes(one), rest: (one) => !usual.includes(one), all: () => true };
  return matching.filter(groups[wanted] ?? (({ name }) => wanted.split(',').includes(name)));
}
