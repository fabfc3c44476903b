// The rules that docs/architecture.md describes. `pnpm lint` checks them.

/** Each layer of core, with the layers that it may import besides itself. */
const LAYERS = {
  util: [],
  model: ['util'],
  wire: ['util', 'model'],
  analysis: ['util', 'model'],
  formats: ['util', 'model', 'wire', 'analysis'],
  system: ['util', 'model', 'wire', 'analysis'],
  streams: ['util', 'model', 'wire', 'analysis', 'formats', 'system'],
  engine: ['util', 'model', 'wire', 'analysis', 'formats', 'system'],
  adapter: ['util', 'model', 'wire', 'analysis', 'formats', 'system', 'engine'],
};

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    ...Object.entries(LAYERS).map(([layer, below]) =>
      rule(
        `core-${layer}-imports-downwards`,
        { path: `^packages/core/src/${layer}/` },
        { path: '^packages/core/src/', pathNot: `^packages/core/src/(${[layer, ...below].join('|')})/` },
      ),
    ),
    rule(
      'core-does-io-only-in-system',
      { path: '^packages/core/src/', pathNot: '^packages/core/src/(system/|streams/input-file)' },
      { dependencyTypes: ['core'], pathNot: '^(node:)?(path|url|util|crypto)$' },
    ),
    rule(
      'no-relative-import-across-packages',
      { path: '^packages/([^/]+)/' },
      { dependencyTypes: ['local'], pathNot: '^packages/$1/' },
    ),
    // This also catches a file that the other package does not export, since tsconfig's paths are not used here.
    rule('only-exported-files', {}, { couldNotResolve: true }),
    rule('only-declared-libraries', {}, { dependencyTypes: ['npm-no-pkg', 'npm-unknown'] }),
    rule(
      'runners-only-through-the-registry',
      { pathNot: '^packages/([^/]+-reporter/|driver/src/(project/registry|attach/attachments)\\.ts$)' },
      { path: '^packages/[^/]+-reporter/' },
    ),
    rule(
      'syntax-and-intercept-stand-on-core-alone',
      { path: '^packages/(core|syntax|intercept)/' },
      { path: '^packages/', pathNot: '^packages/($1|core)/' },
    ),
    // A reporter bundles the history, and must load the parser only when it has a suspect to describe.
    rule(
      'history-takes-only-types-beyond-core',
      { path: '^packages/history/' },
      { path: '^packages/', pathNot: '^packages/(history|core)/', dependencyTypesNot: ['type-only'] },
    ),
    rule(
      'reporters-stand-on-core-and-history',
      { path: '^packages/([^/]+-reporter)/', pathNot: '-reporter/src/recorder/' },
      { path: '^packages/', pathNot: '^packages/($1|core|history)/' },
    ),
    rule(
      'footprints-know-no-command',
      { path: '^packages/footprints/' },
      { path: '^packages/', pathNot: '^packages/(footprints|intercept|history|syntax|core)/' },
    ),
  ],
  options: {
    parser: 'tsc',
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'types', 'default'] },
  },
};
