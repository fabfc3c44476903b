import { DEFAULT_BUDGET } from '../../util/limits.ts';
import type { TestResults } from '../../wire/results.ts';
import { assembler, NAME_IN_INDEX, type ResultAllowance, USUAL_ROOM } from './assemble.ts';
import { Fitter } from './fitter.ts';

/** The sizes that are tried for each text of an entry, in characters, from the largest to the smallest. */
const ROOMS = [2400, 1200, 600, 300, 150, 60, 20];
const LEADING_ENTRIES = 4;
const MAX_SUITES = 5;
/** When one error causes most failures and the others cannot all be named, only this many entries and names are shown. */
const WITH_DOMINANT_ERROR = { entries: 3, index: 3 };

/**
 * Cuts the result to `budget` characters, as `size` measures them.
 * Sections are added in order of priority.
 */
export function fitResults(
  full: TestResults,
  budget: number,
  size: (shown: TestResults) => number,
  rest?: string,
): TestResults {
  const { data } = full;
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
    suites: Math.min(MAX_SUITES, data.suites.length),
  };
  type Section = keyof typeof everything;
  const nothing = Object.fromEntries(Object.keys(everything).map((part) => [part, 0])) as Record<Section, number>;
  const start: ResultAllowance = {
    ...nothing,
    notice: 60,
    firstRoom: USUAL_ROOM,
    room: USUAL_ROOM,
    name: NAME_IN_INDEX,
    logRoom: 300,
    whole: 0,
  };

  const fitter = new Fitter(budget, start, assembler(full, rest), size);
  const grow = (section: Section, limit = everything[section]): void => fitter.grow(section, limit);
  const rooms = (from: number): number[] => ROOMS.filter((room) => room <= from);

  // An entry takes some 300 characters, unless `fields` leaves most of it out.
  if (!(distinct * 100 <= budget && fitter.take({ ...everything, whole: 1, notice: 2400, logRoom: budget }))) {
    fitter.take({ whole: 1, errors: Math.min(1, everything.errors) }, { errors: Math.min(1, everything.errors) });
    grow('errors');
    // Long errors are shortened, so that there is still room for the first entry.
    const bare = distinct ? { entries: 1, firstRoom: 150 } : {};
    const notice = rooms(2400).find((notice) => notice <= budget / 3 && fitter.fits({ notice, ...bare }));
    if (notice) fitter.allowance.notice = notice;
    if (distinct) fitter.take(...rooms(USUAL_ROOM).map((firstRoom) => ({ entries: 1, firstRoom })));
    grow('warnings');
    grow('changes');
    grow('suspects');
    grow('suggestions', Math.min(1, everything.suggestions));

    // Up to three more entries are added. They are fewer or shorter when that lets `data.more` name every failure.
    const leading = fitter.allowance.entries ? Math.min(LEADING_ENTRIES, distinct) : 0;
    const choices = Array.from({ length: leading }, (_, fewer) => leading - fewer).flatMap((entries) =>
      [USUAL_ROOM, 300].map((room) => ({ entries, room })),
    );
    // Prefer a second full entry to the last few names, because it is the error that differs most from the first.
    const naming = [NAME_IN_INDEX, 50].flatMap((name) =>
      choices
        .filter(({ entries }) => entries >= Math.min(2, leading))
        .map((choice) => ({ ...choice, name, index: named })),
    );
    const namesAll = named * 20 <= budget && fitter.take(...naming);
    // When one error causes most failures, the others are usually its side effects, so we list only a few.
    const oneCause =
      !namesAll && (data.failures[0]?.count ?? 0) * 2 > (data.summary.problems ?? 0) && budget <= DEFAULT_BUDGET;
    if (!namesAll) fitter.take(...choices.filter(({ entries }) => !oneCause || entries <= WITH_DOMINANT_ERROR.entries));
    grow('index', oneCause ? Math.min(named, WITH_DOMINANT_ERROR.index) : named);
    if (fitter.allowance.entries && !oneCause) grow('entries');
    for (const section of ['coverage', 'flaky', 'logs', 'gaps', 'suggestions'] as const) grow(section);
    if (!oneCause) grow('suites');
    if (fitter.allowance.logs) fitter.grow('logRoom', budget);
  }
  // Any remaining budget goes to the text of the entries.
  if (fitter.allowance.entries === distinct)
    fitter.take(
      ...[budget, 2400, 1200].filter((room) => room > fitter.allowance.room).map((room) => ({ firstRoom: room, room })),
    );
  return fitter.output();
}
