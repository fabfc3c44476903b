import { comparePairs, FAMILIES, table } from './project.js';
import { zodProject } from './tokens.js';

const [SOURCE, TEST] = ['src/types.ts', 'src/tests/string.test.ts'];
const FIX = ['!uuidRegex.test(input.data)', '!uuidRegex.test(input.data.replace(/^urn:uuid:/, ""))'];
const NEW_TEST = `
test("takes a uuid as a URN", () => {
  expect(z.string().uuid().safeParse("urn:uuid:9491d710-3185-4e06-bea0-6a2f275345e0").success).toBe(true);
});
`;

function oneFix(runner) {
  const project = zodProject(runner);
  const fixed = { [SOURCE]: project.read(SOURCE).replace(...FIX), [TEST]: project.read(TEST) + NEW_TEST };
  project.write({ ...fixed, 'package.json': JSON.stringify({ scripts: { test: runner.family } }) });
  const ours = () => {
    const { stdout, stderr, wall } = project.node(['node_modules/.bin/testwire', 'prove']);
    if (!stdout.includes('"1 new test proves the change"')) throw new Error(`prove gave:\n${stdout}${stderr}`);
    return wall;
  };
  const again = () => project.run('ours', { args: [TEST] }).wall;
  let edits = 0;
  // A new comment makes Jest compile the two edited files, as it must in the first run after the fix.
  const first = () => {
    for (const [file, text] of Object.entries(fixed)) project.write({ [file]: `${text}// ${edits++}\n` });
    return again();
  };
  const runs = {
    'the first run after the fix': first,
    ...(project.isJest && { 'a run with all in its cache': again }),
  };
  return Object.entries(runs).map(([against, run]) => ({
    runner: runner.name,
    against,
    ...comparePairs(Number(process.env.PAIRS ?? 11), run, ours),
  }));
}

export function prove() {
  table(
    '`testwire prove` on a fix of one function of zod with one new test, against a run of that test file',
    FAMILIES.flatMap(oneFix),
  );
}
