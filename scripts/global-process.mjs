const ID = '\0global-process';

/** A bundler plugin. Importing node:process reads every getter of the object, which opens stdin and takes milliseconds. */
export function globalProcess() {
  return {
    name: 'global-process',
    resolveId: { order: 'pre', filter: { id: /^node:process$/ }, handler: () => ID },
    load: (id) => (id === ID ? 'export default globalThis.process;' : null),
  };
}
