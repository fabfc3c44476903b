import { FAMILIES, median, Project, suite, table } from './project.js';

const SHARDS = 100;

/** One real record of 1,000 tests, made into 100 shards that differ in their ids and paths. */
export function merge() {
  const project = new Project(FAMILIES.at(-1), suite(1000));
  project.run('ours', { args: ['--shard=1/1'], env: { TESTWIRE_OUTPUT_FILE: 'record.tmp' } });
  const record = project.read('record.tmp');
  const shards = Array.from({ length: SHARDS }, (_, index) => [
    `shards/${index}.ndjson`,
    record
      .replace(/exec_\w{8}/g, `exec_${String(index).padStart(8, '0')}`)
      .replaceAll('test/part', `test/${index}/part`)
      .replace('"shard":{"index":1,"count":1}', `"shard":{"index":${index + 1},"count":${SHARDS}}`),
  ]);
  project.write(Object.fromEntries(shards));
  const runs = Array.from({ length: 3 }, () =>
    project.node(['node_modules/.bin/testwire', 'merge', ...shards.map(([name]) => name)]),
  );
  const { summary } = JSON.parse(runs[0].stdout).data;
  const [wall, peak] = ['wall', 'peak'].map((key) => Math.round(median(runs.map((run) => run[key]))));
  table('testwire merge: medians of 3', [
    { shards: SHARDS, tests: summary.total, wall: `${wall} ms`, 'peak memory': `${peak} MB` },
  ]);
}
