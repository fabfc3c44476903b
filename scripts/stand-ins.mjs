const MODULES = {
  // Importing node:process reads every getter of the object, which opens stdin and takes milliseconds.
  'node:process': 'export default globalThis.process;',
  // Tests that run in the reporter's process may spy on the functions of node:path, so the bundle keeps its own list of them.
  'node:path': "import path from 'path'; export default { ...path };",
};

/** A bundler plugin that stands in for two of Node's modules. */
export function nodeStandIns() {
  return {
    name: 'node-stand-ins',
    resolveId: {
      order: 'pre',
      filter: { id: /^node:(process|path)$/ },
      handler: (id, importer) => (id === 'node:path' && importer.includes('node_modules') ? null : `\0stand-in:${id}`),
    },
    load: (id) => MODULES[id.replace('\0stand-in:', '')] ?? null,
  };
}
