import { mention } from '../failure/describe.ts';
import type { Warning } from '../format/envelope.ts';
import { warning } from '../format/notices.ts';
import type { Failure, TestResults } from '../format/results.ts';
import { sum } from '../numbers.ts';
import { clip, clipMiddle, oneLine, plural } from '../text.ts';
import { most } from './search.ts';
import { shortenFailure } from './shorten.ts';

/** Characters for each text of an entry, from generous to bare. */
const ROOMS = [2400, 1200, 600, 300, 150, 60, 20];
const USUAL_ROOM = 600;
const LEADING_ENTRIES = 4;
const MOST_SUITES = 5;
const NAME_IN_INDEX = 100;

/** How much of each part of a result is shown. */
interface Plan {
  /** Characters for each error and warning. */
  notice: number;
  firstRoom: number;
  room: number;
  /** Characters for a name in the index. */
  name: number;
  logRoom: number;
  /** 1 keeps the headline whole, and the paths in the metadata. */
  whole: number;
  errors: number;
  entries: number;
  index: number;
  warnings: number;
  changes: number;
  suspects: number;
  suggestions: number;
  coverage: number;
  gaps: number;
  flaky: number;
  logs: number;
  suites: number;
}

const weight = (entries: { count?: number }[]): number => sum(entries, ({ count }) => count ?? 1);
const orNothing = <T>(items: T[] | undefined): T[] | undefined => (items?.length ? items : undefined);

/** Returns a function that builds the document of a plan. It is called many times, so it remembers shortened entries. */
function assembler(full: TestResults, rest: string | undefined): (plan: Plan) => TestResults {
  const { data } = full;
  const index = [...data.failures.map(mention), ...(data.more ?? [])];
  const problems = weight(index) + (data.omitted ?? 0);
  const cache = new Map<string, { entry: Failure; cut: boolean }>();
  const shortened = (position: number, room: number): { entry: Failure; cut: boolean } => {
    const key = `${position} ${room}`;
    let result = cache.get(key);
    if (!result) {
      const whole = data.failures[position] as Failure;
      const entry = shortenFailure(whole, room);
      result = { entry, cut: JSON.stringify(entry) !== JSON.stringify(whole) };
      cache.set(key, result);
    }
    return result;
  };
  // The logs of the entries that are shown come first.
  const position = new Map(data.failures.map(({ file }, at): [string, number] => [file, at]).reverse());
  const rank = ({ file }: { file: string }): number => position.get(file) ?? data.failures.length;
  const allLogs = (data.logs ?? []).toSorted((a, b) => rank(a) - rank(b));
  const allWarnings = full.warnings.toSorted((a, b) => Number(a.severity === 'info') - Number(b.severity === 'info'));

  return (plan) => {
    const entries = Array.from({ length: plan.entries }, (_, at) => shortened(at, at ? plan.room : plan.firstRoom));
    const failures = entries.map(({ entry }) => entry);
    const more = index
      .slice(plan.entries, plan.entries + plan.index)
      .map((item) => ({ ...item, test: clip(item.test, plan.name) }));
    const omitted = problems - weight(failures) - weight(more);
    const logs = allLogs.slice(0, plan.logs).map((log) => ({
      ...log,
      test: log.test && clip(log.test, NAME_IN_INDEX),
      text: clipMiddle(log.text, plan.logRoom),
    }));
    const errors = full.errors.slice(0, plan.errors).map((error) => ({
      ...error,
      message: clipMiddle(error.message, plan.notice),
      stack: plan.notice >= USUAL_ROOM ? error.stack?.split('\n', 5).join('\n') : undefined,
    }));
    const warnings: Warning[] = allWarnings.slice(0, plan.warnings).map((item) => ({
      ...item,
      message: clip(item.message, plan.notice),
      details: item.details && clip(item.details, plan.notice),
    }));

    const hiddenLogs = allLogs.length - logs.length;
    const cuts: [number, string][] = [
      [weight(more), 'only named'],
      [omitted, 'omitted'],
    ];
    const left: [number, string][] = [
      [full.errors.length - errors.length, 'error'],
      [allWarnings.length - warnings.length, 'warning'],
      [full.actionSuggestions.length - plan.suggestions, 'suggestion'],
      [(data.suspects?.length ?? 0) - plan.suspects, 'suspect'],
      [data.flaky.length - plan.flaky, 'flaky test'],
      [(data.coverage?.gaps?.length ?? 0) - plan.gaps, 'coverage gap'],
      [hiddenLogs, 'log'],
    ];
    const texts =
      entries.filter(({ cut }) => cut).length +
      logs.filter(({ text }, at) => text !== allLogs[at]?.text).length +
      errors.filter(({ message }, at) => message !== full.errors[at]?.message).length +
      warnings.filter(
        ({ message, details }, at) => message !== allWarnings[at]?.message || details !== allWarnings[at]?.details,
      ).length;
    const dropped = [
      ...left.filter(([count]) => count > 0).map(([count, noun]) => plural(count, noun)),
      ...(data.changes && !plan.changes ? ['changes'] : []),
      ...(data.coverage && !plan.coverage ? ['coverage'] : []),
    ];
    const said = [
      ...cuts.filter(([count]) => count > 0).map(([count, how]) => `${plural(count, 'failure')} ${how}`),
      ...(texts ? [`${plural(texts, 'item')} shortened`] : []),
      ...(dropped.length ? [`left out: ${dropped.join(', ')}`] : []),
    ];
    if (
      hiddenLogs &&
      !full.warnings.some(({ code }) => code === 'LOGS_HIDDEN') &&
      plan.warnings === allWarnings.length &&
      plan.suggestions
    ) {
      warnings.push(warning('LOGS_HIDDEN', `${plural(hiddenLogs, 'log')} not shown`));
    }
    if (said.length) warnings.push(warning('OUTPUT_TRUNCATED', said.join('; '), plan.whole ? rest : undefined));

    return {
      ...full,
      headline: plan.whole ? full.headline : oneLine(full.headline, 100),
      metadata: plan.whole ? full.metadata : { ...full.metadata, record: undefined, cwd: undefined },
      data: {
        summary: data.summary,
        suites: data.suites.slice(0, plan.suites),
        failures,
        more: orNothing(more),
        omitted: omitted || undefined,
        flaky: data.flaky.slice(0, plan.flaky).map((test) => ({
          ...test,
          testName: clip(test.testName, 200),
          suiteName: clip(test.suiteName, 200),
        })),
        changes: plan.changes ? data.changes : undefined,
        suspects: orNothing(data.suspects?.slice(0, plan.suspects)),
        coverage:
          plan.coverage && data.coverage
            ? { ...data.coverage, gaps: orNothing(data.coverage.gaps?.slice(0, plan.gaps)) }
            : undefined,
        logs: orNothing(logs),
      },
      actionSuggestions: full.actionSuggestions.slice(0, plan.suggestions),
      warnings,
      errors,
    };
  };
}

/**
 * The result within `budget` characters, as `size` measures them. A pure function.
 * Parts are added in order of worth, and each step is kept only if the whole document then measures small enough.
 */
export function fitResults(
  full: TestResults,
  budget: number,
  size: (shown: TestResults) => number,
  rest?: string,
): TestResults {
  const { data } = full;
  const assemble = assembler(full, rest);
  const distinct = data.failures.length;
  const named = distinct + (data.more?.length ?? 0);
  const everything = {
    errors: full.errors.length,
    entries: distinct,
    index: named,
    warnings: full.warnings.length,
    changes: 1,
    suspects: data.suspects?.length ?? 0,
    suggestions: full.actionSuggestions.length,
    coverage: 1,
    gaps: data.coverage?.gaps?.length ?? 0,
    flaky: data.flaky.length,
    logs: data.logs?.length ?? 0,
    suites: Math.min(MOST_SUITES, data.suites.length),
  };
  type Part = keyof typeof everything;
  const nothing = Object.fromEntries(Object.keys(everything).map((part) => [part, 0])) as Record<Part, number>;
  let plan: Plan = {
    ...nothing,
    notice: 60,
    firstRoom: USUAL_ROOM,
    room: USUAL_ROOM,
    name: NAME_IN_INDEX,
    logRoom: 300,
    whole: 0,
  };

  const fits = (change: Partial<Plan>): boolean => size(assemble({ ...plan, ...change })) <= budget;
  /** Applies the first of these changes that fits. */
  const take = (...changes: Partial<Plan>[]): boolean => {
    const change = changes.find(fits);
    plan = { ...plan, ...change };
    return change !== undefined;
  };
  const grow = (part: Part | 'logRoom', limit: number = everything[part as Part], along: Partial<Plan> = {}): void => {
    const extra = most(limit - plan[part], (count) => fits({ ...along, [part]: plan[part] + count }));
    if (extra) plan = { ...plan, ...along, [part]: plan[part] + extra };
  };
  const rooms = (from: number): number[] => ROOMS.filter((room) => room <= from);

  // An entry takes some 300 characters, unless `fields` leaves most of it out.
  if (!(distinct * 100 <= budget && take({ ...everything, whole: 1, notice: 2400, logRoom: budget }))) {
    take({ whole: 1, errors: Math.min(1, everything.errors) }, { errors: Math.min(1, everything.errors) });
    grow('errors');
    // Long errors leave room for a first entry.
    const bare = distinct ? { entries: 1, firstRoom: 150 } : {};
    plan.notice = rooms(2400).find((notice) => notice <= budget / 3 && fits({ notice, ...bare })) ?? plan.notice;
    if (distinct) take(...rooms(USUAL_ROOM).map((firstRoom) => ({ entries: 1, firstRoom })));
    grow('warnings');
    grow('changes');
    grow('suspects');
    grow('suggestions', Math.min(1, everything.suggestions));

    if (plan.entries) {
      // Up to three more entries; fewer, or shorter ones, when that lets the index name every failure.
      const leading = Math.min(LEADING_ENTRIES, distinct);
      const options = Array.from({ length: leading }, (_, fewer) => leading - fewer).flatMap((entries) =>
        [USUAL_ROOM, 300].map((room) => ({ entries, room })),
      );
      // A second entry is worth more than the last names: it is the one least like the first.
      const naming = options.filter(({ entries }) => entries >= Math.min(2, leading));
      if (
        named * 20 > budget ||
        !take(...[NAME_IN_INDEX, 50].flatMap((name) => naming.map((option) => ({ ...option, name, index: named }))))
      ) {
        take(...options);
      }
    }
    grow('index');
    if (plan.entries) grow('entries');
    for (const part of ['coverage', 'flaky', 'logs', 'gaps', 'suggestions', 'suites'] as const) grow(part);
    if (plan.logs) grow('logRoom', budget);
  }
  // Room that is left goes to the text of the entries.
  if (plan.entries === distinct)
    take(...[budget, 2400, 1200].filter((room) => room > plan.room).map((room) => ({ firstRoom: room, room })));
  return assemble(plan);
}
