import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { defineConfig } from 'tsdown';
import { notices } from './scripts/notices.mjs';
import { DETECTOR_STAND_INS, LAZY_STAND_INS, NODE_STAND_INS, standIns } from './scripts/stand-ins.mjs';

// Each entry has core and the libraries inside, because a reporter loads on every test run and installs alone.
const bundle = (name, source, outDir, more) => ({
  entry: { [name]: `packages/${source}.ts` },
  outDir,
  platform: 'node',
  target: 'node20',
  fixedExtension: false,
  dts: true,
  clean: false,
  logLevel: 'warn',
  checks: { pluginTimings: false },
  deps: { neverBundle: [/^vitest/, /^@jest\//], onlyBundle: false },
  plugins: [standIns(NODE_STAND_INS), notices()],
  ...more,
});

/** Builds a reporter and its engine. The root package offers the same files, as `testwire/jest` and `testwire/vitest`. */
function reporter(runner) {
  const folder = `packages/${runner}-reporter/dist`;
  const copy = (from, to, endings) => () => {
    for (const ending of endings) copyFileSync(`${folder}/${from}.${ending}`, `dist/${to}.${ending}`);
  };
  const engine = `${runner}-engine`;
  return [
    bundle('index', `${runner}-reporter/src/index`, folder, {
      onSuccess: copy('index', runner, ['js', 'd.ts', 'js.LICENSES.txt']),
    }),
    bundle(engine, `${runner}-reporter/src/engine`, folder, {
      format: 'cjs',
      dts: false,
      onSuccess: copy(engine, engine, ['cjs', 'cjs.LICENSES.txt']),
    }),
  ];
}

mkdirSync('dist', { recursive: true });
// The command is split into chunks whose names change with their content, so old ones would pile up.
for (const name of readdirSync('dist').filter((file) => file.startsWith('cli-'))) rmSync(`dist/${name}`);

export default defineConfig([
  bundle('cli', 'cli/src/entries/main', 'dist', {
    dts: false,
    // Node loads CommonJS much sooner than ES modules, and `run` has to start the runner quickly.
    format: 'cjs',
    plugins: [
      standIns({ ...NODE_STAND_INS, ...LAZY_STAND_INS }),
      standIns(DETECTOR_STAND_INS, (_, importer) => /node_modules[\\/]package-manager-detector/.test(importer)),
      notices(),
    ],
    outputOptions: {
      chunkFileNames: 'cli-[name]-[hash].cjs',
      // All that `run` needs stays in one file, because each file costs time. The other commands need most of it too.
      codeSplitting: { groups: [{ name: 'common', tags: ['$initial'] }] },
    },
  }),
  // The stop hook starts from this small file, and loads cli.cjs only when the tests may have to run.
  bundle('hook', 'cli/src/entries/hook', 'dist', { dts: false, format: 'cjs' }),
  ...reporter('jest'),
  ...reporter('vitest'),
  // The command and the engine load the parser from this file when they first need it, so a copy lies beside each engine.
  bundle('parser', 'syntax/src/reporting', 'dist', {
    dts: false,
    format: 'cjs',
    onSuccess() {
      for (const folder of ['packages/jest-reporter/dist', 'packages/vitest-reporter/dist']) {
        mkdirSync(folder, { recursive: true });
        for (const file of ['parser.cjs', 'parser.cjs.LICENSES.txt']) copyFileSync(`dist/${file}`, `${folder}/${file}`);
      }
    },
  }),
  // Every Node process beneath `testwire run` loads this file.
  bundle('attach', 'driver/src/attach/main', 'dist', { dts: false, format: 'cjs' }),
  // Under `testwire run --affected`, a runner and each of its workers load one of these.
  ...['jest', 'vitest'].map((runner) =>
    bundle(`${runner}-recorder`, `${runner}-reporter/src/recorder/index`, 'dist', { dts: false, format: 'cjs' }),
  ),
  // A Node child or a worker thread of a test loads this one.
  bundle('child-recorder', 'footprints/src/recorder/child', 'dist', { dts: false, format: 'cjs' }),
  bundle('own-realm', 'footprints/src/recorder/own-realm', 'dist', { dts: false, format: 'cjs' }),
  // `testwire inspect` loads this beside one test. It is CommonJS because a setup file has to load it synchronously.
  bundle('probe', 'inspector/src/probe/main', 'dist', { dts: false, format: 'cjs' }),
  // `testwire why` loads this with --require into every Node process and thread of a trial.
  bundle('write-guard', 'diagnosis/src/copy/guard/main', 'dist', { dts: false, format: 'cjs' }),
  bundle('index', 'core/src/index', 'packages/core/dist'),
  bundle('write-schema', 'cli/src/entries/json-schema', 'node_modules/.cache/testwire', {
    dts: false,
    plugins: [],
    async onSuccess() {
      const { buildJsonSchema } = await import(pathToFileURL('node_modules/.cache/testwire/write-schema.mjs'));
      mkdirSync('packages/core/dist', { recursive: true });
      writeFileSync('packages/core/dist/schema.json', `${JSON.stringify(buildJsonSchema(), null, 2)}\n`);
    },
    fixedExtension: true,
  }),
]);
