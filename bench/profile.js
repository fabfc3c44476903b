import fs from 'node:fs';

/** The source file of each line of a bundle, from the region comments that the bundler leaves. */
function sourcesOf(bundle) {
  let source = '';
  return fs
    .readFileSync(bundle, 'utf8')
    .split('\n')
    .map((line) => {
      source = /^\/\/#region (.*)/.exec(line)?.[1] ?? source;
      return source;
    });
}

/**
 * Runs our reporter under V8's sampling profiler. Returns a function that gives the milliseconds spent in or under
 * our functions whose "source-file function-name" matches a pattern. Garbage collection belongs to no function.
 */
export function profile(project, options = {}) {
  // Started from inside, because workers would inherit --cpu-prof and be slowed by it.
  project.write({
    'node_modules/profile.cjs': `if (!process.send && require('node:worker_threads').isMainThread) {
      const session = new (require('node:inspector').Session)();
      session.connect();
      session.post('Profiler.enable');
      session.post('Profiler.setSamplingInterval', { interval: 500 });
      session.post('Profiler.start');
      process.on('exit', () => session.post('Profiler.stop', (_, { profile }) => require('node:fs').writeFileSync('profile.tmp', JSON.stringify(profile))));
    }`,
  });
  project.run('ours', { ...options, nodeArgs: ['--require', './node_modules/profile.cjs'] });
  const { nodes, samples, timeDeltas } = JSON.parse(project.read('profile.tmp'));
  const { family } = project.runner;
  const bundles = [`${family}.js`, `${family}-engine.cjs`].map((name) => {
    const file = `node_modules/testwire/dist/${name}`;
    return { file, sources: sourcesOf(project.path(file)) };
  });
  const byId = new Map(nodes.map((node) => [node.id, node]));
  return (pattern = /./) => {
    const inside = new Set();
    const visit = ({ id, callFrame: { url, lineNumber, functionName }, children = [] }, under) => {
      const bundle = bundles.find(({ file }) => url.endsWith(file));
      const ours = under || (bundle && pattern.test(`${bundle.sources[lineNumber]} ${functionName}`));
      if (ours) inside.add(id);
      for (const child of children) visit(byId.get(child), ours);
    };
    visit(nodes[0], false);
    return samples.reduce((sum, id, at) => sum + (inside.has(id) ? timeDeltas[at] : 0), 0) / 1000;
  };
}
