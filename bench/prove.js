import { comparePairs, FAMILIES, table } from './project.js';
import { zodProject } from './tokens.js';

const [SOURCE, TEST] = ['src/types.ts', 'src/tests/string.test.ts'];
const FIX = ['!uuidRegex.test(input.data)', '!uuidRegex.test(input.data.replace(/^urn:uuid:/, ""))'];
const NEW_TEST = `
test("takes a uuid as a URN", () => {
  expect(z.string().uuid().safeParse("urn:uuid:9491d710-3185-4e06-bea0-6a2f275345e0").success).toBe(true);
});
`;

function oneFix(runner, script) {
  const project = zodProject(runner);
  const manifest = { ...JSON.parse(project.read('package.json')), scripts: script ? { test: script } : {} };
  project.write({
    'package.json': JSON.stringify(manifest),
    [SOURCE]: project.read(SOURCE).replace(...FIX),
    [TEST]: project.read(TEST) + NEW_TEST,
  });
  const ours = () => {
    const { stdout, stderr, wall } = project.node(['node_modules/.bin/testwire', 'prove']);
    if (!stdout.includes('"headline":"1 new test proves the change"'))
      throw new Error(`prove gave:\n${stdout}${stderr}`);
    return wall;
  };
  const once = () => project.run('ours', { args: [TEST] }).wall;
  return {
    runner: runner.name,
    script: script ?? 'none',
    ...comparePairs(Number(process.env.PAIRS ?? 11), once, ours),
  };
}

export function prove() {
  const rows = FAMILIES.flatMap((runner) => [undefined, runner.family].map((script) => oneFix(runner, script)));
  table(
    '`testwire prove` on a fix of one function of zod with one new test, against the runner on that test file',
    rows,
  );
}
