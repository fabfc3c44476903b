const lazy = (file, names) =>
  names.map((name) => `export const ${name} = (...args) => module.require('${file}').${name}(...args);`).join('\n');

/** Every bundle has these in place of two of Node's modules. */
export const NODE_STAND_INS = {
  // Importing node:process reads every getter of the object, which opens stdin and takes milliseconds.
  'node:process': 'export default globalThis.process;',
  // Tests that run in the reporter's process may spy on the functions of node:path, so the bundle keeps its own list of them.
  'node:path': "import path from 'path'; export default { ...path };",
};

/** The command loads these modules at their first call, because they are slow to load and a run starts without them. */
export const LAZY_STAND_INS = {
  'node:crypto': lazy('node:crypto', ['createHash', 'randomBytes', 'randomUUID']),
  '@babel/parser': lazy('./parser.cjs', ['parse', 'parseExpression']),
};

/** The command finds the package manager before it can start the tests. Synchronous calls do that sooner than Node's thread pool. */
export const DETECTOR_STAND_INS = {
  'node:fs/promises': `import { readFileSync, statSync } from 'node:fs';
    export default { stat: async (file) => statSync(file), readFile: async (...args) => readFileSync(...args) };`,
};

const isOurs = (id, importer) => id === 'node:process' || !importer.includes('node_modules');

/** A bundler plugin that gives this code in place of each module. By default, libraries get only the stand-in for node:process. */
export function standIns(modules, applies = isOurs) {
  return {
    name: 'stand-ins',
    resolveId: {
      order: 'pre',
      filter: { id: new RegExp(`^(${Object.keys(modules).join('|')})$`) },
      handler: (id, importer) => (applies(id, importer) ? `\0stand-in:${id}` : null),
    },
    load: (id) => modules[id.replace('\0stand-in:', '')] ?? null,
  };
}
