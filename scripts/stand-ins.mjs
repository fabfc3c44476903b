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

/** A bundler plugin that gives this code in place of each module. Libraries get only the stand-in for node:process. */
export function standIns(modules) {
  return {
    name: 'stand-ins',
    resolveId: {
      order: 'pre',
      filter: { id: new RegExp(`^(${Object.keys(modules).join('|')})$`) },
      handler: (id, importer) =>
        id !== 'node:process' && importer.includes('node_modules') ? null : `\0stand-in:${id}`,
    },
    load: (id) => modules[id.replace('\0stand-in:', '')] ?? null,
  };
}
