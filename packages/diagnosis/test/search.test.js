import fc from 'fast-check';
import { expect, test } from 'vitest';
import { times } from '../../../test/support/project.js';
import { Stopped } from '../src/search/problem.ts';
import { search } from '../src/search/search.ts';

const check = (arbitrary, body) => fc.assert(fc.property(arbitrary, body), { seed: 14, numRuns: 200 });
const sorted = (edits) => [...new Set(edits)].sort((a, b) => a - b);
const curedBy =
  (...cause) =>
  (undone) =>
    cause.every((edit) => undone.has(edit));
const plain = (count, tier = 'likely') => times(count, (edit) => ({ group: `${tier}${edit}`, needs: [], tier }));

/**
 * Runs the search in a simulated project. Each test has a function that says whether it passes with a set of edits undone,
 * or returns undefined if the test does not exist then. `fate` may say that a file 'hangs' or 'breaks'.
 */
function simulate({ candidates, tests, weights = candidates.map(() => 1), fate = () => 'runs', limit = 5000, leads }) {
  const all = tests.map((one, at) => ({ key: `t${at}`, file: 'a', error: `e${at}`, weights, ...one }));
  const run = (edits, files) => {
    const [undone, outcome] = [new Set(edits), new Map()];
    for (const file of files) {
      // A file that hangs keeps the later ones from running.
      if (fate(undone, file) === 'hangs') break;
      const broken = fate(undone, file) === 'breaks';
      const results = all.filter((one) => one.file === file && !broken).map((one) => [one.key, one.passes(undone)]);
      const existing = results.filter(([, passes]) => passes !== undefined);
      outcome.set(file, { broken, tests: new Map(existing.map(([key, ok]) => [key, ok ? 'passed' : 'failed'])) });
    }
    return outcome;
  };
  const targets = all.filter(({ bystander }) => !bystander);
  const asking = search(candidates, targets, run([], [...new Set(targets.map(({ file }) => file))]), leads);
  let [step, trials] = [asking.next(), 1];
  while (!step.done)
    step = trials++ < limit ? asking.next(run(step.value.undone, step.value.files)) : asking.throw(new Stopped());
  const findings = step.value;
  expect(findings.flatMap((finding) => finding.targets.map(({ key }) => key)).sort()).toEqual(
    targets.map(({ key }) => key).sort(),
  );
  const of = (at) => findings.find((finding) => finding.targets.includes(all[at]));
  return { findings, trials, of, causes: findings.filter(({ verdict }) => verdict === 'edit') };
}

/** Edits with arbitrary groups, needs and weights, which may all mislead, and failures that each need up to three of them. */
const projects = fc.integer({ min: 1, max: 40 }).chain((count) => {
  const edit = fc.nat(count - 1);
  const list = (item) => fc.array(item, { minLength: count, maxLength: count });
  const failure = fc.record({
    file: fc.constantFrom('a', 'b', 'c'),
    cause: fc.uniqueArray(edit, { minLength: 1, maxLength: 3 }),
  });
  return fc.record({
    candidates: list(
      fc.record({
        group: fc.nat(count).map(String),
        needs: fc.array(edit, { maxLength: 1 }),
        tier: fc.constantFrom('likely', 'likely', 'unlikely', 'test'),
      }),
    ),
    weights: list(fc.integer({ min: 1, max: 50 })),
    tests: fc.array(
      failure.map((one) => ({ ...one, passes: curedBy(...one.cause) })),
      { minLength: 1, maxLength: 5 },
    ),
    pair: fc.tuple(edit, edit),
  });
});

const expectExact = ({ edits, targets }) => expect(edits).toEqual(sorted(targets.flatMap(({ cause }) => cause)));

test('each cause is exactly what its tests need, and no two causes share an edit', () => {
  check(projects, (project) => {
    const { findings, causes } = simulate(project);
    expect(causes).toEqual(findings);
    causes.forEach(expectExact);
    const named = causes.flatMap(({ edits }) => edits);
    expect(sorted(named)).toHaveLength(named.length);
  });
});

test.each(['breaks', 'hangs'])('when half an edit %s, a cause still cures its tests and has no spare edit', (harm) => {
  check(projects, (project) => {
    const [one, other] = project.pair;
    const fate = (undone, file) => (file === 'a' && undone.has(one) !== undone.has(other) ? harm : 'runs');
    const cures = (edits, targets) =>
      targets.every(({ file, passes }) => fate(new Set(edits), file) === 'runs' && passes(new Set(edits)));
    const { findings, causes } = simulate({ ...project, fate });
    expect(causes).toEqual(findings);
    for (const { edits, targets } of causes) {
      expect(cures(edits, targets)).toBe(true);
      for (const at of edits.keys()) expect(cures(edits.toSpliced(at, 1), targets)).toBe(false);
    }
  });
});

test('a search that is stopped at any trial gives only true causes, and keeps the rest in question', () => {
  check(fc.tuple(projects, fc.integer({ min: 1, max: 30 })), ([project, limit]) => {
    for (const finding of simulate({ ...project, limit }).findings) {
      if (finding.verdict === 'edit') expectExact(finding);
      else {
        expect(finding).toMatchObject({ verdict: 'unknown', doubt: 'stopped' });
        expect(finding.edits).toEqual(expect.arrayContaining(finding.targets.flatMap(({ cause }) => cause)));
      }
    }
  });
});

test('with no clue at all, one mistake among 262 edits takes at most 16 trials', () => {
  for (let edit = 0; edit < 262; edit += 9) {
    const { causes, trials } = simulate({ candidates: plain(262), tests: [{ passes: curedBy(edit) }] });
    expect(causes[0].edits).toEqual([edit]);
    expect(trials).toBeLessThanOrEqual(16);
  }
});

test('a right guess takes one trial, between the first and the four checks', () => {
  const weights = times(262, (edit) => (edit === 37 ? 1000 : 1));
  const { causes, trials } = simulate({ candidates: plain(262), weights, tests: [{ passes: curedBy(37) }] });
  expect([causes[0].edits, trials]).toEqual([[37], 6]);
});

test('failures with one cause share their trials', () => {
  const trialsFor = (count) =>
    simulate({ candidates: plain(100), tests: times(count, (at) => ({ file: `f${at % 9}`, passes: curedBy(37) })) })
      .trials;
  expect(trialsFor(500)).toBeLessThanOrEqual(trialsFor(1) + 1);
});

test('old failures, new tests and tests that pass again are told apart from broken ones', () => {
  const inNewFile = (passes) => ({ file: 'new', passes: (undone) => (undone.has(3) ? undefined : passes(undone)) });
  const { of } = simulate({
    candidates: [...plain(3), ...plain(1, 'test')],
    tests: [{ passes: () => false }, { passes: () => true }, inNewFile(() => false), inNewFile(curedBy(1))],
  });
  expect(times(4, (at) => of(at).verdict)).toEqual(['preexisting', 'not_reproduced', 'never_passed', 'edit']);
  expect(of(3).edits).toEqual([1]);
});

test.each(['breaks', 'hangs'])('a baseline that %s clears no edit', (harm) => {
  const fate = (undone) => (undone.size ? harm : 'runs');
  expect(simulate({ candidates: plain(6), tests: [{ passes: () => false }], fate }).findings).toMatchObject([
    { verdict: 'unknown', doubt: 'baseline_does_not_run', edits: [0, 1, 2, 3, 4, 5] },
  ]);
});

test('a mistake is found under a test that was added or edited for a new feature', () => {
  const [feature, mistake, ofTest] = [0, 1, 2];
  const edited = (undone) => undone.has(mistake) && undone.has(feature) === undone.has(ofTest);
  const added = (undone) => (undone.has(ofTest) ? undefined : edited(undone));
  for (const passes of [edited, added])
    expect(simulate({ candidates: [...plain(2), ...plain(1, 'test')], tests: [{ passes }] }).findings).toMatchObject([
      { verdict: 'edit', edits: [mistake] },
    ]);
});

test('a pass that comes from breaking the code is no cure', () => {
  check(fc.uniqueArray(fc.nat(19), { minLength: 2, maxLength: 2 }), ([helper, mistake]) => {
    const throws = (undone) => undone.has(helper) && !undone.has(mistake);
    const tests = [
      { passes: (undone) => throws(undone) || undone.has(mistake) },
      { bystander: true, passes: (undone) => !throws(undone) },
    ];
    expect(simulate({ candidates: plain(20), tests }).causes).toMatchObject([{ edits: [mistake] }]);
  });
});

test('tests that rely on the guilty edit are counted', () => {
  const tests = [{ passes: curedBy(2) }, ...times(3, () => ({ bystander: true, passes: (undone) => !undone.has(2) }))];
  expect(simulate({ candidates: plain(5), tests }).causes).toMatchObject([{ edits: [2], alsoBreaks: 3 }]);
});

/** A test that passes on every `period`th run, whatever is undone. */
function periodic(period, runs = 0) {
  return () => ++runs % period === 0;
}

test('a test that passes now and then is blamed on no edit, and does not spoil the cause of another', () => {
  check(fc.tuple(projects, fc.integer({ min: 2, max: 5 })), ([project, period]) => {
    const { of, causes } = simulate({ ...project, tests: [{ passes: periodic(period) }, ...project.tests] });
    expect(of(0).verdict).not.toBe('edit');
    causes.forEach(expectExact);
  });
});

test('a flaky test that passed in the last run adds no innocent edit to a cause', () => {
  check(fc.tuple(fc.nat(29), fc.integer({ min: 2, max: 5 })), ([mistake, period]) => {
    const fails = periodic(period);
    const tests = [{ passes: curedBy(mistake) }, { bystander: true, passes: () => !fails() }];
    expect(simulate({ candidates: plain(30), tests }).causes).toMatchObject([{ edits: [mistake] }]);
  });
});

test('a test that passes at random is seldom blamed on an edit, and hardly ever once it is known to be flaky', () => {
  const blamed = (flaky) =>
    fc
      .sample(fc.tuple(fc.nat(30), fc.infiniteStream(fc.boolean())), { seed: 14, numRuns: 500 })
      .filter(([count, coin]) => {
        const tests = [{ flaky, passes: () => coin.next().value }];
        return simulate({ candidates: plain(count + 1), tests }).causes.length;
      }).length;
  expect(blamed(false)).toBeLessThan(10);
  expect(blamed(true)).toBe(0);
});

test('what a test reaches is searched first, and the rest if that cures nothing', () => {
  const unreached = new Set(times(300, (edit) => edit).filter((edit) => edit !== 7));
  const found = (mistake) => simulate({ candidates: plain(300), tests: [{ unreached, passes: curedBy(mistake) }] });
  expect(found(7)).toMatchObject({ causes: [{ edits: [7] }], trials: 6 });
  expect(found(200).causes).toMatchObject([{ edits: [200] }]);
});

test('a known cause is tried first, and leads the edits that stay in question', () => {
  const [candidates, tests] = [plain(100), [{ passes: curedBy(70) }]];
  expect(simulate({ candidates, tests, leads: [[70]], limit: 2 }).causes).toMatchObject([{ edits: [70] }]);
  const weights = candidates.map((_, edit) => (edit === 70 ? 2 : 1));
  expect(simulate({ candidates, tests, weights, limit: 1 }).of(0).edits[0]).toBe(70);
});

test('a rename is undone as one, unless one of its edits is the mistake', () => {
  const all = times(40, (edit) => edit);
  const candidates = plain(40).map((one, edit) => ({ ...one, rename: 'a,b', needs: [(edit + 1) % 40] }));
  const whole = simulate({ candidates, tests: [{ passes: curedBy(...all) }] });
  expect(whole.causes).toMatchObject([{ edits: all }]);
  expect(whole.trials).toBeLessThanOrEqual(12);
  expect(simulate({ candidates, tests: [{ passes: curedBy(29) }] }).causes).toMatchObject([{ edits: [29] }]);
});

test('a cause takes in the new code that only it uses', () => {
  const candidates = plain(4).map((one, edit) => ({ ...one, users: { 1: [0], 2: [0, 3] }[edit] }));
  expect(simulate({ candidates, tests: [{ passes: curedBy(0) }] }).causes).toMatchObject([{ edits: [0, 1] }]);
});

/** In this function of 40 edits, all but every tenth work only together. */
function rewrittenFunction() {
  const candidates = times(40, (edit) => ({
    group: 'f',
    tier: 'likely',
    ...(edit % 10 ? { needs: [1], rewrite: 1 } : { needs: [] }),
  }));
  const rewrite = times(40, (edit) => edit).filter((edit) => edit % 10);
  const fate = (undone) => (rewrite.filter((edit) => undone.has(edit)).length % 36 ? 'hangs' : 'runs');
  return { candidates, rewrite, fate };
}

test('a slip beside a rewrite is found in a few trials', () => {
  const { causes, trials } = simulate({ ...rewrittenFunction(), tests: [{ passes: curedBy(30) }] });
  expect(causes).toMatchObject([{ edits: [30] }]);
  expect(trials).toBeLessThanOrEqual(10);
});

test('a rewrite that holds the mistake is the cause as a whole, and is never tried in parts', () => {
  const { candidates, rewrite, fate } = rewrittenFunction();
  const fates = new Set();
  const noted = (undone) => fates.add(fate(undone)) && fate(undone);
  const { causes } = simulate({ candidates, tests: [{ passes: curedBy(17) }], fate: noted });
  expect(causes).toMatchObject([{ edits: rewrite }]);
  expect([...fates]).toEqual(['runs']);
});

test('misleading weights cost a few trials, and not one for each edit', () => {
  const { causes, trials } = simulate({
    candidates: plain(64),
    weights: times(64, (edit) => 2 ** -edit),
    tests: [{ passes: curedBy(63) }],
  });
  expect(causes).toMatchObject([{ edits: [63] }]);
  expect(trials).toBeLessThanOrEqual(20);
});
